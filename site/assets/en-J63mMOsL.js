var e=`page-analysis-title = Analysis board · Naname
page-analysis-description = Open PDN files, study variations with an engine, set up positions and share diagrams, in four kinds of checkers.
nav-analysis = Analysis
analysis = Analysis board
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
color =
    { $color ->
        [white] White
       *[black] Black
    }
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
refusal-man_moves_backwards = Men do not move backwards; only kings do.
refusal-man_captures_backwards = In English checkers, men do not capture backwards.
refusal-man_too_far = A man steps one square, or jumps a piece right next to it.
refusal-king_does_not_fly = English kings do not fly: they step one square, or jump a piece next to them.
refusal-jumps_own_piece = You cannot jump your own piece.
refusal-jumps_two_pieces = You cannot jump two pieces in one hop.
refusal-jumps_twice = A jumped piece stays until the move ends, and cannot be jumped again.
refusal-must_land_to_continue = The king must land on a square from which it can capture again.
refusal-crowning_ends_move = In English checkers, being crowned ends the move.
refusal-nothing_to_jump = A move can only go on by jumping another piece.
refusal-no_such_capture = No capture goes that way.
refusal-malformed_move = Write a move as its start and end squares, like { $example }.
refusal-no_such_square = That is not a square of this board; moves look like { $example }.
storage-unwritable = This browser is not letting Naname save. You can play, but a reload will lose the game.
storage-damaged = Something saved on this device could not be read, and was skipped.
storage-full = This browser has no room left for Naname. You can play, but a reload will lose what is new. Export your data in Settings, and delete some old games.
storage-newer = Some of your data was saved by a newer version of Naname. It is safe, but this page cannot use or change it. Close Naname’s tabs, then open it again.
storage-file = This browser could not keep the open file. After a reload you will have to open it again.
data = Your data
data-about = Your games, analyses, progress and settings are kept only on this device. Export them as one file, for safety or for another device. Importing adds to what is here.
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
data-erase-about = All your games, analyses, progress and settings will be erased from this device, and you will lose your seats in online games. Only an exported file can bring them back.
data-erase-confirm = Erase
data-erased = Everything has been erased
data-partly = Some data may be left
data-partly-about = The browser did not let Naname erase all of it. Clear this site’s data in the browser’s settings.
nav-endgames = Endgames
page-endgames-title = Checkers endgame drills against perfect play · Naname
page-endgames-description = Learn First Position, Petrov’s triangle and the other basic endings of checkers and draughts, then play them from fresh positions against an opponent that never errs.
endgames = Endgame drills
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
engine-obstacle-downloading = The computer is still downloading its data for these rules…
engine-obstacle-weights = The computer’s data for these rules could not be downloaded. Naname will keep trying.
engine-obstacle-damaged = The computer’s data for these rules arrived damaged. Naname will download it again.
engine-obstacle-loading = The computer could not be loaded. Naname will keep trying.
engine-obstacle-tables = The endgame tables could not be loaded. Naname will keep trying.
engine-obstacle-crashed = The computer stopped unexpectedly. The device may be short of memory.
engine-obstacle-simd = The computer needs WebAssembly SIMD, which this browser lacks. Update the browser; on an iPhone, to iOS 16.4 or later. Games between people work without it.
engine-no-move = The computer cannot move now.
engine-no-hint = A hint cannot be given now.
engine-no-check = This move cannot be checked now.
engine-no-draw-answer = The computer cannot answer your offer now.
engine-lower-level = Play on at level { $level }
engine-two-players = Play a friend on this device
variant-english = English
variant-russian = Russian
variant-brazilian = Brazilian
variant-international = International
variant-english-full = English checkers
variant-russian-full = Russian draughts
variant-brazilian-full = Brazilian draughts
variant-international-full = International draughts
game-heading = Black: { $black }. White: { $white }.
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
how-to-move = Tap a piece and then a square, or drag it.
looking-back = You are looking at an earlier position.
said-rules = { $rules }.
said-side = You are { color }.
said-ply = Position after: { $move }
said-start = The starting position.
said-time =
    { color } has { $minutes ->
        [0] { "" }
        [one] 1 minute{ " " }
       *[other] { $minutes } minutes{ " " }
    }{ $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    } left.
in-words = The position in words
back-to-game = Back to the game
step-first = Go to the start
step-back = One move back
step-forward = One move forward
step-last = Go to the latest move
flip = Flip the board
new-game = New game
offer-draw = Offer draw
resign = Resign
resign-question = Resign this game?
resign-confirm = Yes, resign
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
draw-in =
    Draw in { $moves ->
        [one] 1 move each
       *[other] { $moves } moves each
    }. The rule: { $rule }.
draw-repeating = This position has now come up twice. A third time is a draw.
draw-rule-repetition = the same position three times
draw-rule-king_moves = { $moves } moves each with no capture and no man moved
draw-rule-lone_king_vs_two = a lone king holds out for { $moves } moves against one or two pieces
draw-rule-lone_king_vs_three = a lone king holds out for { $moves } moves against three pieces
draw-rule-lone_king_vs_three_kings = a lone king holds out for { $moves } moves against three or more kings
draw-rule-long_diagonal = a lone king holds the long diagonal for { $moves } moves against three pieces
draw-rule-four_or_five_pieces = { $moves } moves each with four or five pieces left, and no capture or crowning
draw-rule-six_or_seven_pieces = { $moves } moves each with six or seven pieces left, and no capture or crowning
nav-guide = Learn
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
ballot = Opening ballot
ballot-about = Draw the first moves by lot, as tournaments do.
ballot-none = None
ballot-2 = Two moves
ballot-3 = Three moves
ballot-english-only = Ballots are for English checkers from the usual starting position.
offline-ready = Naname is saved on this device, and works offline. Your browser’s menu can add it to the home screen.
offline-pending = Naname is not yet saved on this device for offline use.
offline-unavailable = Naname cannot be saved for offline use at this address or in this browser.
page-game-title = A game of checkers · Naname
page-game-description = Join or watch this game. No account, and nothing to install.
online-whom = Play with
online-whom-friend = A friend
online-whom-friend-note = Send them a link
online-whom-anyone = Anyone
online-whom-anyone-note = Random sides
online-name = Your name (optional)
online-anyone = Find an opponent
online-game = Online game
online-against = Online, against { $name }
online-invite = Invite a friend
online-invite-how = Send this link, or let them scan the code. You may close this page: the game stays listed on the home page.
online-waiting = Waiting for your friend to join.
online-waiting-short = Waiting for an opponent.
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
online-untimed = No clock
online-clock = { $each } each
online-clock-increment = { $each } each, plus { $increment } s a move
online-minutes = { $count } min
online-seconds = { $count } s
online-missing = Game not found
online-missing-why = The link may be mistyped or cut short. Ask for it again, or start a new game.
online-news-begun = Your online game has begun.
online-news-clock = Your clock is running in an online game.
online-news-rematch = Your rematch has begun.
online-news-rematch-offer = Your opponent offers a rematch.
online-to-game = Go to the game
online-delete-waiting = Delete this game? Nobody will be able to join it.
online-delete-abort = Delete this game? It will be called off for your opponent too.
online-delete-resign = Delete this game? You will resign, and your opponent will win.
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
online-opponent = Opponent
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
reason-abandonment = { color } left the game.
reason-aborted = The game was called off before both sides had moved.
offer-draw-sent = You have offered a draw.
offer-draw-received = Your opponent offers a draw.
offer-takeback-sent = You have asked to take back your move.
offer-takeback-received = Your opponent asks to take back their move.
offer-takeback-two-sent = You have asked to take back your move, and your opponent’s reply with it.
offer-takeback-two-received = Your opponent asks to take back their move. Your reply would be taken back too.
offer-rematch-sent = You have offered a rematch.
offer-rematch-received = Your opponent offers a rematch.
offer-accept = Accept
offer-decline = Decline
offer-withdraw = Withdraw
offer-declined = Your opponent declined.
premove-set = { $move } will be played next, if it is legal. Tap the board to cancel.
premove-dropped = { $move } was not played, as it is illegal now or fits several captures. Choose a move.
refusal-premove = That move will not be possible, whatever your opponent plays.
online-say = Say
online-say-title = Say something
online-said = { $name }: { $phrase }
phrase-hello = Hello, good luck!
phrase-nice_move = Nice move!
phrase-oops = Oops!
phrase-one_moment = One moment, please.
phrase-good_game = Good game!
phrase-thanks = Thank you!
online-offline = You are offline. An online game needs a connection, but you can still play the computer, or a friend on this device.
online-offline-game = You are offline. You can go on playing once you are connected.
online-clocks-unknown = The clocks show the last known times, and may still be running.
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
online-reconnected = Connected again.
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
page-home-title = Naname: play and learn checkers
page-home-description = Play English, Russian, Brazilian and International draughts against the computer or a friend. Free, with no account and nothing to install.
home-title = Play checkers, right now
home-lead = Four kinds of draughts. No account, nothing to install.
home-from-position = The game will start from this position.
mode = Opponent
mode-computer = Computer
mode-device = Same device
mode-online = Online
variant = Rules
variant-english-note = Classic checkers, 8×8
variant-russian-note = Flying kings, 8×8
variant-brazilian-note = Take the most, 8×8
variant-international-note = The big board, 10×10
variant-english-about = The checkers of Britain and America. Men capture forwards only, kings step one square, and Black starts.
variant-russian-about = Men capture backwards too, and kings fly along whole diagonals. A man can be crowned in mid-jump.
variant-brazilian-about = International rules on the small board: kings fly, and you must take as many pieces as you can.
variant-international-about = Twenty men a side on a hundred squares. Kings fly, and you must take as many pieces as you can.
side = Your side
side-first = First
side-second = Second
side-random = Random
level = Level
level-named =
    { $level } · { $level ->
        [1] Just learnt the rules
        [2] Beginner
        [3] Easy
        [4] Casual
        [5] Steady
        [6] Tricky
        [7] Strong
        [8] Very strong
        [9] Formidable
       *[10] Full strength
    }
clock = Clock (minutes + seconds a move)
clock-none = None
table-top-long = Table-top: sit face to face
start-computer = Play
start-device = Play
start-online = Invite a friend
your-games = Your games
more-games = Show more games
remove-game = Delete this game
remove-game-question = Delete this game from this device?
page-play-title = Play · Naname
page-play-description = Play checkers against the computer, at ten levels, or against a friend on the same device.
game-not-here = That game is not on this device. Games against the computer or on one device stay in the browser where they were played.
game-damaged = The saved game is damaged.
computer-level = Computer, level { $level }
computer-thinking = The computer is thinking…
hint = Hint
hint-move = Hint: try { $move }.
undo = Undo
said-undone = The move was taken back.
draw-declined = The computer would rather play on.
agree-draw = Draw
agree-draw-question = Do you both agree to a draw?
agree-draw-confirm = Agree a draw
resign-who = Who resigns?
resign-color = { color } resigns
table-top = Table-top
pause = Pause
clock-paused = The clock is paused.
play-again = Play again
nav-puzzles = Puzzles
page-puzzles-title = Puzzles · Naname
page-puzzles-description = Ten thousand checkers and draughts puzzles, from a first two-for-one to long combinations, chosen to suit you.
puzzle-source-rated = Puzzle
puzzle-source-daily = Today’s puzzle
puzzle-source-queue = Retry
puzzle-source-link = Shared puzzle
puzzle-source-missed = Missed shot
puzzle-rating = Rating
puzzle-said-reset = The board is back to where it was before your move.
puzzle-said-rating = Your rating is now { $rating }.
puzzle-link = Link to this puzzle
puzzle-link-damaged = The link does not hold a puzzle. It may have been cut short.
puzzle-link-newer = The link was made by a newer version of Naname.
puzzle-failed = The puzzles could not be loaded
puzzle-failed-why = Check your connection, then try again.
puzzle-empty = Nothing to try again
puzzle-empty-why = Puzzles that you fail wait here until you solve them. So do the shots that you missed in games that you have reviewed.
puzzle-to-rated = Solve new puzzles
puzzle-from-review = Practise the shots you missed
puzzle-turn = You are { color }.
puzzle-task = Only one move wins. Find it.
puzzle-task-capture = You must capture, and only one way wins.
puzzle-task-missed = This shot was missed in a game. Find it now.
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
practice = Practice
practice-endgames = Win and hold the basic endings against perfect play.
practice-puzzles = Find the winning shot, from two for one to long combinations.
practice-daily = A new one every day, the same for everybody.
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
coach-toggle = Warn me before I lose material
coach-warning = Careful! { $reason }
coach-take-back = Take it back
coach-show = Show me
coach-play-anyway = Play it anyway
hint-ask-piece = Next hint
hint-ask-move = Show move
hint-piece = Look at the piece on { $square }.
hint-only_move = You have only one legal move.
hint-capture = One of your captures wins material. Follow each to its end.
hint-shot = You have a shot: { coach-plan }.
hint-threat = You can win material. Look for a threat that cannot be met.
hint-breakthrough = One of your men can get through to crown.
hint-finish = You can force the win from here.
hint-choose_capture = You have a choice of captures. See what follows each.
hint-defend = They threaten to win material. Stop that first.
hint-crown = You can crown a man.
hint-exchange = Offer an exchange.
hint-careful = At least half of your moves lose material. Find a safe one.
hint-quiet = No quick gain is in sight. Improve your position.
page-review-title = Review · Naname
page-review-description = See where a game of checkers was won and lost, and why, on your own device.
review = Review
review-game = Review the game
review-nothing = There is no game to review
review-nothing-why = Finish a game and choose “Review the game”, or open one on the analysis board and choose “Review”.
review-progress = Reviewing: { $done } of { $total } moves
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
review-show-best = Best line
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
analyse = Analyse
share = Share
share-game = Save or share
share-form = Format
share-form-link = Link
share-form-pdn = PDN
share-form-picture = Picture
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
language-name = English
language-menu = Language
nav = Pages
nav-play = Play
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
browser-no-webassembly = Naname needs WebAssembly, which is turned off in this browser. On an iPhone or a Mac, Lockdown Mode does that: turn it off for this site.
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
page-404-title = Page not found · Naname
page-404-description = There is no page at this address.
missing-title = Page not found
missing-text = There is no page at this address. The link may be mistyped or cut short.
bad-address = This link cannot be opened
bad-choice = “{ $value }” is not a value of “{ $name }”. It can be: { $known }.
fen-turn = The position (FEN) must begin with the side to move, W or B, as in B:W21-32:B1-12.
fen-list = In the position (FEN), “{ $subject }” is not a list of pieces. A list begins with W or B.
fen-missing_list = The position (FEN) has no list of { color }’s pieces.
fen-repeated_list = The position (FEN) lists { color }’s pieces twice.
fen-no_such_square = The position (FEN) names “{ $subject }”, which is not a square of this board.
fen-light_square = The position (FEN) has a piece on { $subject }, a light square. Only the dark squares are used.
fen-range = In the position (FEN), “{ $subject }” is not a range of squares. Write the lower number first, as in 31-50.
fen-repeated_square = The position (FEN) lists square { $subject } twice.
fen-setup = The pieces in the position (FEN) cannot stand together on this board.
fen-crowned = A man cannot stand on its crowning row, so it was made a king: { $squares }.
`;export{e as default};