## The code for another site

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

## The embedded board

embed-page-title = Board · Naname
embed-open = Open in Naname
embed-new-tab = (in a new tab)
embed-home = Go to Naname
embed-damaged = This board cannot be shown
embed-empty = Its address names no position, game or puzzle.
embed-needs-script = This board needs JavaScript.
embed-wrong = Try another move.
embed-wrong-maybe = It may be playable, but look for the move that the computer found.
embed-again = Start again
