//# allFunctionsCalledOnLoad
var e=`
analysis = Analysis board
analysis-engine = Engine
analysis-options = Engine options
color =
    { $color ->
        [white] White
       *[black] Black
    }
red-side-words = { "Black=Red black=red" }
role =
    { $role ->
        [king] king
       *[man] man
    }
piece = { color } { role }
board = Board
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
data = Your data
data-about = Your games, analyses, progress and settings are kept on this device. Export them as one file, for safety or for another device. Importing adds to what is here. PDN collections are exported from the library.
data-private = Keep the file to yourself: whoever has it can take your seat in your online games.
data-export = Export data
data-import = Import data
data-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
data-analyses =
    { $count ->
        [one] 1 analysis
       *[other] { $count } analyses
    }
data-seats =
    { $count ->
        [one] 1 online game
       *[other] { $count } online games
    }
data-tournaments =
    { $count ->
        [one] 1 tournament
       *[other] { $count } tournaments
    }
data-progress = progress
data-settings = settings
data-exported = Exported: { $what }.
data-exported-nothing = The file is empty: nothing has been saved yet.
data-left-out =
    { $count ->
        [one] One damaged item was
       *[other] { $count } damaged items were
    } left out.
data-imported = Imported: { $what }.
data-imported-nothing = The file holds nothing new.
data-unsaved =
    { $count ->
        [one] One item
       *[other] { $count } items
    } could not be saved on this device. Keep the file.
data-refused-foreign = This file was not exported from Naname. To open a PDN file, use the analysis board.
data-refused-damaged = The file is damaged, or was cut short.
data-refused-huge = The file is too large to be Naname’s data. The limit is { $megabytes } MB.
data-refused-newer = The file is from a newer version of Naname. Import it once this site has been updated.
data-refused-unreadable = The file could not be read.
data-unchanged = Nothing was changed.
data-erase = Erase everything
data-erase-question = Erase everything?
data-erase-about = All your games, collections, analyses, progress and settings will be erased from this device, and you will lose your seats in online games and your places in tournaments. Only an exported file can bring them back.
data-erase-online =
    { $count ->
        [one] Your unfinished online game will go on without you, and you may lose it. To end it now, delete it on the home page first.
       *[other] Your { $count } unfinished online games will go on without you, and you may lose them. To end them now, delete them on the home page first.
    }
data-erase-copy = The copy on the server will be deleted too. Your other devices keep what they have.
data-erase-confirm = Erase
data-erased = Everything has been erased
data-partly = Some data may be left
data-partly-about = The browser did not let Naname erase all of it. Clear this site’s data in the browser’s settings.
copy = Copy on the server
copy-about = It keeps itself up to date, and comes back if this browser clears its storage.
copy-limits = It may take up to { $megabytes } MB, and is deleted after { $days } days without a visit.
copy-offer = Keep your progress safe
copy-offer-about = Some browsers erase a site’s data after a week away. This site’s server can keep a copy, with no account.
copy-start = Keep a copy
copy-not-now = Not now
copy-kept = A copy is being kept
copy-kept-about = To use it on another device, or to delete it, open “Your data” in the settings.
copy-saving = Saving the copy…
copy-synced = Last synced: { $time }
copy-to-device = Use on another device
copy-to-device-how = Open this link on your other device. Keep it to yourself: whoever has it gets your data, and can play your online games.
copy-link = Private link to your data
copy-stop = Stop syncing
copy-stop-about = Either way, what is on this device stays.
copy-leave = Stop on this device only
copy-delete = Delete the copy from the server
copy-link-question = Sync this device?
copy-link-about = The games and progress behind this link will be merged with those on this device, and kept in step from now on.
copy-link-warning = Go on only if the link is your own. Whoever made it will get this device’s data.
copy-link-yes = Sync
copy-link-dead = This link’s copy has been deleted, or the link is cut short.
copy-problem-offline = The server cannot be reached. Syncing will go on when it can.
copy-problem-gone = The copy on the server has been deleted. What is on this device stays.
copy-problem-large = Your data is too large for the copy. Delete some old games or analyses.
copy-problem-host = The server is not taking copies just now. Export your data instead.
copy-problem-newer = A newer version of Naname wrote the copy. Close Naname’s tabs, then open it again.
copy-problem-damaged = The copy cannot be read. Delete it, and keep a new one.
copy-problem-full = This browser has no room for everything in the copy, so syncing has stopped.
embed-what = What to show
embed-what-game = The whole game
embed-what-position = This position
embed-from-here = Open at this move
embed-code = HTML for your site or blog
embed-note = Paste it where your page takes HTML. The board stores nothing on your readers’ devices.
embed-preview = Preview in a new tab
embed-too-long = This game has too many moves to embed. Delete some variations, or share it as PDN.
embed-title-position = { $rules }: { color } to move
embed-title-game = { $rules }: a game
embed-title-players = { $what }, { $players }
embed-title-puzzle = { $rules }: a puzzle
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
you = You
turn-move = { color } to move.
turn-capture = { color } to move, and must capture.
turn-yours-move = Your move.
turn-yours-capture = Your move. You must capture.
turn-theirs = Your opponent’s move.
said-ply = Position after: { $move }
said-start = The starting position.
step-first = Go to the start
step-back = One move back
step-forward = One move forward
step-last = Go to the latest move
new-game = New game
offer-draw = Offer draw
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
guide-sentence-gap = { " " }
ballot = Opening ballot
ballot-about = Draw the first moves by lot, as tournaments do.
ballot-choose = Choose one yourself
ballot-none = None
ballot-2 = Two moves
ballot-3 = Three moves
ballot-english-only = Ballots are for English checkers from the usual starting position.
library = Library
library-collection = Collection
online-whom = Play with
online-whom-friend = A friend
online-whom-friend-note = Send them a link
online-whom-anyone = Anyone
online-whom-anyone-note = Random sides
online-name = Your name (optional)
online-anyone = Find an opponent
online-game = Online game
online-against = Online, against { $name }
online-waiting-short = Waiting for an opponent.
online-untimed = No clock
online-clock = { $each } each
online-clock-increment = { $each } each, plus { $increment } s a move
online-minutes = { $count } min
online-seconds = { $count } s
online-days =
    { $count ->
        [one] 1 day a move
       *[other] { $count } days a move
    }
pace = Pace
pace-live = In one sitting
pace-days = Over days
pace-how-many = Time for each move
challenges = Open challenges
challenges-online = { $count } online
challenges-none = Nobody else is waiting just now.
challenge-nameless = A visitor
challenge-gone = That challenge has just been taken or withdrawn.
online-delete-waiting = Delete this game? Nobody will be able to join it.
online-delete-abort = Delete this game? It will be called off for your opponent too.
online-delete-resign = Delete this game? You will resign, and your opponent will win.
online-copy = Copy link
online-send = Send…
online-qr = QR code of the link
online-loopback = This address works only on this computer. For other devices, start Naname with --listen 0.0.0.0:8080 and open it by this computer’s network address.
online-opponent = Opponent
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
offer-draw-sent = You have offered a draw.
offer-draw-received = Your opponent offers a draw.
offer-takeback-sent = You have asked to take back your move.
offer-takeback-received = Your opponent asks to take back their move.
offer-takeback-two-sent = You have asked to take back your move, and your opponent’s reply with it.
offer-takeback-two-received = Your opponent asks to take back their move and your reply.
offer-rematch-sent = You have offered a rematch.
offer-rematch-received = Your opponent offers a rematch.
offer-accept = Accept
offer-decline = Decline
offer-withdraw = Withdraw
offer-declined = Your opponent declined.
refusal-premove = That move will not be possible, whatever your opponent plays.
online-offline = You are offline. An online game needs a connection, but you can still play the computer, or a friend on this device.
online-offline-game = You are offline. You can go on playing once you are connected.
online-kept-move = Your move will be sent as soon as possible.
online-kept-resign = Your resignation will be sent as soon as possible.
online-kept-abort = Your request to call the game off will be sent as soon as possible.
online-kept-claim = Your claim will be sent as soon as possible.
online-kept-offer = Your offer will be sent as soon as possible.
online-kept-answer = Your answer will be sent as soon as possible.
online-reconnecting = No connection. Reconnecting…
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
push-switch = Notify me on this device
push-about = While you are away, Naname can tell you of your move, of a friend who has joined, and of a new round.
push-preparing = Setting up. The first time, this can take a minute.
push-badge = The badge at the top of every page still shows when it is your move.
push-obstacle-insecure = Notifications need a site whose address begins with https.
push-obstacle-install = On an iPhone or iPad, first add Naname to the Home Screen from the Share menu, and open it there.
push-obstacle-unsupported = This browser cannot get Naname’s notifications.
push-obstacle-denied = Notifications are not allowed for this site. You can change that in the browser’s settings.
push-obstacle-host = This site’s host has turned notifications off.
push-obstacle-failed = Notifications could not be set up. Check your connection, then try again.
openings-chosen = The game starts after { $moves }, with { color } to move.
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
ladder-beaten = beaten
ladder-next = Next
ladder-suggested = suggested next
ladder-score = { $won }–{ $lost }
clock-minutes = Minutes each
clock-seconds = Seconds added per move
clock-limits = Up to { $minutes } minutes (0.5 is 30 seconds), plus 0 to { $increment } whole seconds.
bad-clock = The clock “{ $value }” cannot be used. Write minutes + seconds a move, such as 5+3 or 0.5+0: from one second to { $minutes } minutes, plus 0 to { $increment } whole seconds.
think = { opponent-name }’s time per move
think-seconds = { $seconds } s
think-by-clock = By the clock
bad-think = The thinking time “{ $value }” cannot be used. Write a number of seconds from { $min } to { $max }.
home-continue = Continue your game
home-with-device = Two on this device
home-with-friend = A friend, online
home-with-anyone = Anyone online
home-side-first = You go first
home-side-second = You go second
home-side-random = Random side
home-ballot = Ballot
mode = Opponent
mode-computer = Computer
mode-device = Same device
mode-online = Online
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
side-first = First
side-second = Second
side-random = Random
level = Level
clock = Clock (minutes + seconds a move)
clock-none = None
table-top-long = Table-top: sit face to face
start-computer = Play
start-device = Play
start-online = Invite a friend
game-damaged = The saved game is damaged.
pause = Pause
clock-paused = The clock is paused.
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
record-unaided = Won { $won }, drawn { $drawn }, lost { $lost }
record-aided = { $count } with help
record-none = No games yet
puzzle-source-daily = Today’s puzzle
review = Review
share = Share
share-copy = Copy
share-failed = The record could not be written. Check your connection.
link-damaged = The link does not hold a legal game. It may have been cut short.
link-newer = The link was made by a later version of Naname than this one.
close = Close
cancel = Cancel
copied = Copied
remove = Delete
try-again = Try again
loading = Loading…
go-home = Go to the home page
list-separator = ,{ " " }
browser-too-old = This browser is too old for Naname. Please update it to Safari 16.4 (iOS 16.4), Chrome 117, Firefox 121 or later.
settings = Settings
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
tournament-back = Back to the tournament
`;export{e as default};