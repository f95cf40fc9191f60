## The variants

variant-english = English
variant-russian = Russian
variant-brazilian = Brazilian
variant-international = International
variant-pool = Pool
variant-italian = Italian
variant-spanish = Spanish
variant-czech = Czech
variant-english-full = English checkers
variant-russian-full = Russian draughts
variant-brazilian-full = Brazilian draughts
variant-international-full = International draughts
variant-pool-full = Pool checkers
variant-italian-full = Italian draughts
variant-spanish-full = Spanish draughts
variant-czech-full = Czech draughts

## Any game

game-heading = Black: { $black }. White: { $white }.
you = You
to-move = To move
captured = Has captured { $count }
turn-move = { color } to move.
turn-capture = { color } to move, and must capture.
turn-yours-move = Your move.
turn-yours-capture = Your move. You must capture.
turn-theirs = Your opponent’s move.
moves = Moves
no-moves = No moves yet.
how-to-move = Tap a piece and then a square, or drag it.
looking-back = You are looking at an earlier position.
said-rules = { $rules }.
said-side = You are { color }.
said-ply = Position after: { $move }
said-start = The starting position.
said-time = { color } has { $minutes ->
    [0] {""}
    [one] 1 minute{" "}
   *[other] { $minutes } minutes{" "}
}{ $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
} left.
in-words = The position in words
back-to-game = Back to the game
step-first = Go to the start
step-back = One move back
step-forward = One move forward
step-last = Go to the latest move
flip = Flip the board
layout-more = More
new-game = New game
offer-draw = Offer draw
resign = Resign
resign-question = Resign this game?
resign-confirm = Yes, resign

## Results. In a reason, `color` is the side that lost.

result-won = You won
result-lost = You lost
result-winner = { color } wins
result-draw = Draw
result-aborted = Game called off
reason-all_captured = { color } has no pieces left.
reason-blockade = { color } has no legal move, which loses the game.
reason-resignation = { color } resigned.
reason-time = { color } ran out of time.
reason-own-all_captured = You have no pieces left.
reason-own-blockade = You have no legal move, which loses the game.
reason-own-resignation = You resigned.
reason-own-time = You ran out of time.
reason-agreement = Both sides agreed to a draw.
reason-draw-rule = Drawn by rule: { $rule }.

## Draw rules

draw-in = Draw in { $moves ->
    [one] 1 move each
   *[other] { $moves } moves each
}. The rule: { $rule }.
draw-repeating = This position has now come up twice. A third time is a draw.
draw-rule-repetition = the same position three times
draw-rule-king_moves = { $moves } moves each with no capture and no man moved
draw-rule-lone_king_vs_two = a lone king holds out for { $moves } moves against one or two pieces
draw-rule-lone_king_vs_three = a lone king holds out for { $moves } moves against three pieces
draw-rule-lone_king_vs_three_kings = a lone king holds out for { $moves } moves against three or more kings
draw-rule-long_diagonal = a lone king holds the long diagonal for { $moves } moves against three pieces
draw-rule-four_or_five_pieces = { $moves } moves each with four or five pieces left, and no capture or crowning
draw-rule-six_or_seven_pieces = { $moves } moves each with six or seven pieces left, and no capture or crowning
draw-rule-three_kings_vs_one = a lone king makes { $moves } moves against three kings
draw-rule-three_kings_on_long_diagonal = a lone king holds out for { $moves } moves once three kings have reached the long diagonal
