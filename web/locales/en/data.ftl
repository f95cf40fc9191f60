## When storage fails

storage-unwritable = This browser is not letting Naname save. You can play, but a reload will lose the game.
storage-damaged = Something saved on this device could not be read, and was skipped.
storage-full = This browser has no room left, so a reload will lose what is new. Export your data in Settings, and delete some old games.
storage-newer = A newer version of Naname saved some of your data. It is safe. To use it, close Naname’s tabs, then open it again.
storage-file = This browser could not keep the open file. After a reload you will have to open it again.

## Export and import

data = Your data
data-about = Your games, analyses, progress and settings are kept on this device. Export them as one file, for safety or for another device. Importing adds to what is here. PDN collections are exported from the library.
data-private = Keep the file to yourself: whoever has it can take your seat in your online games.
data-export = Export data
data-import = Import data
data-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
data-analyses = { $count ->
    [one] 1 analysis
   *[other] { $count } analyses
}
data-seats = { $count ->
    [one] 1 online game
   *[other] { $count } online games
}
data-tournaments = { $count ->
    [one] 1 tournament
   *[other] { $count } tournaments
}
data-progress = progress
data-settings = settings
data-exported = Exported: { $what }.
data-exported-nothing = The file is empty: nothing has been saved yet.
data-left-out = { $count ->
    [one] One damaged item was
   *[other] { $count } damaged items were
} left out.
data-imported = Imported: { $what }.
data-imported-nothing = The file holds nothing new.
data-unsaved = { $count ->
    [one] One item
   *[other] { $count } items
} could not be saved on this device. Keep the file.
data-refused-foreign = This file was not exported from Naname. To open a PDN file, use the analysis board.
data-refused-damaged = The file is damaged, or was cut short.
data-refused-huge = The file is too large to be Naname’s data. The limit is { $megabytes } MB.
data-refused-newer = The file is from a newer version of Naname. Import it once this site has been updated.
data-refused-unreadable = The file could not be read.
data-unchanged = Nothing was changed.

## Erasing

data-erase = Erase everything
data-erase-question = Erase everything?
data-erase-about = All your games, collections, analyses, progress and settings will be erased from this device, and you will lose your seats in online games and your places in tournaments. Only an exported file can bring them back.
data-erase-online = { $count ->
    [one] Your unfinished online game will go on without you, and you may lose it. To end it now, delete it on the home page first.
   *[other] Your { $count } unfinished online games will go on without you, and you may lose them. To end them now, delete them on the home page first.
}
data-erase-copy = The copy on the server will be deleted too. Your other devices keep what they have.
data-erase-confirm = Erase
data-erased = Everything has been erased
data-partly = Some data may be left
data-partly-about = The browser did not let Naname erase all of it. Clear this site’s data in the browser’s settings.

## The copy on the server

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
