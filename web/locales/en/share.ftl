## Taking a game or a position elsewhere

analyse = Analyse
share = Share
share-game = Save or share
share-form = Format
share-form-link = Link
share-form-pdn = PDN
share-form-picture = Picture
share-form-embed = Embed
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
