## The next step, after a game and on the home page. A reason must fit two lines on a phone.

step-next = Next: { $step }
step-play = Play { opponent-title }
step-lesson = Take the lesson
step-puzzles = Solve puzzles
step-retry = Find a better move
step-resume = Finish your game
step-waiting = Next step…
step-reviewing = Looking for what to learn from this game… { $percentage }%
step-why-first = Finish a game, and the coach will tell you what to work on.
step-why-up = You won without help, so you are ready for { opponent-name }.
step-why-top = You beat { opponent-name }, the top level, without help. Can you do it again?
step-why-confirm = That was a good win after some losses. Win again, and then move up.
step-why-aided = You won with some help. Now try it with no hint, undo or warning.
step-why-uncounted = Well played! This game does not count towards your record.
step-why-drawn = A draw shows that { opponent-name } is a good match for you. Now go for the win.
step-why-lost = { opponent-name } has more to teach you. Have another try.
step-why-down = That is { $losses } losses in a row. An easier game will teach you more.
step-why-lesson = Your costliest mistake has a lesson: “{ $topic }”.
step-why-puzzles = Puzzles on “{ $topic }” will help with your costliest mistake.
step-why-retry = One move cost you dearly. Go back to that position and do better.
step-why-resume = Your game against the computer is not over yet.
today = What to do next
today-puzzle = New every day.
today-practice = Today’s practice
today-waiting = It takes five minutes.
today-due = Five minutes. { $count ->
    [one] One of your mistakes is
   *[other] { $count } of your mistakes are
} due for another try.
today-done = Done for today.
today-days = { $days } days in a row.

## The warning

warning-switch = Warn me
warning-now-off = You have ten games behind you, so warnings are now off. You can turn them on again.

## The record against a level

record = Your record
record-about = A game with a hint, an undo or a warning that you followed counts as “with help”.
record-unaided = Won { $won }, drawn { $drawn }, lost { $lost }
record-aided = { $count } with help
record-none = No games yet
record-column-won = Won
record-column-drawn = Drawn
record-column-lost = Lost
record-column-aided = With help

## The progress page

nav-progress = Progress
page-progress-title = Your progress · Naname
page-progress-description = Your playing strength, your commonest mistakes, and what to practise next.
progress-title = Your progress
progress-start = Start with one game
progress-start-about = Play the computer to the end, win or lose. This page then shows how strong you are, which mistakes you make, and what to practise next.
progress-start-play = Play the computer
strength = Strength
strength-level = About level { $level }
strength-provisional = Early estimate
strength-range = Very likely between { $low } and { $high }.
strength-computed = Computed from { $count ->
    [one] one game
   *[other] { $count } games
} that you played without help. It is not an official rating.
strength-none = Finish a game against the computer without help, and your strength is computed here.
strength-caption = The line is your level after each game. The band shows how uncertain it is.
progress-accuracy = Accuracy
progress-accuracy-about = How close your moves came to the best ones, in your last { $count ->
    [one] reviewed game
   *[other] { $count } reviewed games
}.
progress-accuracy-none = Each game that you finish against the computer is reviewed, and its accuracy shows here.
progress-accuracy-caption = A dot is one game. The line is the average of up to ten.
plot-summary = { $name } over { $count } games: from { $from } to { $to }.
plot-table = Show as a table
plot-game = Game
plot-date = Date
progress-mistakes = Your commonest mistakes
progress-mistakes-about = These positions are from your latest games. Can you find a better move now?
progress-mistakes-none = None so far. When a review finds some, their positions show here.
progress-times = { $count ->
    [one] once
   *[other] { $count } times
}
progress-retry = Retry
progress-played = the position in which you played { $move }
progress-lesson-on = Lesson: { $topic }
progress-themes-weak = Themes to work on
progress-themes-strong = Strong themes
progress-themes-none = Try a few more puzzles to see which themes you are strong and weak at.
progress-solved = { $solved } of { $tried } solved
progress-study = Lessons and drills
progress-lessons-done = { $done } of { $total } done
progress-drills-done = { $done } done, { $stars ->
    [one] one star
   *[other] { $stars } stars
}
progress-not-yet = Not started
