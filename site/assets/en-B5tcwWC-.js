//# allFunctionsCalledOnLoad
var e=`
nav-analysis = Analysis
analysis = Analysis board
keys-analysis = On the analysis board, the up and down arrows change variation, Delete removes a move, and Ctrl+Z undoes.
analysis-engine = Engine
analysis-options = Engine options
color =
    { $color ->
        [white] White
       *[black] Black
    }
red-side-words = { "Black=Red black=red" }
pieces = Pieces
pieces-classic = Classic
pieces-american = Red and white
pieces-wood = Walnut
pieces-bold = Bold
board = Board
board-help = Arrow keys move, and Enter picks up or puts down. P reads the position, M the legal moves, L the last move, T the time.
topic-capture = Loose pieces
topic-shot = Shots
topic-threat = Threats
topic-breakthrough = Breakthroughs
topic-finish = Forced wins
topic-win_thrown = Winning an ending
topic-draw_thrown = Saving an ending
topic-exchange_when_behind = When to exchange
topic-trapped_king = Trapped kings
topic-long_diagonal = The long diagonal
topic-the_move = The move
topic-open_back_row = The back row
topic-stranded_man = Stranded men
topic-few_safe_moves = Safe moves
topic-weak_wing = A weak wing
topic-centre = The centre
topic-held_man = Men held on the edge
topic-draw_rule = The draw rules
storage-unwritable = This browser is not letting Naname save. You can play, but a reload will lose the game.
storage-damaged = Something saved on this device could not be read, and was skipped.
storage-full = This browser has no room left, so a reload will lose what is new. Export your data in Settings, and delete some old games.
storage-newer = A newer version of Naname saved some of your data. It is safe. To use it, close Naname’s tabs, then open it again.
storage-file = This browser could not keep the open file. After a reload you will have to open it again.
data = Your data
copy = Copy on the server
copy-offer = Keep your progress safe
copy-offer-about = Some browsers erase a site’s data after a week away. This site’s server can keep a copy, with no account.
copy-start = Keep a copy
copy-not-now = Not now
copy-kept = A copy is being kept
copy-kept-about = To use it on another device, or to delete it, open “Your data” in the settings.
copy-problem-offline = The server cannot be reached. Syncing will go on when it can.
copy-problem-gone = The copy on the server has been deleted. What is on this device stays.
copy-problem-large = Your data is too large for the copy. Delete some old games or analyses.
copy-problem-host = The server is not taking copies just now. Export your data instead.
copy-problem-newer = A newer version of Naname wrote the copy. Close Naname’s tabs, then open it again.
copy-problem-damaged = The copy cannot be read. Delete it, and keep a new one.
copy-problem-full = This browser has no room for everything in the copy, so syncing has stopped.
nav-endgames = Endgames
endgames = Endgame drills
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
step-first = Go to the start
step-back = One move back
step-forward = One move forward
step-last = Go to the latest move
resign = Resign
guide-variant-game = Play { $variant }
guide-variant-puzzles = Solve puzzles
guide-read-on = Where to go next
guide-next-page = Next: { $title }
guide-link-guide = The ten-minute guide
guide-link-guide-rules = The rules in full
guide-link-guide-course = The beginner’s course
guide-link-guide-strategy = Strategy
guide-link-guide-mistakes = Six common mistakes
guide-link-guide-variants = Seven other games
guide-link-guide-pool = { variant-pool-full }
guide-link-guide-italian = { variant-italian-full }
guide-link-guide-spanish = { variant-spanish-full }
guide-link-guide-czech = { variant-czech-full }
guide-link-guide-notation = Notation and openings
guide-link-lessons = Strategy lessons
nav-guide = Learn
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
guide-sentence-gap = { " " }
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
guide-newcomer = Learn to play in ten minutes
guide-see-rule = See the rule
library = Library
offline-ready = Naname is saved on this device, and works offline. Your browser’s menu can add it to the home screen.
offline-pending = Naname is not yet saved on this device for offline use.
offline-unavailable = Naname cannot be saved for offline use at this address or in this browser.
online-searching = Looking for an opponent
online-news-begun = Your online game has begun.
online-news-clock = Your clock is running in an online game.
online-news-rematch = Your rematch has begun.
online-news-rematch-offer = Your opponent offers a rematch.
online-to-game = Go to the game
online-offline = You are offline. An online game needs a connection, but you can still play the computer, or a friend on this device.
online-dropped-move = Your move was not played, because the game had changed before it arrived.
online-dropped-resign = The game had already ended when your resignation arrived.
online-dropped-abort = It was too late to call the game off.
online-dropped-claim = The win could no longer be claimed.
online-dropped-offer = Your offer was dropped, because the game had changed before it arrived.
online-dropped-accept = The offer no longer stood when your answer arrived.
online-error = The server refused that ({ $code }).
online-error-bad_fen = A game cannot start from this position, as it is already over.
online-error-game_full = Someone else has taken the seat. You can watch.
online-error-game_over = The game is already over.
online-error-no_such_game = Game not found.
online-error-not_allowed = That is not possible now.
online-error-rate_limited = Too many requests have come from your network. Wait a moment, then try again.
online-error-taken_back = A move was taken back before yours arrived. Choose your move again.
online-error-unavailable = The server cannot save games just now. Clocks are stopped until it can.
online-error-unreachable = The server cannot be reached. Check your connection, then try again.
online-error-wrong_token = That link does not lead to a seat in this game.
online-error-bad_name = That name cannot be used. It must have a visible character, and not be too long.
online-error-no_room = The server has no room for more copies. Export your data instead.
push = Notifications
nav-openings = Openings
openings-due =
    { $count ->
        [one] One line is due.
       *[other] { $count } lines are due.
    }
openings-train-due = Practise your openings
opponent-name =
    { $level ->
        [1] Piyo
        [2] Mochi
        [3] Kero
        [4] Tama
        [5] Poko
        [6] Kappa
        [7] Kon
        [8] Oni
        [9] Tengu
       *[10] Ryu
    }
opponent-title = { opponent-name }, level { $level }
opponent-line =
    { $level ->
        [1] A chick who watches the piece it moves, and forgets all the others.
        [2] A rabbit who spots most threats, but looks only one move ahead.
        [3] A frog who sees every direct threat, but hops into traps.
        [4] A cat who looks a little further, and pounces on simple shots.
        [5] A tanuki who never misses a win in two, and hunts down a lone king.
        [6] A river imp who hardly looks ahead, but has a feel for position.
        [7] A fox who knows a good position, and checks it a few moves ahead.
        [8] An ogre who sees combinations coming, and punishes small slips.
        [9] A mountain spirit who weighs thousands of positions for each move.
       *[10] A dragon who holds nothing back, and knows small endings by heart.
    }
quick-replies = Quick replies from the computer
mode-device = Same device
variant = Rules
variant-english-note = Classic checkers
variant-russian-note = Kings fly
variant-brazilian-note = International on 8×8
variant-international-note = The big 10×10 board
variant-pool-note = American flying kings
variant-italian-note = Men can’t take kings
variant-spanish-note = Played in Portugal too
variant-czech-note = Kings capture first
variant-english-about = The checkers of Britain and America. Men capture forwards only, kings step one square, and Black starts.
variant-russian-about = Men capture backwards too, and kings fly along whole diagonals. A man can be crowned in mid-jump.
variant-brazilian-about = International rules on the small board: kings fly, and you must take as many pieces as you can.
variant-international-about = Twenty men a side on a hundred squares. Kings fly, and you must take as many pieces as you can.
variant-pool-about = Men capture backwards too, and kings fly. You may choose any capture, and Black starts.
variant-italian-about = Like checkers on a mirrored board, but a man cannot take a king, and you must take as many pieces as you can.
variant-spanish-about = Men capture forwards only, and kings fly. You must take the most pieces, and then the most kings.
variant-czech-about = Men capture forwards only, and kings fly. If a king can capture, it must do so before a man.
side = Your side
level = Level
clock = Clock (minutes + seconds a move)
page-play-title = Play · Naname
pause = Pause
daily = Daily practice
daily-finish = Finish
run = Against the clock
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
today-due =
    Five minutes. { $count ->
        [one] One of your mistakes is
       *[other] { $count } of your mistakes are
    } due for another try.
today-done = Done for today.
today-days = { $days } days in a row.
record = Your record
record-about = A game with a hint, an undo or a warning that you followed counts as “with help”.
record-unaided = Won { $won }, drawn { $drawn }, lost { $lost }
record-aided = { $count } with help
record-none = No games yet
record-column-won = Won
record-column-drawn = Drawn
record-column-lost = Lost
record-column-aided = With help
nav-progress = Progress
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
nav-puzzles = Puzzles
puzzle-source-daily = Today’s puzzle
puzzle-rating = Rating
puzzle-theme-any = All themes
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
review = Review
language-menu = Language
nav = Pages
nav-play = Play
nav-lessons = Lessons
nav-library = Library
nav-tournaments = Tournaments
menu = Menu
nav-play-note = Your last game, or a new one
nav-tournaments-note = For a club or a class, by link
nav-guide-note = The rules in ten minutes
nav-lessons-note = One idea at a time
nav-puzzles-note = Find the winning move
nav-openings-note = Look them up, and learn them
nav-endgames-note = Turn a lead into a win
nav-analysis-note = Study any game or position
nav-library-note = Your games and collections
nav-progress-note = Your record and strength
games-to-move =
    Your move in { $count ->
        [one] { $count } online game
       *[other] { $count } online games
    }
skip = Skip to the content
footer = Naname is free software. No account, no adverts, no tracking.
licences = Licences
close = Close
cancel = Cancel
remove = Delete
loading = Loading…
go-home = Go to the home page
list-separator = ,{ " " }
load-failed = Part of the page did not load. Check your connection, then reload.
settings = Settings
theme = Theme
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
board-green = Green
board-wood = Wood
board-blue = Blue
board-contrast = Contrast
sound = Sounds
coordinates = Coordinates on the board
keys = Playing by keyboard
keys-board = On the board, the arrow keys move between squares, and Q, E, Z and C go diagonally. Enter picks a piece up or puts it down, and Escape cancels.
keys-moves = Elsewhere, the left and right arrows step through the game.
keys-reading = With a screen reader, press P on the board to hear the position, M for the legal moves, L for the last move, or T for the time. The move box takes the same letters.
bad-address = This link cannot be opened
bad-opening = The opening in this link cannot be played from the starting position.
bad-choice = “{ $value }” is not a value of “{ $name }”. It can be: { $known }.
fen-turn = The position (FEN) must begin with the side to move, W or B, as in B:W21-32:B1-12.
fen-list = In the position (FEN), “{ $subject }” is not a list of pieces. A list begins with W or B.
fen-missing_list =
    The position (FEN) has no list of { color }’s pieces, which begins with { $color ->
        [white] W
       *[black] B
    }.
fen-repeated_list =
    The position (FEN) lists { color }’s pieces twice: two lists begin with { $color ->
        [white] W
       *[black] B
    }.
fen-no_such_square = The position (FEN) names “{ $subject }”, which is not a square of this board.
fen-light_square = The position (FEN) has a piece on { $subject }, a light square. Only the dark squares are used.
fen-range = In the position (FEN), “{ $subject }” is not a range of squares. Write the lower number first, as in 31-50.
fen-repeated_square = The position (FEN) lists square { $subject } twice.
fen-setup = The pieces in the position (FEN) cannot stand together on this board.
fen-crowned = A man cannot stand on its crowning row, so it was made a king: { $squares }.
`;export{e as default};