## For `naname review`, which also uses the messages of the review page.

cli-review-heading = { $mark } ({ $before }% to { $after }%).
cli-review-ending = { review-ending-changed }.

## For the previews of links in chat apps, which the server writes.

cli-preview-side = { $side ->
        [white] White
       *[black] Black
    }
cli-preview-puzzle = { $turn } to play: can you find the best move?
cli-preview-puzzle-about = A puzzle in { $variant }. Solve it on the board, with no account and nothing to install.
cli-preview-position = A position in { $variant }: { $turn } to play
cli-preview-position-about = Try out moves on the board, with an engine to help.
cli-preview-start-about = Play on from here, with no account and nothing to install.
cli-preview-moves = A game of { $variant }
cli-preview-moves-about = Replay it move by move, and see where it was won and lost.
cli-preview-invited = You are invited to a game of { $variant }
cli-preview-invited-by = { $host } invites you to a game of { $variant }
cli-preview-invited-about = { $clock }. You play { $free }. No account, and nothing to install.
cli-preview-players = { $first } vs { $second } · { $variant }
cli-preview-playing = Watch the game as it is played. { $clock }.
cli-preview-won = { $winner } won. { $clock }.
cli-preview-drawn = The game was drawn. { $clock }.
cli-preview-aborted = This game was called off.
cli-preview-untimed = No clock
cli-preview-minutes = { $count } min
cli-preview-seconds = { $count } s
cli-preview-clock = { $increment ->
        [0] { $each } each
       *[other] { $each } each, plus { $increment } s a move
    }
cli-preview-days = { $count ->
        [one] 1 day a move
       *[other] { $count } days a move
    }
cli-preview-tournament = { $name } · a tournament of { $variant }
cli-preview-tournament-open = Join with a nickname. No account, and nothing to install.
cli-preview-tournament-closed = See the standings and the games.
