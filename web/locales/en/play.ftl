## The home page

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
variant-english-note = Britain, North America. Classic checkers
variant-russian-note = Russia and its neighbours. Kings fly
variant-brazilian-note = Brazil. Kings fly, and you take the most
variant-international-note = Netherlands, France, West Africa. The big board
variant-english-about = The checkers of Britain and America. Men capture forwards only, kings step one square, and Black starts.
variant-russian-about = Men capture backwards too, and kings fly along whole diagonals. A man can be crowned in mid-jump.
variant-brazilian-about = International rules on the small board: kings fly, and you must take as many pieces as you can.
variant-international-about = Twenty men a side on a hundred squares. Kings fly, and you must take as many pieces as you can.
side = Your side
side-first = First
side-second = Second
side-random = Random
level = Level
level-named = { $level } · { $level ->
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

## Games on this device

page-play-title = Play · Naname
page-play-description = Play checkers against the computer, at ten levels, or against a friend on the same device.
game-not-here = That game is not on this device. Games against the computer or on one device stay in the browser where they were played.
game-damaged = The saved game is damaged.
computer-level = Computer, level { $level }
computer-thinking = The computer is thinking…
hint = Hint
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
