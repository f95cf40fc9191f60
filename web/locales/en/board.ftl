## Pieces and squares. A message that uses `color` or `role` passes its own variables on.

color = { $color ->
    [white] White
   *[black] Black
}
# With the red and white set, each of these words is replaced by its partner in every message and
# chapter. List every form that names the dark side. The quotes keep this list itself unchanged.
red-side-words = { "Black=Red black=red" }
pieces = Pieces
pieces-classic = Classic
pieces-american = Red and white
pieces-wood = Walnut
pieces-bold = Bold
role = { $role ->
    [king] king
   *[man] man
}
piece = { color } { role }
board = Board
board-help = Arrow keys move, and Enter picks up or puts down. P reads the position, M the legal moves, L the last move, T the time.
square-empty = empty
square-must-capture = must capture
square-selected = selected
square-target = can move here

## Entering a move

prompt-choose = Which move? Tap a square on its route, or choose here.
prompt-continue = Keep jumping.
choice-capture = { $route } (takes { $count })
type-move = Type a move
type-move-help = Or type P to hear the position, M the legal moves, L the last move, or T the time.
type-move-example = Type a move, like { $example }
type-move-submit = Play the typed move

## For screen readers

said-step = { color } moves from { $from } to { $to }.
said-capture = { color } jumps from { $from } to { $to }, taking { $count ->
    [one] the piece
   *[other] { $count } pieces
} on { $victims }.
said-crowned = It is crowned.
said-pieces = { color } { $role ->
    [king] kings
   *[man] men
}: { $squares }.
said-choices = More than one move fits: { $routes }. Choose one after the board.
said-moves = { color } can play: { $moves }.
said-no-moves = { color } has no legal move.
said-last = Last move: { $move }
said-no-clock = There is no clock.
said-selected = { $square } selected.
said-put-back = The piece is put back.
said-targets = { $square } selected. It can go to { $squares }.

## Why a move is refused, in one sentence

refusal-game_over = The game is over.
refusal-no_piece = There is no piece on that square.
refusal-not_your_piece = It is { color }’s turn, so move a { $color ->
    [white] white
   *[black] black
} piece.
refusal-blocked = That piece is blocked and has nowhere to go.
refusal-not_diagonal = Pieces move only diagonally, on the dark squares: unless it jumps, a man goes one square diagonally forward.
refusal-king_not_diagonal = A king moves only along the diagonals, on the dark squares, forwards or backwards.
refusal-occupied = A piece can only land on an empty square.
refusal-capture_required = You can capture, so you must: use a piece with a ring around it.
refusal-jump_over = You must capture: jump over the piece, onto a marked square beyond it.
refusal-must_continue = The jump must go on while there is another piece to take.
refusal-longer_capture = You must choose the capture that takes the most pieces: here, { $count }.
refusal-king_must_capture = Your king can capture too, and here the king must capture before a man.
refusal-more_kings = If captures take the same number of pieces, you must choose the one that takes the most kings.
refusal-kings_first = Of equal captures, you must choose the one that takes a king first.
refusal-man_captures_king = In this game, a man cannot take a king.
refusal-man_moves_backwards = Men do not move backwards; only kings do.
refusal-man_captures_backwards = In this game, men do not capture backwards.
refusal-man_too_far = A man steps one square, or jumps a piece right next to it.
refusal-king_does_not_fly = In this game, kings do not fly: they step one square, or jump a piece next to them.
refusal-jumps_own_piece = You cannot jump your own piece.
refusal-jumps_two_pieces = You cannot jump two pieces in one hop.
refusal-jumps_twice = A jumped piece stays until the move ends, and cannot be jumped again.
refusal-must_land_to_continue = The king must land on a square from which it can capture again.
refusal-crowning_ends_move = In this game, being crowned ends the move.
refusal-nothing_to_jump = A move can only go on by jumping another piece.
refusal-no_such_capture = No capture goes that way.
refusal-malformed_move = Write a move as its start and end squares, like { $example }.
refusal-no_such_square = That is not a square of this board; moves look like { $example }.
