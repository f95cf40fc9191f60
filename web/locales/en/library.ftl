## The library

page-library-title = Library · Naname
page-library-description = Keep your own checkers games and your PDN collections on your device. Search them by player, opening or position, and export them.
library = Library
library-browse = Search the library
library-find-position = Search the library for this position
library-collection = Collection
library-choose = Choose a collection
library-all = All games
library-mine = My games
library-mine-as = My games as { color }
library-pasted = Pasted games
library-mine-empty = Your games appear here once you have played: against the computer, on one device or online.
library-play = Play a game
library-no-collections = Import a PDN file, or drop one here, to keep its games on this device.
library-collection-empty = This collection has no games.
library-collection-gone = That collection is not on this device.
library-not-here = This game is not in the library on this device. To send a game to someone, use the link under “Share”.
library-unavailable = This browser is not letting Naname store collections.
library-not-changed = The browser could not store that change. The library is as it was.
library-event-computer = Against the computer

## A collection

library-rename = Rename
library-rename-yes = Save the name
library-name = Name
library-delete = Delete
library-delete-question = Delete “{ $name }” from the library? Your own analyses of its games stay.
library-said-deleted = “{ $name }” is deleted.
library-removed = { $count ->
    [one] 1 game has been removed.
   *[other] { $count } games have been removed.
}
library-restore = Bring back
library-said-restored = The removed games are back.

## Importing

library-import = Import PDN
library-importing = Importing: { $percent }%, { $count } games from { $name }
library-imported = { $count ->
    [one] 1 game
   *[other] { $count } games
} imported from { $name }.
library-already-here = The library already has that file, as “{ $name }”.
library-file-failed = Stopped at { $name }. { $cause }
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

## Searching

library-filters = More filters
library-filters-used = { $count } in use
library-clear = Clear the search
library-show-all = Show all games
library-any = Any
library-player = Player
library-side = Player’s side
library-side-needs-player = Type a player’s name to search by their side.
library-from = From the date
library-to = To the date
library-bad-date = Write a date as 1994, 1994-08 or 1994-08-31.
library-result-won = The player won
library-result-lost = The player lost
library-opening = Opening
library-position = Position (FEN)
library-only = Show only
library-only-edited = Games that I have edited
library-only-faulty = Games with errors
library-only-duplicates = Duplicates: same moves, players and date
library-only-same-moves = Duplicates: same moves
library-found = { $count } found
library-sort = Order
library-sort-number = As added
library-sort-newest = Newest first
library-sort-oldest = Oldest first
library-sort-white = White’s name
library-sort-black = Black’s name
library-sort-event = Event
library-sort-longest = Longest first
library-sort-shortest = Shortest first
library-has-notes = with notes
library-duplicate = Duplicate

## A selection

library-tick = Select game { $number }
library-untick = Select none
library-export = Export { $count ->
    [one] 1 game
   *[other] { $count } games
}
library-export-ticked = Export { $count } selected
library-exporting = Writing the PDN file…
library-remove = Remove { $count }
library-remove-duplicates = Remove { $count ->
    [one] 1 duplicate
   *[other] { $count } duplicates
}
library-remove-question = Remove { $count ->
    [one] 1 game? You can bring it back.
   *[other] { $count } games? You can bring them back.
}
library-remove-yes = Remove
