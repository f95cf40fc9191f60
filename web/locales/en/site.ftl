## Every page

# What this language calls itself. A new language needs this message, and no other.
language-name = English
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
games-to-move = Your move in { $count ->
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
list-separator = ,{" "}
needs-script = Playing needs JavaScript. Please turn it on for this site.
load-failed = Part of the page did not load. Check your connection, then reload.
browser-too-old = This browser is too old for Naname. Please update it to Safari 16.4 (iOS 16.4), Chrome 117, Firefox 121 or later.
browser-no-webassembly = Naname needs WebAssembly, which is turned off in this browser. On an iPhone or a Mac, Lockdown Mode does that: turn it off for this site.

## Settings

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

## Addresses that lead nowhere

page-404-title = Page not found · Naname
page-404-description = There is no page at this address.
missing-title = Page not found
missing-text = There is no page at this address. The link may be mistyped or cut short.
bad-address = This link cannot be opened
bad-opening = The opening in this link cannot be played from the starting position.
bad-choice = “{ $value }” is not a value of “{ $name }”. It can be: { $known }.
fen-turn = The position (FEN) must begin with the side to move, W or B, as in B:W21-32:B1-12.
fen-list = In the position (FEN), “{ $subject }” is not a list of pieces. A list begins with W or B.
fen-missing_list = The position (FEN) has no list of { color }’s pieces, which begins with { $color ->
    [white] W
   *[black] B
}.
fen-repeated_list = The position (FEN) lists { color }’s pieces twice: two lists begin with { $color ->
    [white] W
   *[black] B
}.
fen-no_such_square = The position (FEN) names “{ $subject }”, which is not a square of this board.
fen-light_square = The position (FEN) has a piece on { $subject }, a light square. Only the dark squares are used.
fen-range = In the position (FEN), “{ $subject }” is not a range of squares. Write the lower number first, as in 31-50.
fen-repeated_square = The position (FEN) lists square { $subject } twice.
fen-setup = The pieces in the position (FEN) cannot stand together on this board.
fen-crowned = A man cannot stand on its crowning row, so it was made a king: { $squares }.
