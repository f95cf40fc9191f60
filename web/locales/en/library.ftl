## The library

page-library-title = Library · Naname
page-library-description = Keep your own checkers games and your PDN collections on your device. Search them by player, opening or position, and export them.
library = Library
