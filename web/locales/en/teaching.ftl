## Arrows and rings on the analysis board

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

## Printing a game

page-print-title = Print · Naname
page-print-description = Print a worksheet of checkers and draughts puzzles with an answer page, or a game with its notes and diagrams.
print-button = Print
print-preview = Preview
print-game = The game with diagrams
print-game-open = Preview and print
print-diagram-here = A diagram of this position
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

## The worksheet

worksheet-name = Worksheet
worksheet-this-position = This position as an exercise
worksheet-add = Add to worksheet
worksheet-replace = Update on worksheet
worksheet-open = Worksheet ({ $count })
worksheet-added = Added as number { $number }.
worksheet-present = It is number { $number } on the worksheet.
worksheet-full = A worksheet holds up to { $count } positions.
worksheet-question = Question or hint
worksheet-answer = Answer
worksheet-answer-until = The moves up to { $move }
worksheet-answer-none = No answer
worksheet-answer-later = You can type a question and an answer on the worksheet’s page.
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
worksheet-puzzles-add = { $count ->
    [one] Add 1 puzzle
   *[other] Add { $count } puzzles
}
worksheet-puzzles-added = { $count ->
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
worksheet-said-removed = { $count ->
    [one] The position is removed.
   *[other] { $count } positions are removed.
}
