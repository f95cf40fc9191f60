var e=`page-analysis-title = Analysis board · Naname
page-analysis-description = Open PDN files, study variations with an engine, set up positions and share diagrams, in four kinds of checkers.
analysis-open = Open
analysis-edit = Set up
analysis-play = Play on
analysis-tab-moves = Moves
analysis-tab-explorer = Explorer
analysis-tab-games = Games
analysis-tab-details = Details
analysis-count = { $count }
analysis-not-here = This analysis is not on this device. To send one to someone, use the link under “Share”.
analysis-from-review = Continue in analysis
analysis-no-moves = Move the pieces for both sides, or paste or drop a game (PDN) or a position (FEN) here.
analysis-setup = New position
variation = Variation
analysis-comment = Comment
analysis-promote = Promote
analysis-delete = Delete
analysis-undo = Undo
analysis-restore = Original
analysis-restore-question = Go back to the game as it was opened, without your changes?
analysis-restore-yes = Restore the original
analysis-said-restored = The original is restored.
analysis-preview = This line is not saved in the game.
analysis-keep-line = Keep it
analysis-said-kept = The line is added to the game.
analysis-write-comment = Comment: { $move }
analysis-write-lead = Comment before { $move }
analysis-said-deleted = { $move } and what followed it are deleted.
analysis-said-promoted = The variation is promoted.
analysis-said-undone = The last change is undone.
analysis-said-others = Also here: { $moves }.
mark-good = Good move
mark-brilliant = Brilliant move
mark-interesting = Interesting move
tag-white = White
tag-black = Black
tag-event = Event
tag-site = Place
tag-date = Date
tag-result = Result
analysis-no-result = No result
analysis-thinking = Thinking…
analysis-depth = Depth { $depth }
analysis-deeper = Think longer
analysis-level = Level
analysis-leads = { color } leads by { $men } men
analysis-wins-in = { color } wins in { $moves }
analysis-drawn = Drawn
analysis-paste = Paste a game (PDN), a position (FEN) or a link
analysis-read = Load
analysis-choose-file = Choose a file
analysis-open-file = Open a file
analysis-drop = Drop to open
analysis-new = New board
analysis-recent = On this device
analysis-edited = edited
analysis-plies =
    { $count ->
        [one] 1 move
       *[other] { $count } half-moves
    }
analysis-remove = Delete { $name }
analysis-remove-question = Delete this analysis?
analysis-said-opened = The game is on the board.
analysis-said-game = Game { $number } is on the board.
analysis-no-games = No game or position was found in that text.
analysis-other-link = That link does not hold a game. Open that page, and copy the link or the PDN that is offered there for sharing.
analysis-not-text = That file cannot be read as text. If it is a ZIP archive, unpack it first. If it is a document, save it as plain text in UTF-8.
analysis-too-large = That file is larger than { $megabytes } MB. Split it, and open one part at a time.
analysis-reader-failed = The games could not be read. Check your connection, then try again.
analysis-games-empty = Open a PDN file with several games, and they are listed here.
analysis-pasted = Pasted games
analysis-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
analysis-reading = Reading: { $count } games so far
analysis-close-file = Close the file
analysis-encoding = Names garbled? Encoding:
analysis-search = Search players, events, years, #12
analysis-only-reaching = With this position
analysis-only-faulty = With errors ({ $count })
analysis-only-edited = Edited ({ $count })
analysis-no-match = No game matches.
analysis-range = { $first }–{ $last } of { $total }
analysis-page-back = Previous page
analysis-page-forward = Next page
analysis-game = Game { $number }
analysis-game-of = { $number } / { $total }
analysis-game-back = Previous game
analysis-game-forward = Next game
analysis-explorer-empty = Open a PDN file with several games to see which moves were played in a position, and how they scored.
analysis-explorer-none = No game in the file reaches this position.
analysis-explorer-move = Move
analysis-explorer-games = Games
analysis-explorer-results = White / draw / Black
analysis-explorer-tally = White won { $white }, drawn { $draws }, Black won { $black }
analysis-explorer-list =
    List the { $count ->
        [one] game
       *[other] { $count } games
    } with this position
analysis-this-game = This game
analysis-findings = How the record was read
analysis-read-in-part = { $game } has an error, and is shown as far as it can be read.
analysis-not-read = { $game } cannot be read.
analysis-assumed = The rules are not stated. Assumed:
analysis-read-as = Read it all the same as:
analysis-unread = The text that was not read
analysis-export-fault = The original record has an error, and is given only as far as it could be read.
analysis-export-unread = Not read: { $text }
analysis-warnings =
    { $count ->
        [one] A note on the reading
       *[other] { $count } notes on the reading
    }
finding-at-line = Line { $line }: { $cause }
finding-at-move = Line { $line }, move { $move }: { $cause }
finding-not_your_piece = The piece belongs to the side that is not to move.
finding-capture_required = A capture is possible here, and so must be made.
finding-longer_capture = Another capture takes more pieces, and so must be made.
finding-malformed_move = This cannot be read as a move.
finding-no_such_square = The board has no such square.
finding-ambiguous_move = It could mean more than one capture: { $subject }.
finding-other_game = The tags say that this is { $subject }, which Naname does not play.
finding-other_rules = The file seems to hold another game, such as Czech draughts: its men do not capture backwards.
finding-unknown_game_type = GameType “{ $subject }” is unknown.
finding-prose = “{ $subject }” stands between moves. If it is a comment, it needs braces.
finding-unclosed_comment = A comment is opened with { "{" } and never closed.
finding-unopened_comment = A { "}" } closes no comment.
finding-unclosed_variation = A variation is opened with ( and never closed.
finding-unopened_variation = A ) closes no variation.
finding-lone_variation = A variation has no move to be an alternative to.
finding-game_too_long = The game is longer than { $subject } MiB.
finding-comment_too_long = A comment is longer than { $subject } KiB.
finding-too_deep = Variations are nested more than { $subject } deep.
finding-too_many_tags = The game has more than { $subject } tags.
finding-crowned = The man on { $subject } stood on its crowning row, and was made a king.
finding-unknown_turn = The position does not say whose turn it is, so the side that opens a game was taken.
finding-skipped = “{ $subject }” belongs to no game, and was left out.
finding-prose_kept = “{ $subject }” is not in braces, and was read as a comment.
finding-brace_in_comment = A comment holds a { "{" }. If a { "}" } is missing before it, moves were read as comment.
finding-repeated_tag = The tag { $subject } is given twice, and the first was kept.
finding-results_differ = The moves end with { $subject }, and the Result tag, which was kept, says otherwise.
finding-moves_after_result = Moves follow the result { $subject }, and were read as part of this game.
finding-numbers_jump = The move numbers jump to { $subject }, so moves may be missing.
finding-also_fits = The moves also fit { $subject }, and give another position there.
finding-unusual_notation = It was read as { $subject }, which usually names its squares otherwise.
finding-fits_none = It was read as { $subject }. It fits none of the four variants, so it may be another game.
editor-help = Tap a square to place, or drag a piece.
editor-palette = The piece to place
editor-erase = Remove pieces
editor-clear = Clear the board
editor-start = Starting position
editor-turn = To move
editor-variant = Rules
editor-needs-pieces = Each side needs at least one piece.
editor-done = Done
editor-said-done = The position is on the board.
line-back = Back in the line
line-forward = Forward in the line
line-close = Close the line
page-endgames-title = Checkers endgame drills against perfect play · Naname
page-endgames-description = Learn First Position, Petrov’s triangle and the other basic endings of checkers and draughts, then play them from fresh positions against an opponent that never errs.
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
endgames-example = Example
endgames-start = Start practising
endgames-play-example = Play the example
endgames-building = Solving this ending…
endgames-building-once = Your device works out every position once, and remembers them.
endgames-failed = The drill could not be loaded. Check your connection.
endgames-unusable = This position has no proven task for that side.
endgames-too-large = This position has too many pieces for a drill, or one side has none.
endgames-you-are = You are { color }.
endgames-goal-win =
    Play to win. Best: { $best ->
        [one] one move
       *[other] { $best } moves
    }.
endgames-goal-hold =
    Hold the draw for { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
endgames-goal-last =
    This is lost. Hold out for { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
endgames-made = Moves: { $made }
endgames-restart = Restart
endgames-new = New position
endgames-analyse = Analyse
endgames-blocked = You cannot move just now.
endgames-hint =
    { $count ->
        [one] Play { $moves }.
       *[other] Play any of { $moves }.
    }
endgames-best-move = Best move.
endgames-costs-win =
    Still a win, but { $cost ->
        [one] one move
       *[other] { $cost } moves
    } slower.
endgames-costs-last =
    You could have lasted { $cost ->
        [one] one move
       *[other] { $cost } moves
    } longer.
endgames-left-win = You can win in { $left } more.
endgames-left-last = You can last { $left } more.
endgames-keeps = Safe. The draw is still in hand.
endgames-slip =
    { $goal ->
        [win] { $move } throws the win away.
        [hold] { $move } throws the draw away.
       *[last] { $move } gives in too soon.
    }
endgames-slip-draws = The reply { $reply } holds the draw.
endgames-slip-too-slow = A draw rule will now end the game before you can win it.
endgames-slip-loses = Your opponent wins in { $moves }, starting with { $reply }.
endgames-slip-unproven =
    { $goal ->
        [win] { $move } loses too much time. A repetition or the move limit may now draw the game before you can win it.
       *[other] After { $move } only a draw rule can save you, and it may come too late.
    }
endgames-slip-too-short = You would last only { $moves } in all.
endgames-retry = Take it back
endgames-done-win = You won
endgames-done-hold = You held the draw
endgames-done-last = You held out
endgames-took-win =
    It took you { $made ->
        [one] one move
       *[other] { $made } moves
    }.
endgames-took-hold =
    You made { $made ->
        [one] one safe move
       *[other] { $made } safe moves
    }.
endgames-safe = Your king is out of danger.
endgames-took-last =
    You lasted { $made ->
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
page-guide-rules-title = The rules of checkers in full · Naname
page-guide-rules-description = Every rule of English checkers on a board you can play: steps, compulsory and multiple jumps, kings, wins and draws.
page-guide-course-title = A beginner’s course in checkers · Naname
page-guide-course-description = Learn checkers by doing: ten small tasks, from your first step to your first trap.
page-guide-strategy-title = Checkers strategy: opening, middle game and ending · Naname
page-guide-strategy-description = How to win at checkers: the centre, the back row, exchanges, shots, and two kings against one.
page-guide-mistakes-title = Six common mistakes about the rules of checkers · Naname
page-guide-mistakes-description = Optional captures, huffing, flying kings and stalemate: six wrong beliefs, each settled on a board.
page-guide-variants-title = Russian, International and Brazilian draughts · Naname
page-guide-variants-description = Backward captures, flying kings, the majority rule and draws: how the four games differ.
page-guide-notation-title = Checkers notation and openings · Naname
page-guide-notation-description = The names of the squares with a quiz, how to read a game record, and the named openings.
guide-read-on = Where to go next
guide-next-page = Next: { $title }
guide-link-guide = The ten-minute guide
guide-link-guide-rules = The rules in full
guide-link-guide-course = The beginner’s course
guide-link-guide-strategy = Strategy
guide-link-guide-mistakes = Six common mistakes
guide-link-guide-variants = Three other games
guide-link-guide-notation = Notation and openings
guide-link-lessons = Strategy lessons
page-guide-title = How to play checkers: the rules, on boards you can play · Naname
page-guide-description = Learn checkers in ten minutes, trying each rule on a real board: moves, jumps, kings and draws, then strategy, notation, and Russian, Brazilian and International draughts.
guide-contents = Contents
guide-chapter-choose = Choose a chapter
guide-chapter-back = Previous chapter
guide-chapter-forward = Next chapter
guide-to-course = Learn by doing
guide-to-game = Play now
guide-first-game = Play your first game
guide-invite = Invite a friend
guide-needs-script = This exercise needs JavaScript. The rest of the guide reads without it.
guide-restart = Start this diagram again
guide-play-on = Play on
guide-try-refused = Try { $move }, the dotted arrow
guide-going = Keep going.
guide-hint = Play { $move }.
guide-astray = That is legal, but not the move we are after. Go back, or play on and see how the computer answers.
guide-result = { $result }.
guide-tasks = Tasks
guide-task = { $number }. { $title }
guide-task-solved = { $number }. { $title } (solved)
guide-next-task = Next task
guide-course-progress = { $count } of { $total } solved
guide-course-done = All { $total } solved. You are ready.
guide-course-again = Start over
guide-drill-board = Board for the drill
guide-drill-ready = Study the board. The names vanish when you start.
guide-drill-start = Start
guide-drill-again = New round
guide-drill-find = Tap square { $square }
guide-drill-missed = That was { $tapped }. Square { $square } is marked: tap it.
guide-drill-score = { $count } of { $total } at the first try, in { $seconds } seconds.
guide-drill-side = Seen from { color }’s side.
guide-drill-record = Your best perfect round: { $seconds } seconds.
page-lessons-title = Checkers strategy: short lessons that you play · Naname
page-lessons-description = Shots, traps, the back row, the centre and the endgame, in lessons of three minutes for checkers and for Russian, Brazilian and International draughts.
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
lessons-step = Step { $number } of { $total }
lessons-you-are = You are { color }
lessons-previous = Back a step
lessons-next = Next
lessons-show-move = Show the move
lessons-hint-piece = Move the piece on { $square }.
lessons-hint-move = Play { $move }.
lessons-astray = That is not the move we are after. Try again, or play on and see how the computer answers.
lessons-finished = Lesson done
lessons-practise = Now practise it
lessons-puzzles = Puzzles: { $theme }
lessons-drill = Try the endgame drill
lessons-play = Play a position from this lesson against the computer
lessons-mistakes = From your own games
lessons-mistake = Find a better move than { $move }
lessons-again = Start this lesson again
page-game-title = A game of checkers · Naname
page-game-description = Join or watch this game. No account, and nothing to install.
online-invite = Invite a friend
online-invite-how = Send this link, or let them scan the code. You may close this page: the game stays listed on the home page.
online-waiting = Waiting for your friend to join.
online-cancel = Cancel the invitation
online-invited = You are invited to a game
online-invited-by = { $name } invites you to a game
online-join = Join the game
online-joining = Joining the game…
online-searching = Looking for an opponent
online-searching-how = The game begins when another visitor asks for the same rules and clock. Keep this page open.
online-stranger-rule = There is no clock, but stay for the whole game: if you leave for a while, your opponent may claim the win.
online-computer-instead = Play the computer instead
online-stop-searching = Stop looking
online-cancelled = The invitation was cancelled.
online-expired = Nobody joined in time, so the invitation has expired.
online-search-lapsed = The search stopped while this page was away.
online-first = You play { color } and move first.
online-second = You play { color } and move second.
online-from-position = The game starts from this position.
online-missing = Game not found
online-missing-why = The link may be mistyped or cut short. Ask for it again, or start a new game.
online-game-link = Link to the game
online-seat-link = Private link to your seat
online-copy = Copy link
online-send = Send…
online-qr = QR code of the link
online-loopback = This address works only on this computer. For other devices, start Naname with --listen 0.0.0.0:8080 and open it by this computer’s network address.
online-share = Link
online-share-title = Invite spectators
online-share-how = Anyone with this link can watch the game.
online-move-seat = Continue on another device
online-move-seat-how = Open this link on your other device. Keep it to yourself: whoever has it can move for you.
online-begun = The game has begun.
online-present = Connected
online-absent = Away
online-watching = You are watching this game.
online-clock-waits = The clocks start once each side has moved. Until then, either of you may call the game off.
online-tab-your-move = ● Your move · { $title }
online-takeback = Take back
online-taken-back =
    { $count ->
        [1] A move was taken back.
       *[other] Two moves were taken back: the one asked for, and the reply to it.
    }
online-draw = Offer draw
online-abort = Call off
online-rematch = Rematch
online-to-rematch = Go to the rematch
online-claim = Claim the win
online-claim-in =
    Your opponent has left. You can claim the win in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
online-claim-now = Your opponent has not come back. You can claim the win, or keep waiting.
premove-dropped = { $move } was not played, as it is illegal now or fits several captures. Choose a move.
online-say = Say
online-say-title = Say something
online-said = { $name }: { $phrase }
phrase-hello = Hello, good luck!
phrase-nice_move = Nice move!
phrase-oops = Oops!
phrase-one_moment = One moment, please.
phrase-good_game = Good game!
phrase-thanks = Thank you!
online-clocks-unknown = The clocks show the last known times, and may still be running.
online-reconnected = Connected again.
page-home-title = Naname: play and learn checkers
page-home-description = Play English, Russian, Brazilian and International draughts against the computer or a friend. Free, with no account and nothing to install.
page-play-title = Play · Naname
page-play-description = Play checkers against the computer, at ten levels, or against a friend on the same device.
puzzle-source-mistake = Your game
puzzle-source-game = From a game
puzzle-task-mistake = In your game you played { $move }, as the arrow shows. Find a better move.
puzzle-wrong-again = The same { $move } again.
puzzle-refuted-worse = They reply { $reply }. You had something better.
puzzle-better = { $move } is the better move.
puzzle-why = You played { $move }. { $reason }
puzzle-why-topic = You played { $move }. The idea to look at: { $topic }.
puzzle-why-unexplained = You played { $move }, which made your position worse.
puzzle-show-mistake = See what it leads to
puzzle-lesson = Lesson: { $name }
puzzle-next-try =
    This one comes back { $days ->
        [1] tomorrow
       *[other] in { $days } days
    }, to see that it has stuck.
puzzle-learnt = You have learnt this one. It will not come back.
puzzle-mistake-unknown = This mistake is not kept on this device. Review its game again to practise it.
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
daily-streak =
    { $days ->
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
daily-start = Start today’s practice
daily-play = Play a game
run-about = How many can you solve in three minutes?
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
run-missed = Try the ones you missed
run-missed-one = Missed puzzle { $number } of { $count }
run-to-result = Your result
record = Your record
record-about = A game with a hint, an undo or a warning that you followed counts as “with help”.
record-column-won = Won
record-column-drawn = Drawn
record-column-lost = Lost
record-column-aided = With help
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
strength-computed =
    Computed from { $count ->
        [one] one game
       *[other] { $count } games
    } that you played without help. It is not an official rating.
strength-none = Finish a game against the computer without help, and your strength is computed here.
strength-caption = The line is your level after each game. The band shows how uncertain it is.
progress-accuracy = Accuracy
progress-accuracy-about =
    How close your moves came to the best ones, in your last { $count ->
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
progress-times =
    { $count ->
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
progress-drills-done =
    { $done } done, { $stars ->
        [one] one star
       *[other] { $stars } stars
    }
progress-not-yet = Not started
page-puzzles-title = Puzzles · Naname
page-puzzles-description = Ten thousand checkers and draughts puzzles, from a first two-for-one to long combinations, chosen to suit you.
puzzle-source-rated = Puzzle
puzzle-source-queue = Retry
puzzle-source-link = Shared puzzle
puzzle-rating = Rating
puzzle-said-reset = The board is back to where it was before your move.
puzzle-said-rating = Your rating is now { $rating }.
puzzle-link = Link to this puzzle
puzzle-link-damaged = The link does not hold a puzzle. It may have been cut short.
puzzle-link-newer = The link was made by a newer version of Naname.
puzzle-failed = The puzzles could not be loaded
puzzle-failed-why = Check your connection, then try again.
puzzle-empty = Nothing to try again
puzzle-empty-why = Puzzles that you fail come back here, and so do the mistakes in games that you have reviewed. Each time you get one right, it stays away for longer.
puzzle-to-rated = Solve new puzzles
puzzle-from-review = Practise your mistakes
puzzle-turn = You are { color }.
puzzle-task = Only one move wins. Find it.
puzzle-task-capture = You must capture, and only one way wins.
puzzle-task-missed = A better move was missed here in a game. Find it now.
puzzle-tip = Capturing is compulsory, for them too. Offer a piece, and see what you could take next.
puzzle-tip-more = How shots work
puzzle-right = That’s the move!
puzzle-go-on = Keep going.
puzzle-hint-move = Play { $move }.
puzzle-wrong = { $move } is not it.
puzzle-refuting = Looking for their reply…
puzzle-refuted-escapes = They reply { $reply }, and the win is gone.
puzzle-refuted-costs = They reply { $reply }.
puzzle-refuted-loses = They reply { $reply }, and win the game.
puzzle-solved = Solved!
puzzle-as-good = { $move } is as good as { $other }.
puzzle-shown = This is the answer.
puzzle-gain =
    { $gives ->
        [0] You take { $taken } for nothing.
       *[other]
            { $takes ->
                [0] You give up { $given }.
               *[other] You give { $given } and take { $taken }.
            }
    }
puzzle-loss =
    { $takes ->
        [0] You lose { $given } for nothing.
       *[other] You lose { $given } and take only { $taken }.
    }
puzzle-crowns = You get a king.
puzzle-wins = They have no move left, so you win.
puzzle-next = Next puzzle
puzzle-about = The answer
puzzle-difficulty = Difficulty { $difficulty } (computed)
puzzle-comes-back = This puzzle will come back for another try.
puzzle-helped = A hint leaves your rating as it is. This puzzle will come back for a try without one.
puzzle-tomorrow = There will be a new daily puzzle tomorrow.
puzzle-blocked-wait = Wait for their move.
puzzle-blocked-wrong = Choose “Try again” first.
puzzle-blocked-over = This puzzle is over. Choose “Next puzzle”.
puzzle-mode = Puzzles
puzzle-mode-rated = For you
puzzle-mode-daily = Today’s
puzzle-mode-queue = Retry ({ $waiting })
puzzle-pitch = Difficulty
puzzle-pitch-easier = Easier
puzzle-pitch-normal = At your rating
puzzle-pitch-harder = Harder
puzzle-pitch-hardest = Much harder
puzzle-theme = Theme
puzzle-theme-any = All themes
puzzle-counted = { $name } ({ $count })
puzzle-theme-two_for_one = Two for one
puzzle-theme-two_for_one-about = Give one piece, and take two.
puzzle-theme-three_for_two = Three for two
puzzle-theme-three_for_two-about = Give two pieces, and take three.
puzzle-theme-breakthrough = Breakthrough
puzzle-theme-breakthrough-about = Give up men to open the way to a king.
puzzle-theme-king_trap = King trap
puzzle-theme-king_trap-about = Catch a king, and lose none of your own.
puzzle-theme-in_and_out = In-and-out
puzzle-theme-in_and_out-about = Make a man jump into your back row, and the new king jump straight out.
puzzle-theme-majority_rule = Majority rule
puzzle-theme-majority_rule-about = They must take the most pieces, though a smaller capture is there.
puzzle-theme-turkish_strike = Turkish strike
puzzle-theme-turkish_strike-about = A king is stopped by a piece that it has already jumped, and is taken.
puzzle-theme-capture_choice = The right capture
puzzle-theme-capture_choice-about = There are several captures, and only one wins.
puzzle-theme-quiet_move = Quiet move
puzzle-theme-quiet_move-about = A move that gives nothing and takes nothing, yet has no good answer.
puzzle-theme-long_shot = Long combination
puzzle-theme-long_shot-about = Three sacrifices or more before the blow.
puzzle-theme-finish = Finishing blow
puzzle-theme-finish-about = Leave them with no piece, or no move.
page-review-title = Review · Naname
page-review-description = See where a game of checkers was won and lost, and why, on your own device.
review-nothing = There is no game to review
review-nothing-why = Finish a game and choose “Review the game”, or open one on the analysis board and choose “Review”.
review-finished = The review is finished.
review-start = The starting position
review-guide = Choose a marked move in the graph or the list to see what went wrong.
review-clean = No mistakes were found in this game.
review-clean-yours = No mistakes were found in your play.
review-turning-point = Turning point
review-mark-inaccuracy = Inaccuracy
review-mark-mistake = Mistake
review-mark-blunder = Blunder
review-forced = The only legal move.
review-best = The best move.
review-fine = The winning chances hardly change.
review-chances =
    { $who ->
        [you] Your winning chances
        [they] Their winning chances
        [white] White’s winning chances
       *[black] Black’s winning chances
    }
review-percent = { $percent }%
review-fall = { review-chances }: { $before }% → { $after }%
review-ending = With perfect play: { $now }
review-ending-changed = With perfect play: { $before } → { $now }
review-show-why = Show why
review-line = The moves of the line
review-previous = Previous error
review-next = Next error
review-retry = Try again
review-retry-task = Find a better move than { $move }.
review-retry-checking = Checking { $move }…
review-retry-best = Yes! { $move } is the best move.
review-retry-good = Yes! { $move } is a good move.
review-retry-same = That is the move that was played in the game.
review-retry-worse = There is a better move than { $move }.
review-retry-answer = Show the answer
review-retry-leave = Back to the review
review-play-on = Play on from here
review-progress = Reviewing from the last move back: { $done } of { $total } moves
review-preparing = Working out the ending first. Meanwhile, here is a first look at the opening.
review-provisional = This is a first look, and may still change.
review-decided = This costs a little, but the game is nearly decided.
review-slip = Small slip
review-slip-why = No mistake by itself, but one of the steps by which the game slid away.
review-missed = There was a chance here that was not taken.
review-no-reason = There was a better move here.
review-played = Played
review-better = Better
review-next-moment = Next moment
review-summary = Summary
review-accuracy = Your accuracy: { $accuracy }%
review-accuracy-of = { coach-who } { $accuracy }%
review-accuracy-both = Accuracy: { $sides }
review-accuracy-how = How is accuracy worked out?
review-accuracy-method = A move scores 100 if it keeps the winning chances, and 0 if it loses 20 points of them or more. Accuracy is the average. Forced moves are left out, and a move counts for less the more decided the game is.
review-study =
    { $count ->
        [1] Study it
       *[other] Study { $count } moments
    }
review-moments = Worth studying
review-finest =
    { $who ->
        [you] Your best move
       *[other] Best move
    }
review-finest-why = Well found! It keeps { $after }%, and no other move keeps more than { $alternative }%.
review-story-level = Play was level until move { $at }.
review-story-even = Neither side ever had a clear lead.
review-story-ahead = { coach-who } had the lead from the first position.
review-story-lead-lost = { coach-who } had { $before }% at move { $at }, but let the lead go.
review-story-turn = The game turned at move { $at } ({ $move }), when { coach-who.own } chances fell from { $before }% to { $after }%.
review-story-slide = No one move decided it: { coach-who.own } chances slid from { $before }% to { $after }% between moves { $from } and { $to }.
review-story-drift = No one move was a mistake, but { coach-who.own } chances slid from { $before }% to { $after }% between moves { $from } and { $to }.
review-story-still = { coach-who } still had { $after }% in the last position.
review-story-topic = What cost you most often: { $topic } ({ $count } times).
review-story-open = The lead did not last, and the last position is level.
review-to-summary = To the summary
language-name = English
browser-no-webassembly = Naname needs WebAssembly, which is turned off in this browser. On an iPhone or a Mac, Lockdown Mode does that: turn it off for this site.
page-404-title = Page not found · Naname
page-404-description = There is no page at this address.
missing-title = Page not found
missing-text = There is no page at this address. The link may be mistyped or cut short.
`;export{e as default};