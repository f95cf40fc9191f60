page-game-title = A game of checkers · Naname
page-game-description = Join or watch this game. No account, and nothing to install.

## Before the game

online-whom = Play with
online-whom-friend = A friend
online-whom-friend-note = Send them a link
online-whom-anyone = Anyone
online-whom-anyone-note = Random sides
online-name = Your name (optional)
online-anyone = Find an opponent
online-game = Online game
online-against = Online, against { $name }
online-invite = Invite a friend
online-invite-how = Send this link, or let them scan the code. You may close this page: the game stays listed on the home page.
online-waiting = Waiting for your friend to join.
online-waiting-short = Waiting for an opponent.
online-cancel = Cancel the invitation
online-invited = You are invited to a game
online-invited-by = { $name } invites you to a game
online-join = Join the game
online-joining = Joining the game…
online-searching = Looking for an opponent
online-searching-how = The game begins when somebody accepts your challenge. Or accept one of theirs.
online-searching-days = Your challenge stays open for anyone to accept. You may close this page.
online-stranger-rule = There is no clock, but stay for the whole game: if you leave for a while, your opponent may claim the win.
online-computer-meanwhile = Play the computer meanwhile
online-stop-searching = Stop looking
online-cancelled = The invitation was cancelled.
online-expired = Nobody joined in time, so the invitation has expired.
online-search-lapsed = The search stopped while this page was away.
online-first = You play { color } and move first.
online-second = You play { color } and move second.
online-from-position = The game starts from this position.
online-untimed = No clock
online-clock = { $each } each
online-clock-increment = { $each } each, plus { $increment } s a move
online-minutes = { $count } min
online-seconds = { $count } s
online-days = { $count ->
    [one] 1 day a move
   *[other] { $count } days a move
}
pace = Pace
pace-live = In one sitting
pace-days = Over days
pace-how-many = Time for each move
challenges = Open challenges
challenges-online = { $count } online
challenges-none = Nobody else is waiting just now.
challenge-nameless = A visitor
challenge-gone = That challenge has just been taken or withdrawn.
online-missing = Game not found
online-missing-why = The link may be mistyped or cut short. Ask for it again, or start a new game.

## On other pages

online-news-begun = Your online game has begun.
online-news-clock = Your clock is running in an online game.
online-news-rematch = Your rematch has begun.
online-news-rematch-offer = Your opponent offers a rematch.
online-to-game = Go to the game
online-delete-waiting = Delete this game? Nobody will be able to join it.
online-delete-abort = Delete this game? It will be called off for your opponent too.
online-delete-resign = Delete this game? You will resign, and your opponent will win.

## Links

online-game-link = Link to the game
online-seat-link = Private link to your seat
online-copy = Copy link
online-send = Send…
online-qr = QR code of the link
online-loopback = This address works only on this computer. For other devices, start Naname with --listen 0.0.0.0:8080 and open it by this computer’s network address.
online-share = Link
online-share-title = Invite spectators
online-share-how = Anyone with this link can watch the game.
online-move-seat = Continue on another device
online-move-seat-how = Open this link on your other device. Keep it to yourself: whoever has it can move for you.

## During the game

online-begun = The game has begun.
online-opponent = Opponent
online-present = Connected
online-absent = Away
online-watching = You are watching this game.
online-clock-waits = The clocks start once each side has moved. Until then, either of you may call the game off.
online-tab-your-move = ● Your move · { $title }
online-takeback = Take back
online-taken-back = { $count ->
    [1] A move was taken back.
   *[other] Two moves were taken back: the one asked for, and the reply to it.
}
online-draw = Offer draw
online-abort = Call off
online-rematch = Rematch
online-to-rematch = Go to the rematch
online-score = Points against this opponent: { $points }
online-to-tournament = To the tournament
online-first-move-yours = Make your first move within { $time }, or you lose the game.
online-first-move-theirs = You win if they make no move within { $time }.
clock-days = { $days ->
    [0] { $hours } h
   *[other] { $days } d { $hours } h
}
said-days = { color } has { $time }.
reason-no_show = { color } did not make a first move in time.
reason-own-no_show = You did not make your first move in time.
reason-adjudication = The organiser set the result.
online-claim = Claim the win
online-claim-in = Your opponent has left. You can claim the win in { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
}.
online-claim-now = Your opponent has not come back. You can claim the win, or keep waiting.
reason-abandonment = { color } left the game.
reason-aborted = The game was called off, and has no result.
offer-draw-sent = You have offered a draw.
offer-draw-received = Your opponent offers a draw.
offer-takeback-sent = You have asked to take back your move.
offer-takeback-received = Your opponent asks to take back their move.
offer-takeback-two-sent = You have asked to take back your move, and your opponent’s reply with it.
offer-takeback-two-received = Your opponent asks to take back their move and your reply.
offer-rematch-sent = You have offered a rematch.
offer-rematch-received = Your opponent offers a rematch.
offer-accept = Accept
offer-decline = Decline
offer-withdraw = Withdraw
offer-declined = Your opponent declined.
premove-set = { $move } will be played next, if it is legal. Tap the board to cancel.
premove-dropped = { $move } was not played, as it is illegal now or fits several captures. Choose a move.
refusal-premove = That move will not be possible, whatever your opponent plays.

## Phrases

online-say = Say
online-say-title = Say something
online-said = { $name }: { $phrase }
phrase-hello = Hello, good luck!
phrase-nice_move = Nice move!
phrase-oops = Oops!
phrase-one_moment = One moment, please.
phrase-good_game = Good game!
phrase-thanks = Thank you!

## Trouble

online-offline = You are offline. An online game needs a connection, but you can still play the computer, or a friend on this device.
online-offline-game = You are offline. You can go on playing once you are connected.
online-clocks-unknown = The clocks show the last known times, and may still be running.
online-kept-move = Your move will be sent as soon as possible.
online-kept-resign = Your resignation will be sent as soon as possible.
online-kept-abort = Your request to call the game off will be sent as soon as possible.
online-kept-claim = Your claim will be sent as soon as possible.
online-kept-offer = Your offer will be sent as soon as possible.
online-kept-answer = Your answer will be sent as soon as possible.
online-dropped-move = Your move was not played, because the game had changed before it arrived.
online-dropped-resign = The game had already ended when your resignation arrived.
online-dropped-abort = It was too late to call the game off.
online-dropped-claim = The win could no longer be claimed.
online-dropped-offer = Your offer was dropped, because the game had changed before it arrived.
online-dropped-accept = The offer no longer stood when your answer arrived.
online-reconnecting = No connection. Reconnecting…
online-reconnected = Connected again.
online-error = The server refused that ({ $code }).
online-error-bad_fen = A game cannot start from this position, as it is already over.
online-error-game_full = Someone else has taken the seat. You can watch.
online-error-game_over = The game is already over.
online-error-no_such_game = Game not found.
online-error-not_allowed = That is not possible now.
online-error-rate_limited = Too many requests have come from your network. Wait a moment, then try again.
online-error-taken_back = A move was taken back before yours arrived. Choose your move again.
online-error-unavailable = The server cannot save games just now. Clocks are stopped until it can.
online-error-unreachable = The server cannot be reached. Check your connection, then try again.
online-error-wrong_token = That link does not lead to a seat in this game.
online-error-bad_name = That name cannot be used. It must have a visible character, and not be too long.
online-error-no_room = The server has no room for more copies. Export your data instead.

## Notifications

push = Notifications
push-button = Notify me
push-button-on = Notifications on
push-switch = Notify me on this device
push-about = While you are away, Naname can tell you of your move, of a friend who has joined, and of a new round.
push-preparing = Setting up. The first time, this can take a minute.
push-badge = The badge at the top of every page still shows when it is your move.
push-obstacle-insecure = Notifications need a site whose address begins with https.
push-obstacle-install = On an iPhone or iPad, first add Naname to the Home Screen from the Share menu, and open it there.
push-obstacle-unsupported = This browser cannot get Naname’s notifications.
push-obstacle-denied = Notifications are not allowed for this site. You can change that in the browser’s settings.
push-obstacle-host = This site’s host has turned notifications off.
push-obstacle-failed = Notifications could not be set up. Check your connection, then try again.
notification-joined = Your game has begun
notification-move = Your move
notification-round = Your tournament game has begun
notification-ended = Your game has ended
