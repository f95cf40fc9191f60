//# allFunctionsCalledOnLoad
var e=`
nav-analysis = Analysis
analysis = Analysis board
analysis-not-here = This analysis is not on this device. To send one to someone, use the link under “Share”.
keys-analysis = On the analysis board, the up and down arrows change variation, Delete removes a move, and Ctrl+Z undoes.
analysis-setup = New position
variation = Variation
analysis-undo = Undo
analysis-said-undone = The last change is undone.
mark-good = Good move
mark-brilliant = Brilliant move
mark-interesting = Interesting move
analysis-engine = Engine
analysis-options = Engine options
analysis-export-fault = The original record has an error, and is given only as far as it could be read.
analysis-export-unread = Not read: { $text }
finding-at-line = Line { $line }: { $cause }
finding-at-move = Line { $line }, move { $move }: { $cause }
finding-not_your_piece = The piece belongs to the side that is not to move.
finding-capture_required = A capture is possible here, and so must be made.
finding-longer_capture = Another capture takes more pieces, and so must be made.
finding-malformed_move = This cannot be read as a move.
finding-no_such_square = The board has no such square.
finding-ambiguous_move = It could mean more than one capture: { $subject }.
finding-other_game = The tags say that this is { $subject }, which Naname does not play.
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
finding-fits_none = It was read as { $subject }. It fits no variant, so it may be another game.
finding-fits_instead = It may be { $subject }, where all of its moves are legal.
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
role =
    { $role ->
        [king] king
       *[man] man
    }
piece = { color } { role }
board = Board
board-help = Arrow keys move, and Enter picks up or puts down. P reads the position, M the legal moves, L the last move, T the time.
said-step = { color } moves from { $from } to { $to }.
said-capture =
    { color } jumps from { $from } to { $to }, taking { $count ->
        [one] the piece
       *[other] { $count } pieces
    } on { $victims }.
said-crowned = It is crowned.
said-pieces =
    { color } { $role ->
        [king] kings
       *[man] men
    }: { $squares }.
said-choices = More than one move fits: { $routes }. Choose one after the board.
said-targets = { $square } selected. It can go to { $squares }.
refusal-game_over = The game is over.
refusal-no_piece = There is no piece on that square.
refusal-not_your_piece =
    It is { color }’s turn, so move a { $color ->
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
flip = Flip the board
resign = Resign
result-winner = { color } wins
result-draw = Draw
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
refusal-premove = That move will not be possible, whatever your opponent plays.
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
clock = Clock (minutes + seconds a move)
page-play-title = Play · Naname
game-damaged = The saved game is damaged.
undo = Undo
pause = Pause
daily = Daily practice
daily-finish = Finish
run = Against the clock
nav-progress = Progress
nav-puzzles = Puzzles
puzzle-pitch = Difficulty
puzzle-theme = Theme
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
review-start = The starting position
review-mark-inaccuracy = Inaccuracy
review-mark-mistake = Mistake
review-mark-blunder = Blunder
analyse = Analyse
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
shape-brush-green = Green
shape-brush-red = Red
shape-brush-blue = Blue
shape-brush-yellow = Yellow
shape-arrow = { $brush } arrow from { $from } to { $to }
shape-ring = { $brush } ring on { $from }
shape-said-all = Drawn here: { $shapes }.
print-button = Print
print-preview = Preview
print-game = The game with diagrams
print-diagrams = Diagrams
print-diagrams-suggested = Suggested
print-diagrams-chosen = Only mine
print-diagrams-none = None
print-diagrams-help = Yours are the positions that have arrows, or where you asked for a diagram. Choose any move in the preview to add or remove its diagram.
print-with-comments = Comments
print-with-variations = Variations
print-with-names = Names on the empty squares
print-with-answers = A page of answers
print-with-shapes = Arrows and rings
print-tag = { $name }: { $value }
print-after = After { $move }
print-to-move = { color } to move
print-to-win = { color } to move and win
worksheet-name = Worksheet
worksheet-full = A worksheet holds up to { $count } positions.
worksheet-question = Question or hint
worksheet-answer = Answer
worksheet-answer-none = No answer
worksheet-empty = The worksheet is empty. Add some puzzles, or positions of your own.
worksheet-title = Title
worksheet-untitled = Find the best move
worksheet-per-page = Diagrams on a page
worksheet-pupil = Name
worksheet-answers-to = Answers: { $title }
worksheet-puzzles = Add puzzles
worksheet-count = How many
worksheet-grade-beginner = First steps
worksheet-grade-easy = Easy
worksheet-grade-medium = Medium
worksheet-grade-hard = Hard
worksheet-grade-mixed = Easy to hard
worksheet-puzzles-add =
    { $count ->
        [one] Add 1 puzzle
       *[other] Add { $count } puzzles
    }
worksheet-puzzles-added =
    { $count ->
        [one] 1 puzzle was added.
       *[other] { $count } puzzles were added.
    }
worksheet-puzzles-ran-out = Added: { $count }. This theme has no more puzzles.
worksheet-puzzles-failed = The puzzles could not be loaded. Check your connection, then try again.
worksheet-list = Positions ({ $count })
worksheet-own-positions = To add a position of your own, choose “Print” or “Set up” here:
worksheet-edit = Edit number { $number }
worksheet-earlier = Move number { $number } up
worksheet-later = Move number { $number } down
worksheet-remove = Remove number { $number }
worksheet-clear = Remove all
worksheet-said-moved = It is now number { $number }.
worksheet-said-removed =
    { $count ->
        [one] The position is removed.
       *[other] { $count } positions are removed.
    }
`;export{e as default};