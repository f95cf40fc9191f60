## The guide. Its text is in content/guide.

nav-guide = Learn
page-guide-title = How to play checkers: the rules, on boards you can play · Naname
page-guide-description = Learn checkers in ten minutes, trying each rule on a real board: moves, jumps, kings and draws, then strategy, notation, and seven other games of draughts.
guide-contents = Contents
guide-chapter-choose = Choose a chapter
guide-chapter-back = Previous chapter
guide-chapter-forward = Next chapter
guide-to-course = Learn by doing
guide-to-game = Play now
guide-first-game = Play your first game
guide-invite = Invite a friend
guide-needs-script = This exercise needs JavaScript. The rest of the guide reads without it.

## Diagrams

guide-restart = Start this diagram again
guide-play-on = Play on
guide-try-refused = Try { $move }, the dotted arrow
guide-going = Keep going.
guide-hint = Play { $move }.
guide-astray = That is legal, but not the move we are after. Go back, or play on and see how the computer answers.
guide-result = { $result }.
# What stands between two sentences.
guide-sentence-gap = { " " }

## The course

guide-tasks = Tasks
guide-task = { $number }. { $title }
guide-task-solved = { $number }. { $title } (solved)
guide-next-task = Next task
guide-course-progress = { $count } of { $total } solved
guide-course-done = All { $total } solved. You are ready.
guide-course-again = Start over

## The drill

guide-drill-board = Board for the drill
guide-drill-ready = Study the board. The names vanish when you start.
guide-drill-start = Start
guide-drill-again = New round
guide-drill-find = Tap square { $square }
guide-drill-missed = That was { $tapped }. Square { $square } is marked: tap it.
guide-drill-score = { $count } of { $total } at the first try, in { $seconds } seconds.
guide-drill-side = Seen from { color }’s side.
guide-drill-record = Your best perfect round: { $seconds } seconds.

## On other pages

guide-newcomer = Learn to play in ten minutes
guide-see-rule = See the rule
surprise-compulsory = That capture was compulsory: when you can jump, you must.
surprise-multiple-jumps = Several jumps in one move: a piece keeps going for as long as it can capture.
surprise-crowning = A man that reaches the far row becomes a king, and can then move backwards too.
surprise-crowning-ends-the-move = Crowning ends the move, so the new king could not jump on.
surprise-backward-captures = In this game a man captures backwards as well as forwards.
surprise-flying-kings = In this game a king moves and captures any distance along a diagonal.
surprise-crowning-in-passing = That man was crowned in mid-capture, and carried on as a king.
surprise-passing-through = That man only passed through the far row, so it was not crowned.
surprise-majority = There was a shorter capture, but the one that takes the most pieces must be played.
surprise-turkish-strike = Captured pieces stay on the board until the move ends, and here they blocked the next jump.
surprise-men-spare-kings = In this game a man cannot take a king, so that king was safe.
surprise-king-must-capture = A man could have captured too, but here the king’s capture comes first.
surprise-most-kings = Another capture took just as many pieces, but the one that takes the most kings must be played.
surprise-kings-first = Another capture took as many kings, but the one that takes a king first must be played.

## Openings

ballot = Opening ballot
ballot-about = Draw the first moves by lot, as tournaments do.
ballot-choose = Choose one yourself
ballot-none = None
ballot-2 = Two moves
ballot-3 = Three moves
ballot-english-only = Ballots are for English checkers from the usual starting position.
