nav-openings = Openings
page-openings-title = Checkers and draughts openings, with a trainer · Naname
page-openings-description = The named openings of checkers and draughts, and all 156 three-move ballots. See how hard each is and its main line, play it, and learn it by heart.

## The lists

openings-list = List
openings-list-named = Named
openings-list-3 = 3-move ballots
openings-list-2 = 2-move ballots
openings-list-book = First moves
openings-by-engine = Hardness is by the engine’s measure.
openings-about-named = The openings that have names. { openings-by-engine }
openings-about-3 = Tournaments draw one of these by lot. { openings-by-engine }
openings-about-2 = The older and milder ballots. { openings-by-engine }
openings-about-book = Each first move with its three best replies, best first. { openings-by-engine }
openings-search = Search by name or move
openings-filter = Hardness
openings-filter-any = Any hardness
openings-filter-even = Even
openings-filter-side = Harder for { color }
openings-order = Order
openings-order-usual = Usual order
openings-order-name = By name
openings-order-hardest = Hardest first
openings-order-easiest = Most even first
openings-found = { $count ->
    [0] No opening in this list matches.
    [one] One opening
   *[other] { $count } openings
}
openings-grade-even = Even
openings-grade-slight = A little harder for { color }
openings-grade-hard = Hard for { color }
openings-grade-severe = Very hard for { color }

## An opening

openings-title = { $title } · Openings · Naname
openings-all = All openings
openings-measure = By the engine’s measure: a gap of { $men } men.
openings-main-line = Main line
openings-ahead = Main line: { $moves }
openings-line-end = The book’s line ends here.
openings-alternatives = The book’s moves here
openings-play = Play it
openings-chosen = The game starts after { $moves }, with { color } to move.

## Choosing lines to learn

openings-train = Train
openings-train-title = Learn it by heart
openings-length = Length
openings-own-moves = { $count ->
    [one] One move of yours
   *[other] { $count } moves of yours
}
openings-scope = Moves
openings-scope-line = This line
openings-scope-tree = All variations
openings-line-title = Name (optional)
openings-line-count = { $count } lines
openings-nothing-to-train = This side has no move to learn here.
openings-train-start = Add and start
openings-too-many = You can keep { $most } lines, and these would make more. Remove some first.
openings-not-saved = The lines could not be saved, because this browser’s storage is full or blocked.

## The player's lines

openings-lines = Your lines
openings-own-line = From your analysis
openings-no-lines-note = Learn openings by heart
openings-no-lines = You have no lines yet. Press Train on an opening, or on the analysis board for moves of your own. You then play them from memory, and they come back before you forget them.
openings-none-due = Nothing is due just now.
openings-due = { $count ->
    [one] One line is due.
   *[other] { $count } lines are due.
}
openings-train-due = Practise your openings
openings-add = Choose an opening
openings-state-new = New
openings-state-due = Due
openings-state-later = Due { $when }
openings-more-lines = Show more lines
openings-damaged = A damaged line
openings-remove = Remove
openings-remove-line = Remove { $title }
openings-remove-question = Remove “{ $title }” from your lines?
openings-removed = The line was removed.

## The trainer

openings-left = { $count } left
openings-recall = Play { color }’s moves from memory
openings-progress = Your move { $number } of { $total }.
openings-reveal = Show the move
openings-answer = Follow the arrow
openings-wrong = { $move } is not the move
openings-correction = The line goes on with { $move }. Play it now.
openings-elsewhere = { $move } is right too
openings-elsewhere-detail = It is in another of your lines. In this one, the piece on { $square } moves.
openings-known = You knew it
openings-known-detail = This line comes back { $when }.
openings-missed = That is the whole line
openings-missed-detail = It will come again, until you play it without help.
openings-next = Next line
openings-go-on = Go on: { $count } more due
openings-finish = Finish
