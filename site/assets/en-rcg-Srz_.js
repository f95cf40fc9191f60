//# allFunctionsCalledOnLoad
var e=`
nav-analysis = Analysis
analysis = Analysis board
analysis-open = Open
analysis-edit = Set up
analysis-play = Play on
analysis-tab-moves = Moves
analysis-tab-lines = Lines
analysis-tab-explorer = Explorer
analysis-tab-games = Games
analysis-tab-details = Details
analysis-count = { $count }
analysis-not-here = This analysis is not on this device. To send one to someone, use the link under “Share”.
keys-analysis = On the analysis board, the up and down arrows change variation, Delete removes a move, and Ctrl+Z undoes.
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
analysis-engine = Engine
analysis-engine-off = Turn the engine on to see the best moves.
analysis-thinking = Thinking…
analysis-depth = Depth { $depth }
analysis-deeper = Think longer
analysis-speed = { $speed } positions a second
analysis-engine-start = Turn the engine on
analysis-options = Engine options
analysis-line-count = Number of lines
analysis-infinite = Think without a time limit
analysis-threat-toggle = Show the opponent’s threat
analysis-threat = { color }’s threat:
analysis-threat-none = { color } would have no move.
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
analysis-other-link = That link does not hold a game. Open it, and copy the link or the PDN that its page offers for sharing.
analysis-games-empty = Choose your own games or a collection, or open a PDN file.
analysis-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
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
analysis-book = The computer’s opening book
analysis-book-loading = Loading the opening book…
analysis-book-none = This position is not in the opening book.
analysis-explorer-empty = Choose a collection to see which moves its games played in a position, and how they scored.
analysis-book-only = The opening book only
analysis-explorer-none = No game in the collection reaches this position.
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
square-empty = empty
square-must-capture = must capture
square-selected = selected
square-target = can move here
prompt-choose = Which move? Tap a square on its route, or choose here.
prompt-continue = Keep jumping.
choice-capture = { $route } (takes { $count })
type-move = Type a move
type-move-help = Or type P to hear the position, M the legal moves, L the last move, or T the time.
type-move-example = Type a move, like { $example }
type-move-submit = Play the typed move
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
said-moves = { color } can play: { $moves }.
said-no-moves = { color } has no legal move.
said-last = Last move: { $move }
said-no-clock = There is no clock.
said-selected = { $square } selected.
said-put-back = The piece is put back.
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
engine-obstacle-downloading = The computer is still downloading its data for these rules…
engine-obstacle-weights = The computer’s data for these rules could not be downloaded. Naname will keep trying.
engine-obstacle-damaged = The computer’s data for these rules arrived damaged. Naname will download it again.
engine-obstacle-loading = The computer could not be loaded. Naname will keep trying.
engine-obstacle-tables = The endgame tables could not be loaded. Naname will keep trying.
engine-obstacle-book = The opening book could not be downloaded. Naname will keep trying.
engine-obstacle-damaged-book = The opening book arrived damaged. Naname will download it again.
engine-obstacle-crashed = The computer stopped unexpectedly. The device may be short of memory.
engine-obstacle-simd = The computer needs WebAssembly SIMD, which this browser lacks. Update the browser; on an iPhone, to iOS 16.4 or later. Games between people work without it.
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
said-ply = Position after: { $move }
said-start = The starting position.
step-first = Go to the start
step-back = One move back
step-forward = One move forward
step-last = Go to the latest move
flip = Flip the board
layout-more = More
resign = Resign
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
library-browse = Search the library
library-find-position = Search the library for this position
library-collection = Collection
library-choose = Choose a collection
library-mine = My games
library-mine-as = My games as { color }
library-pasted = Pasted games
library-mine-empty = Your games appear here once you have played: against the computer, on one device or online.
library-not-here = This game is not in the library on this device. To send a game to someone, use the link under “Share”.
library-event-computer = Against the computer
library-importing = Importing: { $percent }%, { $count } games from { $name }
library-import-cancelled = The import was cancelled. The library is as it was.
library-import-full = This device has no room for these games, so none was added. Delete a collection or free some space, then try again.
library-import-unavailable = The browser would not store these games. The library is as it was.
library-import-interrupted = The import was interrupted, so no game was added. Try again.
library-was-interrupted = The page was closed or reloaded while importing { $name }, so none of its games was added.
library-import-no-games = No game or position was found in that text.
library-import-not-text = That file cannot be read as text. If it is a ZIP archive, unpack it first. If it is a document, save it as plain text in UTF-8.
library-import-too-large = That file is larger than { $megabytes } MB. Split it, and open one part at a time.
library-import-too-many = That file has more than { $count } games. Split it, and open one part at a time.
library-read-failed = The games could not be read. Check your connection, then try again.
offline-ready = Naname is saved on this device, and works offline. Your browser’s menu can add it to the home screen.
offline-pending = Naname is not yet saved on this device for offline use.
offline-unavailable = Naname cannot be saved for offline use at this address or in this browser.
online-game = Online game
online-searching = Looking for an opponent
online-news-begun = Your online game has begun.
online-news-clock = Your clock is running in an online game.
online-news-rematch = Your rematch has begun.
online-news-rematch-offer = Your opponent offers a rematch.
online-to-game = Go to the game
clock-days =
    { $days ->
        [0] { $hours } h
       *[other] { $days } d { $hours } h
    }
reason-no_show = { color } did not make a first move in time.
reason-own-no_show = You did not make your first move in time.
reason-adjudication = The organiser set the result.
reason-abandonment = { color } left the game.
reason-aborted = The game was called off, and has no result.
premove-set = { $move } will be played next, if it is legal. Tap the board to cancel.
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
openings-train = Train
openings-train-title = Learn it by heart
openings-scope = Moves
openings-scope-line = This line
openings-scope-tree = All variations
openings-line-title = Name (optional)
openings-line-count = { $count } lines
openings-nothing-to-train = This side has no move to learn here.
openings-train-start = Add and start
openings-too-many = You can keep { $most } lines, and these would make more. Remove some first.
openings-not-saved = The lines could not be saved, because this browser’s storage is full or blocked.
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
game-damaged = The saved game is damaged.
computer-level = Computer, level { $level }
undo = Undo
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
record-unaided = Won { $won }, drawn { $drawn }, lost { $lost }
record-aided = { $count } with help
record-none = No games yet
nav-progress = Progress
nav-puzzles = Puzzles
review = Review
review-start = The starting position
review-mark-inaccuracy = Inaccuracy
review-mark-mistake = Mistake
review-mark-blunder = Blunder
review-chances =
    { $who ->
        [you] Your winning chances
        [they] Their winning chances
        [white] White’s winning chances
       *[black] Black’s winning chances
    }
share = Share
share-form = Format
share-form-link = Link
share-form-pdn = PDN
share-form-picture = Picture
share-form-embed = Embed
share-game-link = Link to the game
share-position-link = Link to this position
share-fen = Position (FEN)
share-pdn = Game record (PDN)
share-link-note = The link itself holds the moves, variations and comments. Nothing is stored on a server.
share-copy = Copy
share-save = Save { $format }
share-last-move = Show the last move
share-caption = { color } to move
share-failed = The record could not be written. Check your connection.
share-picture-failed = This browser could not make the PNG. Try the SVG.
link-damaged = The link does not hold a legal game. It may have been cut short.
link-newer = The link was made by a later version of Naname than this one.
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
copied = Copied
remove = Delete
try-again = Try again
loading = Loading…
go-home = Go to the home page
list-separator = ,{ " " }
needs-script = Playing needs JavaScript. Please turn it on for this site.
load-failed = Part of the page did not load. Check your connection, then reload.
browser-too-old = This browser is too old for Naname. Please update it to Safari 16.4 (iOS 16.4), Chrome 117, Firefox 121 or later.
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
shape-mode = Arrows
shape-tools = Drawing tools
shape-help = Drag for an arrow, tap for a ring. Repeat to remove.
shape-help-mouse = The right mouse button draws at any time. Hold Shift, Alt or both for other colours.
shape-brush-green = Green
shape-brush-red = Red
shape-brush-blue = Blue
shape-brush-yellow = Yellow
shape-undo = Undo the last change
shape-redo = Redo the last change
shape-clear = Clear this position’s arrows and rings
shape-done = Stop drawing
shape-arrow = { $brush } arrow from { $from } to { $to }
shape-ring = { $brush } ring on { $from }
shape-said-all = Drawn here: { $shapes }.
shape-said-drawn = { $shape } is drawn.
shape-said-removed = { $shape } is removed.
shape-said-cleared = This position’s arrows and rings are cleared.
shape-said-on = Drawing. On the board, press Enter on two squares for an arrow, or twice on one for a ring. 1 to 4 choose the colour, and Escape stops.
shape-said-off = Drawing is off. The pieces can be moved.
shape-said-from = From { $square }. Choose where the arrow ends, or this square again for a ring.
shape-said-cancelled = Nothing is drawn.
analysis-redo = Redo
analysis-said-redone = The change is made again.
print-button = Print
print-game = The game with diagrams
print-game-open = Preview and print
print-diagram-here = A diagram of this position
worksheet-name = Worksheet
worksheet-this-position = This position as an exercise
worksheet-add = Add to worksheet
worksheet-replace = Update on worksheet
worksheet-open = Worksheet ({ $count })
worksheet-added = Added as number { $number }.
worksheet-present = It is number { $number } on the worksheet.
worksheet-full = A worksheet holds up to { $count } positions.
worksheet-answer = Answer
worksheet-answer-until = The moves up to { $move }
worksheet-answer-none = No answer
worksheet-answer-later = You can type a question and an answer on the worksheet’s page.
`;export{e as default};