## The player's own mistakes, and what comes after a puzzle

puzzle-source-mistake = Your game
puzzle-source-game = From a game
puzzle-task-mistake = In your game you played { $move }, as the arrow shows. Find a better move.
puzzle-wrong-again = The same { $move } again.
puzzle-refuted-worse = They reply { $reply }. You had something better.
puzzle-better = { $move } is the better move.
puzzle-why = You played { $move }. { $reason }
puzzle-why-topic = You played { $move }. The idea to look at: { $topic }.
puzzle-why-unexplained = You played { $move }, which made your position worse.
puzzle-show-mistake = Why was it wrong?
puzzle-lesson = Lesson: { $name }
puzzle-next-try = This one comes back { $days ->
    [1] tomorrow
   *[other] in { $days } days
}, to see that it has stuck.
puzzle-learnt = You have learnt this one. It will not come back.
puzzle-mistake-unknown = This mistake is not kept on this device. Review its game again to practise it.

## The daily practice

daily = Daily practice
daily-about = Five minutes: your mistakes, new puzzles and an ending.
page-daily-title = Daily practice · Naname
page-daily-description = Five minutes of checkers or draughts a day: your own mistakes, new puzzles and an endgame.
daily-step = Step { $step } of { $steps }
daily-to-drill = Last step
daily-drill = Last step: an ending
daily-drill-about = Only a few pieces are left, and you can win. Take a hint whenever you need one.
daily-drill-start = Play the ending
daily-drill-skip = Skip it today
daily-finish = Finish
daily-done = Practice done!
daily-streak = { $days ->
    [0] Welcome back
    [1] Day 1
   *[other] { $days } days in a row
}
daily-come-back = Come back tomorrow to add a day.
daily-new-day = It is a new day, and a new practice is ready.
daily-solved = Solved at the first try: { $solved } of { $count }
daily-mistakes = Your own mistakes put right: { $solved } of { $count }
daily-drill-solved = Ending: solved
daily-rating = Puzzle rating: { $rating }
daily-puzzles = See the puzzles again
daily-puzzle = { $number }. { $outcome ->
    [solved] Solved
    [helped] With a hint
   *[other] Missed
}
daily-start = Start today’s practice
daily-play = Play a game

## The run against the clock

run = Against the clock
page-run-title = Puzzles against the clock · Naname
page-run-description = Solve as many checkers or draughts puzzles as you can in three minutes.
run-length = Three minutes
run-rule-order = The puzzles start easy, and get harder.
run-rule-miss = A wrong move costs { $seconds } seconds.
run-rule-rating = Your rating does not change.
run-start = Start
run-again = Start again
run-failed = The puzzles could not be loaded. Check your connection, then try again.
run-score = { $score } solved
run-best = Your best: { $score }
run-no-best = Solve as many as you can.
run-record = Your best so far!
run-wrong = Not that one.
run-penalty = That costs { $seconds } seconds.
run-seconds-left = { $seconds } seconds left.
run-over = The run is over.
run-stop = End the run
run-tally-solved = Solved
run-tally-missed = Missed
run-tally-best = Your best
run-missed = Try the ones you missed
run-missed-one = Missed puzzle { $number } of { $count }
run-to-result = Your result
