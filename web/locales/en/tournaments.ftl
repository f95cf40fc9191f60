page-tournaments-title = Run a checkers tournament · Naname
page-tournaments-description = Swiss, round robin or arena, for a club or a class. Players join by a link or a QR code, with no account.
page-tournament-title = A checkers tournament · Naname
page-tournament-description = Join or follow this tournament. No account, and nothing to install.

## Making one

tournaments-lead = Show a link or a QR code, and players join with a nickname. Naname pairs them and keeps the standings.
tournaments-yours = Your tournaments
tournament-role-organiser = Organiser
tournament-role-player = Player
tournament-forget = Remove from this list
tournament-forget-question = Remove it from this device?
tournament-forget-live = It will go on, and you will lose your place in it.
tournament-new = New tournament
tournament-name = Name of the tournament
tournament-name-example = Friday club night
tournament-system = System
system-swiss = Swiss
system-swiss-about = A few rounds, against others with like scores. Nobody drops out.
system-round-robin = Round robin
system-round-robin-about = Everyone plays everyone. Best for a small group.
system-arena = Arena
system-arena-about = No rounds: whoever is free plays again, until time is up.
tournament-rounds = Rounds
tournament-rounds-auto = To suit the number of players
tournament-round-count = { $count } rounds
tournament-length = Length
tournament-options = More options
tournament-double = Two games a pairing, with sides swapped
tournament-automatic = Start each next round after { $seconds } seconds
tournament-opening = Games start from
tournament-opening-usual = The usual position
tournament-opening-2 = A two-move ballot
tournament-opening-3 = A three-move ballot
tournament-opening-position = A set position
tournament-fen = The position, as FEN from the analysis board
tournament-no-show = A player who makes no first move loses after
tournament-create = Create the tournament

## Its page

tournament-tab-title = { $name } · Naname
tournament-missing = Tournament not found
tournament-missing-why = The link may be mistyped or cut short. Ask the organiser for it again.
tournament-offline = You are offline. The page will catch up once you are connected.
tournament-back = Back to the tournament
tournament-double-short = Two games a pairing
tournament-with-ballot = Ballot
tournament-not-started = Not started
tournament-under-way = Under way
tournament-finished = Finished
tournament-round = Round { $round }
tournament-round-of = Round { $round } of { $rounds }
tournament-round-over = After round { $round } of { $rounds }
tournament-ends-in = { $time } left
tournament-last-games = Time is up. The last games are being played.
tournament-next-in = Next round in { $time }
tournament-next-due = The next round starts once it can be paired.
tournament-players = Players
tournament-tab-standings = Standings
tournament-tab-games = Games
tournament-tab-table = Cross-table
tournament-which-round = Round
tournament-in-play = Playing
tournament-bye = Bye
tournament-forfeit = Forfeit
tournament-adjudicated = Ruling
tournament-podium = The top three
tournament-points = { $points } pt
tournament-invite = Invite the players
tournament-invite-how = Send this link, or let them scan the code. Anyone who has it can join or watch.
tournament-watch-how = Anyone with this link can see the standings and the games.
tournament-link = Link to the tournament
tournament-private-link = Private link
tournament-link-dead = That private link no longer works. Ask the organiser for a new one.
tournament-link-other = This device already plays here as someone else. Open that link on another device.
tournament-share = Link and QR code
tournament-wall = All boards
tournament-pdn = Games (PDN)
tournament-csv = Standings (CSV)
tournament-print = Print
wall-scan = Scan to join
wall-full-screen = Full screen

## Standings

standings-rank = Rank
standings-number = No.
standings-player = Name
standings-points = Points
standings-games = Games
standings-empty = Nobody has joined yet.
standings-scoring = A win is 1 point, and a draw ½. Equal points are ranked by:
standings-scoring-swiss = A win is 1 point and a draw ½, and a bye counts as a win. Equal points are ranked by:
attendance-paused = Away
attendance-removed = Removed
tie-break-buchholz = Buchholz
tie-break-buchholz-short = Bu
tie-break-buchholz-about = Buchholz (Bu): the sum of the opponents’ points.
tie-break-sonneborn_berger = Sonneborn–Berger
tie-break-sonneborn_berger-short = SB
tie-break-sonneborn_berger-about = Sonneborn–Berger (SB): the points of the opponents beaten, and half those of the opponents drawn with.
tie-break-wins = Wins
tie-break-wins-short = W
tie-break-wins-about = Wins (W): the number of games won.
cross-table-round-robin = Each column is the opponent with that number. A result leads to its game.
cross-table-swiss = Each column is a round, with the opponent’s number in brackets. A result leads to its game.
cross-table-arena = Each player’s games in order, with the opponent’s number in brackets. A result leads to its game.

## For a player

tournament-your-name = Your name
tournament-join = Join the tournament
tournament-joining = Joining…
tournament-lost-place = Joined before, on another device? Ask the organiser for your private link, and keep your points.
tournament-entry-closed = Entry is closed, but you can watch.
player-before-start = You are in. Keep this page open: it takes you to your game when the organiser starts.
player-next-round = Waiting for the next round. This page takes you to your game.
player-last-round = Waiting for the last games to end.
player-arena = Waiting for an opponent to come free.
player-bye = You have no opponent in this round, which counts as a win.
player-rest = You have no game in this round.
player-in-game = Your game is in progress.
player-paused = You are taking a break, and will not be paired.
player-missed = You missed a game, so you will not be paired until you say that you are back.
player-removed = The organiser has removed you from the tournament.
player-final = Your final place is { $rank }. Points: { $points }.
player-pause = Take a break
player-resume = I’m back

## For the organiser

organiser = You are the organiser
organiser-too-few = A round needs at least two players.
organiser-present = { $count } players are here.
organiser-plan = { $count } players are here, for { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}. Others can join late.
organiser-in-play = { $count ->
    [one] 1 game is
   *[other] { $count } games are
} being played.
organiser-start-round = Start round { $round }
organiser-start-arena = Start the arena
organiser-play-too = Play in it yourself
organiser-manage = Manage
organiser-how = To change a player or a result, press the pencil beside it.
organiser-entry = New players may join
organiser-move = Organise from another device
organiser-move-how = Open this link on your other device, and keep it somewhere safe. Do not show it to the players: whoever has it runs the tournament.
organiser-end = End the tournament
organiser-end-question = End the tournament, with the standings as they are?
organiser-end-in-play = End the tournament? The games in progress will stop, and score nothing.
organiser-end-yes = End it
organiser-pair = Pair by hand
organiser-pair-now = The game starts at once. It replaces a bye in this round.
organiser-pair-next = The two will meet in the next round. The others are paired as usual.
organiser-choose = Choose a player
organiser-nobody-free = Fewer than two players are free just now.
organiser-have-met = These two have already met.
organiser-pair-yes = Pair them
organiser-reserved = Next round: { $first } against { $second }
organiser-unpair = Cancel this pairing
organiser-edit = Edit { $name }
organiser-rename = Rename
organiser-pause = Mark as away
organiser-resume = Bring back
organiser-remove = Remove from the tournament
organiser-remove-question = Remove { $name }? They lose any game in progress. Their earlier results stay.
organiser-remove-yes = Remove
organiser-new-link = New link for a lost device
organiser-new-link-question = Make a new link for { $name }? Their present device will stop working in this tournament.
organiser-new-link-yes = Make the link
organiser-new-link-how = Let { $name } scan this, and nobody else. It gives them their place and any game in progress.
organiser-result = Set the result
organiser-wins = { $name } wins
organiser-no-points = No points for either
organiser-result-ends-game = This game is still being played. Setting a result ends it.
organiser-result-yes = Save the result

## Refusals

tournament-error-entry_closed = The organiser has closed entry.
tournament-error-player_away = One of the two is taking a break, or has been removed.
tournament-error-player_busy = One of the two is still in a game.
tournament-error-round_in_play = A round is still being played.
tournament-error-too_few_players = Everyone here has already met. Bring a player back, pair two by hand, or end the tournament.
tournament-error-tournament_full = The tournament is full.
tournament-error-tournament_over = The tournament is over.
