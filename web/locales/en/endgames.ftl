## The endgame drills. Their lessons are in content/endgames.

nav-endgames = Endgames
page-endgames-title = Checkers endgame drills against perfect play · Naname
page-endgames-description = Learn First Position, Petrov’s triangle and the other basic endings of checkers and draughts, then play them from fresh positions against an opponent that never errs.
endgames = Endgame drills
endgames-drill-title = { $drill } · Endgame drills · Naname
endgames-about = Read a short lesson, then play the ending from either side. The position changes each time, and your opponent never makes a mistake.
endgames-needs-script = The drills need JavaScript. Please turn it on for this site.
endgames-progress = { $done } of { $total } done.
endgames-stars = One star for finishing, two for doing it with no hint or undo, and three for perfect play. Only your own moves are counted. Stars are kept on this device.
endgames-grade-none = not done yet
endgames-grade-aided = one star: done with help
endgames-grade-unaided = two stars: done without help
endgames-grade-perfect = three stars: perfect
endgames-all = All drills
endgames-part = Lesson or practice
endgames-lesson = Lesson
endgames-attack = Attack
endgames-defend = Defend
endgames-start = Start practising
endgames-play-example = Play the example

## Before the first position

endgames-building = Solving this ending…
endgames-building-once = Your device works out every position once, and remembers them.
endgames-not-loaded = Could not load
endgames-failed = The drill could not be loaded. Check your connection.
endgames-unusable = This position has no proven task for that side.
endgames-too-large = This position has too many pieces for a drill, or one side has none.

## The goal. Every count is of the player's own moves.

endgames-you-are = You are { color }.
endgames-goal-win = Play to win. Best: { $best ->
    [one] one move
   *[other] { $best } moves
}.
endgames-goal-hold = Hold the draw for { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
endgames-goal-last = This is lost. Hold out for { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
endgames-made = Moves: { $made }
endgames-restart = Restart
endgames-new = New position
endgames-new-short = New
endgames-analyse = Analyse
endgames-blocked = You cannot move just now.
endgames-hint = { $count ->
    [one] Play { $moves }.
   *[other] Play any of { $moves }.
}

## A move that keeps the goal

endgames-best-move = Best move.
endgames-costs-win = Still a win, but { $cost ->
    [one] one move
   *[other] { $cost } moves
} slower.
endgames-costs-last = You could have lasted { $cost ->
    [one] one move
   *[other] { $cost } moves
} longer.
endgames-left-win = You can win in { $left } more.
endgames-left-last = You can last { $left } more.
endgames-keeps = Safe. The draw is still in hand.

## A move that gives it up

endgames-slip = { $goal ->
    [win] { $move } throws the win away.
    [hold] { $move } throws the draw away.
   *[last] { $move } gives in too soon.
}
endgames-slip-draws = The reply { $reply } holds the draw.
endgames-slip-too-slow = A draw rule will now end the game before you can win it.
endgames-slip-loses = Your opponent wins in { $moves }, starting with { $reply }.
endgames-slip-unproven = { $goal ->
    [win] { $move } loses too much time. A repetition or the move limit may now draw the game before you can win it.
   *[other] After { $move } only a draw rule can save you, and it may come too late.
}
endgames-slip-too-short = You would last only { $moves } in all.
endgames-retry = Take it back

## The end

endgames-done-win = You won
endgames-done-hold = You held the draw
endgames-done-last = You held out
endgames-took-win = It took you { $made ->
    [one] one move
   *[other] { $made } moves
}.
endgames-took-hold = You made { $made ->
    [one] one safe move
   *[other] { $made } safe moves
}.
endgames-safe = Your king is out of danger.
endgames-took-last = You lasted { $made ->
    [one] one move
   *[other] { $made } moves
}.
endgames-best-possible = The best possible is { $best }.
endgames-unbeatable = That is the best possible.
endgames-play-on = Play on and reach move { $best } for three stars.
endgames-aided = One star, as you used a hint or an undo in this position.
endgames-next = Next position
endgames-now-defend = Now defend
endgames-next-drill = Next drill
