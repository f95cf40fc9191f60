## The analysis board

page-analysis-title = Analysis board · Naname
page-analysis-description = Open PDN files, study variations with an engine, set up positions and share diagrams, in eight kinds of checkers.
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
analysis-from-review = Continue in analysis
keys-analysis = On the analysis board, the up and down arrows change variation, Delete removes a move, and Ctrl+Z undoes.

## The moves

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

## The engine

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

## Opening something

analysis-paste = Paste a game (PDN), a position (FEN) or a link
analysis-read = Load
analysis-choose-file = Choose a file
analysis-open-file = Open a file
analysis-drop = Drop to open
analysis-new = New board
analysis-recent = On this device
analysis-edited = edited
analysis-plies = { $count ->
    [one] 1 move
   *[other] { $count } half-moves
}
analysis-remove = Delete { $name }
analysis-remove-question = Delete this analysis?
analysis-said-opened = The game is on the board.
analysis-said-game = Game { $number } is on the board.
analysis-other-link = That link does not hold a game. Open it, and copy the link or the PDN that its page offers for sharing.

## The games of a collection

analysis-games-empty = Choose your own games or a collection, or open a PDN file.
analysis-games = { $count ->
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
analysis-explorer-list = List the { $count ->
    [one] game
   *[other] { $count } games
} with this position

## What the reader says of a game

analysis-this-game = This game
analysis-findings = How the record was read
analysis-read-in-part = { $game } has an error, and is shown as far as it can be read.
analysis-not-read = { $game } cannot be read.
analysis-assumed = The rules are not stated. Assumed:
analysis-read-as = Read it all the same as:
analysis-unread = The text that was not read
analysis-export-fault = The original record has an error, and is given only as far as it could be read.
analysis-export-unread = Not read: { $text }
analysis-warnings = { $count ->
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

## The position editor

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
