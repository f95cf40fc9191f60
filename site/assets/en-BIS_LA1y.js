//# allFunctionsCalledOnLoad
var e=`
nav-analysis = Analysis
analysis = Analysis board
analysis-from-review = Continue in analysis
keys-analysis = On the analysis board, the up and down arrows change variation, Delete removes a move, and Ctrl+Z undoes.
analysis-engine = Engine
analysis-options = Engine options
analysis-wins-in = { color } wins in { $moves }
analysis-drawn = Drawn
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
line-back = Back in the line
line-forward = Forward in the line
line-close = Close the line
coach-lesson = Lesson
coach-lesson-on = Lesson: { $topic }
coach-marked = Marked on the board: { $squares }.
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
said-rules = { $rules }.
said-side = You are { color }.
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
offline-ready = Naname is saved on this device, and works offline. Your browser’s menu can add it to the home screen.
offline-pending = Naname is not yet saved on this device for offline use.
offline-unavailable = Naname cannot be saved for offline use at this address or in this browser.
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
computer-level = Computer, level { $level }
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
puzzle-from-review = Practise your mistakes
coach-count =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $count }
    }
coach-who =
    { $who ->
        [you] You
        [they] They
        [white] White
       *[black] Black
    }
    .within =
        { $who ->
            [you] you
            [they] they
           *[other] { coach-who }
        }
    .opponent =
        { $who ->
            [you] your opponent
            [they] you
            [white] Black
           *[black] White
        }
    .own =
        { $who ->
            [you] your
            [they] their
           *[other] { coach-who }’s
        }
    .be =
        { $who ->
            [you] are
            [they] are
           *[other] is
        }
    .give =
        { $who ->
            [you] give
            [they] give
           *[other] gives
        }
    .take =
        { $who ->
            [you] take
            [they] take
           *[other] takes
        }
coach-trade =
    { coach-who.within } { $gives ->
        [0] { coach-who.take } { $taken } for nothing
       *[other]
            { $takes ->
                [0] { coach-who.give } { $given }
               *[other] { coach-who.give } { $given } and { coach-who.take } { $taken }
            }
    }
coach-plan =
    { $gives ->
        [0] take { $taken } for nothing
       *[other] give { $given } and take { $taken }
    }
coach-allows-capture = This loses material: { coach-trade }.
coach-allows-shot = This allows a shot: { coach-trade }.
coach-allows-threat = After this, material cannot be saved: { coach-trade }.
coach-allows-breakthrough = This lets a man through to crown.
coach-allows-finish = This loses the game by force.
coach-misses-capture = { coach-who } had a better capture here: { coach-plan }.
coach-misses-shot = { coach-who } had a shot here: { coach-plan }.
coach-misses-threat = { coach-who } had a way to win material here: { coach-plan }.
coach-misses-breakthrough = { coach-who } had a way through to crown here.
coach-misses-finish = { coach-who } had a forced win here.
coach-allows-deep-material = With best play, this loses material: { coach-trade }.
coach-allows-deep-breakthrough = With best play, this lets a man through to crown.
coach-allows-deep-finish = With best play, this loses the game.
coach-misses-deep-material = { coach-who } could have won material with best play: { coach-plan }.
coach-misses-deep-breakthrough = { coach-who } could have crowned a man with best play.
coach-misses-deep-finish = { coach-who } could have won the game with best play.
coach-on-the-way = On the way { coach-trade }.
coach-takes-kings =
    { $kings ->
        [1] That includes a king.
       *[other] That includes { $kings } kings.
    }
coach-crowns = It also brings a new king.
coach-wins = That ends the game.
coach-draws = This draws the game: { $rule }.
coach-better = { $move } was better.
coach-sentences = { $first } { $second }
coach-after =
    { $moves ->
        [0] After this move,
       *[other] With best play after this move,
    }
coach-concedes-win_thrown = This throws away a won ending.
coach-concedes-draw_thrown = This loses an ending that could have been drawn.
coach-concedes-exchange_when_behind = This leads to an exchange while { coach-who.within } { coach-who.be } behind. The fewer pieces are left, the more the missing one counts.
coach-concedes-trapped_king =
    { coach-after } { coach-who.own } { $count ->
        [1] king on { $squares } is trapped: it has
       *[other] kings on { $squares } are trapped: they have
    } no safe move.
coach-concedes-long_diagonal = { coach-after } the opposing king holds the long diagonal, where it is hard to catch and hard to pass.
coach-concedes-the_move = { coach-after } “the move” goes to { coach-who.opponent }: when the pieces meet, { coach-who.within } must give way.
coach-concedes-open_back_row = { coach-after } { coach-who.own } back row is open, so opposing men can aim for it and be crowned.
coach-concedes-stranded_man =
    { coach-after } { coach-who.own } { $count ->
        [1] man on { $squares } is stranded: it has no safe step, and more pieces can attack it than defend it
       *[other] men on { $squares } are stranded: they have no safe step, and more pieces can attack them than defend them
    }.
coach-concedes-few_safe_moves = { coach-after } { coach-who.within } { coach-who.be } running short of moves that do not lose a piece. There are far more for { coach-who.opponent }.
coach-concedes-weak_wing = { coach-after } most of { coach-who.own } men are on one wing, and the other wing is outnumbered.
coach-concedes-centre = { coach-after } { coach-who.own } pieces are crowded on the edge, and the centre goes to { coach-who.opponent }.
coach-concedes-held_man =
    { coach-after } { coach-who.own } { $count ->
        [1] man on { $squares } is held on the edge: it is taken if it moves
       *[other] men on { $squares } are held on the edge: each is taken if it moves
    }.
coach-toggle = Warn me before I lose material
coach-warning = Careful! { $reason }
coach-take-back = Take it back
coach-show = Show me
coach-play-anyway = Play it anyway
review = Review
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
review-from-start = From the first move
review-new-game = Play another game
review-study =
    { $count ->
        [0] Study the key moments
        [1] Study it
       *[other] Study { $count } moments
    }
review-moments = Worth studying
review-book-left = Left the opening book
review-book-never-left = Every move is in the opening book.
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
remove = Delete
try-again = Try again
loading = Loading…
go-home = Go to the home page
list-separator = ,{ " " }
needs-script = Playing needs JavaScript. Please turn it on for this site.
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