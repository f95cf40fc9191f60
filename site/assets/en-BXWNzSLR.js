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
nav-endgames = Endgames
endgames = Endgame drills
variant-english = English
variant-russian = Russian
variant-brazilian = Brazilian
variant-international = International
variant-english-full = English checkers
variant-russian-full = Russian draughts
variant-brazilian-full = Brazilian draughts
variant-international-full = International draughts
you = You
offer-draw = Offer draw
resign = Resign
result-draw = Draw
nav-guide = Learn
guide-sentence-gap = { " " }
guide-see-rule = See the rule
offline-ready = Naname is saved on this device, and works offline. Your browser’s menu can add it to the home screen.
offline-pending = Naname is not yet saved on this device for offline use.
offline-unavailable = Naname cannot be saved for offline use at this address or in this browser.
online-name = Your name (optional)
online-searching = Looking for an opponent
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
online-news-begun = Your online game has begun.
online-news-clock = Your clock is running in an online game.
online-news-rematch = Your rematch has begun.
online-news-rematch-offer = Your opponent offers a rematch.
online-to-game = Go to the game
online-copy = Copy link
online-send = Send…
online-qr = QR code of the link
online-loopback = This address works only on this computer. For other devices, start Naname with --listen 0.0.0.0:8080 and open it by this computer’s network address.
online-move-seat = Continue on another device
online-move-seat-how = Open this link on your other device. Keep it to yourself: whoever has it can move for you.
online-opponent = Opponent
clock-days =
    { $days ->
        [0] { $hours } h
       *[other] { $days } d { $hours } h
    }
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
online-offline = You are offline. An online game needs a connection, but you can still play the computer, or a friend on this device.
online-offline-game = You are offline. You can go on playing once you are connected.
online-kept-move = Your move will be sent as soon as possible.
online-kept-resign = Your resignation will be sent as soon as possible.
online-kept-abort = Your request to call the game off will be sent as soon as possible.
online-kept-claim = Your claim will be sent as soon as possible.
online-kept-offer = Your offer will be sent as soon as possible.
online-kept-answer = Your answer will be sent as soon as possible.
online-dropped-move = Your move was not played, because the game had changed before it arrived.
online-dropped-resign = The game had already ended when your resignation arrived.
online-dropped-abort = It was too late to call the game off.
online-dropped-claim = The win could no longer be claimed.
online-dropped-offer = Your offer was dropped, because the game had changed before it arrived.
online-dropped-accept = The offer no longer stood when your answer arrived.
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
push-button = Notify me
push-button-on = Notifications on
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
clock-minutes = Minutes each
clock-seconds = Seconds added per move
clock-limits = Up to { $minutes } minutes (0.5 is 30 seconds), plus 0 to { $increment } whole seconds.
mode-device = Same device
variant = Rules
variant-english-note = Britain, North America. Classic checkers
variant-russian-note = Russia and its neighbours. Kings fly
variant-brazilian-note = Brazil. International rules, small board
variant-international-note = Netherlands, France, West Africa. The big board
variant-english-about = The checkers of Britain and America. Men capture forwards only, kings step one square, and Black starts.
variant-russian-about = Men capture backwards too, and kings fly along whole diagonals. A man can be crowned in mid-jump.
variant-brazilian-about = International rules on the small board: kings fly, and you must take as many pieces as you can.
variant-international-about = Twenty men a side on a hundred squares. Kings fly, and you must take as many pieces as you can.
side = Your side
clock = Clock (minutes + seconds a move)
clock-none = None
more-games = Show more games
page-play-title = Play · Naname
pause = Pause
clock-paused = The clock is paused.
daily = Daily practice
daily-finish = Finish
run = Against the clock
nav-progress = Progress
nav-puzzles = Puzzles
review = Review
share = Share
language-menu = Language
nav = Pages
nav-play = Play
nav-lessons = Lessons
nav-tournaments = Tournaments
menu = Menu
nav-play-note = Your last game, or a new one
nav-tournaments-note = For a club or a class, by link
nav-guide-note = The rules in ten minutes
nav-lessons-note = One idea at a time
nav-puzzles-note = Find the winning move
nav-endgames-note = Turn a lead into a win
nav-analysis-note = Study any game or position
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
tournaments-lead = Show a link or a QR code, and players join with a nickname. Naname pairs them and keeps the standings.
tournaments-yours = Your tournaments
tournament-role-organiser = Organiser
tournament-role-player = Player
tournament-forget = Remove from this list
tournament-forget-question = Remove it from this device?
tournament-forget-live = It will go on, and you will lose your place in it.
tournament-new = New tournament
tournament-name = Name of the tournament
tournament-name-example = Friday club night
tournament-system = System
system-swiss = Swiss
system-swiss-about = A few rounds, against others with like scores. Nobody drops out.
system-round-robin = Round robin
system-round-robin-about = Everyone plays everyone. Best for a small group.
system-arena = Arena
system-arena-about = No rounds: whoever is free plays again, until time is up.
tournament-rounds = Rounds
tournament-rounds-auto = To suit the number of players
tournament-round-count = { $count } rounds
tournament-length = Length
tournament-options = More options
tournament-double = Two games a pairing, with sides swapped
tournament-automatic = Start each next round after { $seconds } seconds
tournament-opening = Games start from
tournament-opening-usual = The usual position
tournament-opening-2 = A two-move ballot
tournament-opening-3 = A three-move ballot
tournament-opening-position = A set position
tournament-fen = The position, as FEN from the analysis board
tournament-no-show = A player who makes no first move loses after
tournament-create = Create the tournament
tournament-tab-title = { $name } · Naname
tournament-missing = Tournament not found
tournament-missing-why = The link may be mistyped or cut short. Ask the organiser for it again.
tournament-offline = You are offline. The page will catch up once you are connected.
tournament-back = Back to the tournament
tournament-double-short = Two games a pairing
tournament-with-ballot = Ballot
tournament-not-started = Not started
tournament-under-way = Under way
tournament-finished = Finished
tournament-round = Round { $round }
tournament-round-of = Round { $round } of { $rounds }
tournament-round-over = After round { $round } of { $rounds }
tournament-ends-in = { $time } left
tournament-last-games = Time is up. The last games are being played.
tournament-next-in = Next round in { $time }
tournament-next-due = The next round starts once it can be paired.
tournament-players = Players
tournament-tab-standings = Standings
tournament-tab-games = Games
tournament-tab-table = Cross-table
tournament-which-round = Round
tournament-in-play = Playing
tournament-bye = Bye
tournament-forfeit = Forfeit
tournament-adjudicated = Ruling
tournament-podium = The top three
tournament-points = { $points } pt
tournament-invite = Invite the players
tournament-invite-how = Send this link, or let them scan the code. Anyone who has it can join or watch.
tournament-watch-how = Anyone with this link can see the standings and the games.
tournament-link = Link to the tournament
tournament-private-link = Private link
tournament-link-dead = That private link no longer works. Ask the organiser for a new one.
tournament-link-other = This device already plays here as someone else. Open that link on another device.
tournament-share = Link and QR code
tournament-wall = All boards
tournament-pdn = Games (PDN)
tournament-csv = Standings (CSV)
tournament-print = Print
wall-scan = Scan to join
wall-full-screen = Full screen
standings-rank = Rank
standings-number = No.
standings-player = Name
standings-points = Points
standings-games = Games
standings-empty = Nobody has joined yet.
standings-scoring = A win is 1 point, and a draw ½. Equal points are ranked by:
standings-scoring-swiss = A win is 1 point and a draw ½, and a bye counts as a win. Equal points are ranked by:
attendance-paused = Away
attendance-removed = Removed
tie-break-buchholz = Buchholz
tie-break-buchholz-short = Bu
tie-break-buchholz-about = Buchholz (Bu): the sum of the opponents’ points.
tie-break-sonneborn_berger = Sonneborn–Berger
tie-break-sonneborn_berger-short = SB
tie-break-sonneborn_berger-about = Sonneborn–Berger (SB): the points of the opponents beaten, and half those of the opponents drawn with.
tie-break-wins = Wins
tie-break-wins-short = W
tie-break-wins-about = Wins (W): the number of games won.
cross-table-round-robin = Each column is the opponent with that number. A result leads to its game.
cross-table-swiss = Each column is a round, with the opponent’s number in brackets. A result leads to its game.
cross-table-arena = Each player’s games in order, with the opponent’s number in brackets. A result leads to its game.
tournament-your-name = Your name
tournament-join = Join the tournament
tournament-joining = Joining…
tournament-lost-place = Joined before, on another device? Ask the organiser for your private link, and keep your points.
tournament-entry-closed = Entry is closed, but you can watch.
player-before-start = You are in. Keep this page open: it takes you to your game when the organiser starts.
player-next-round = Waiting for the next round. This page takes you to your game.
player-last-round = Waiting for the last games to end.
player-arena = Waiting for an opponent to come free.
player-bye = You have no opponent in this round, which counts as a win.
player-rest = You have no game in this round.
player-in-game = Your game is in progress.
player-paused = You are taking a break, and will not be paired.
player-missed = You missed a game, so you will not be paired until you say that you are back.
player-removed = The organiser has removed you from the tournament.
player-final = Your final place is { $rank }. Points: { $points }.
player-pause = Take a break
player-resume = I’m back
organiser = You are the organiser
organiser-too-few = A round needs at least two players.
organiser-present = { $count } players are here.
organiser-plan =
    { $count } players are here, for { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }. Others can join late.
organiser-in-play =
    { $count ->
        [one] 1 game is
       *[other] { $count } games are
    } being played.
organiser-start-round = Start round { $round }
organiser-start-arena = Start the arena
organiser-play-too = Play in it yourself
organiser-manage = Manage
organiser-how = To change a player or a result, press the pencil beside it.
organiser-entry = New players may join
organiser-move = Organise from another device
organiser-move-how = Open this link on your other device, and keep it somewhere safe. Do not show it to the players: whoever has it runs the tournament.
organiser-end = End the tournament
organiser-end-question = End the tournament, with the standings as they are?
organiser-end-in-play = End the tournament? The games in progress will stop, and score nothing.
organiser-end-yes = End it
organiser-pair = Pair by hand
organiser-pair-now = The game starts at once. It replaces a bye in this round.
organiser-pair-next = The two will meet in the next round. The others are paired as usual.
organiser-choose = Choose a player
organiser-nobody-free = Fewer than two players are free just now.
organiser-have-met = These two have already met.
organiser-pair-yes = Pair them
organiser-reserved = Next round: { $first } against { $second }
organiser-unpair = Cancel this pairing
organiser-edit = Edit { $name }
organiser-rename = Rename
organiser-pause = Mark as away
organiser-resume = Bring back
organiser-remove = Remove from the tournament
organiser-remove-question = Remove { $name }? They lose any game in progress. Their earlier results stay.
organiser-remove-yes = Remove
organiser-new-link = New link for a lost device
organiser-new-link-question = Make a new link for { $name }? Their present device will stop working in this tournament.
organiser-new-link-yes = Make the link
organiser-new-link-how = Let { $name } scan this, and nobody else. It gives them their place and any game in progress.
organiser-result = Set the result
organiser-wins = { $name } wins
organiser-no-points = No points for either
organiser-result-ends-game = This game is still being played. Setting a result ends it.
organiser-result-yes = Save the result
tournament-error-entry_closed = The organiser has closed entry.
tournament-error-player_away = One of the two is taking a break, or has been removed.
tournament-error-player_busy = One of the two is still in a game.
tournament-error-round_in_play = A round is still being played.
tournament-error-too_few_players = Everyone here has already met. Bring a player back, pair two by hand, or end the tournament.
tournament-error-tournament_full = The tournament is full.
tournament-error-tournament_over = The tournament is over.
`;export{e as default};