page-lessons-title = Checkers strategy: short lessons that you play · Naname
page-lessons-description = Shots, traps, the back row, the centre and the endgame, in lessons of three minutes for checkers and seven other kinds of draughts.
lessons-heading = Strategy lessons
lessons-about = One idea in each, about three minutes long. See it on the board, find it yourself, then practise it.
lessons-needs-script = The lessons need JavaScript.
lessons-progress = { $done } of { $total } done
lessons-all-done = You have finished all { $total } lessons. Keep them fresh with puzzles and games.
lessons-first = Start the first lesson
lessons-continue = Next lesson: { $title }
lessons-state-done = Done
lessons-state-next = Up next
lessons-all = All lessons
lessons-title = { $title } · Strategy lessons · Naname

## A lesson

lessons-step = Step { $number } of { $total }
lessons-you-are = You are { color }
lessons-blocked = You cannot move just now.
lessons-outline = In this lesson
lessons-kind-figure = See the idea
lessons-kind-task = Find it yourself
lessons-remember = Key points
lessons-previous = Back a step
lessons-next = Next
lessons-show-move = Show the move
lessons-hint-piece = Move the piece on { $square }.
lessons-hint-move = Play { $move }.
lessons-astray = That is not the move we are after. Try again, or play on and see how the computer answers.

## Its last screen

lessons-finished = Lesson done
lessons-practise = Now practise it
lessons-puzzles = Puzzles: { $theme }
lessons-drill = Try the endgame drill
lessons-play = Play a position from this lesson against the computer
lessons-mistakes = From your own games
lessons-mistake = Find a better move than { $move }
lessons-again = Start this lesson again
