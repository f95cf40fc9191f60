## A hint has three steps: `hint-IDEA`, `hint-piece-IDEA`, and `hint-play` followed by `hint-gain-IDEA`.
## `count` squares are marked. Claim no more than crates/coach/src/idea.rs checks.

hint-play = Play { $move }.

## Tactics. Those that are `deep` come only with best play.

hint-capture = One of your captures wins material. Follow each to its end.
hint-shot = You have a shot: { coach-plan }.
hint-threat = You can win material. Look for a threat that cannot be met.
hint-breakthrough = One of your men can get through to crown.
hint-finish = You can force the win from here.
hint-deep-material = With best play you can win material: { coach-plan }.
hint-deep-breakthrough = With best play, one of your men can get through to crown.
hint-deep-finish = With best play you can win from here.
hint-piece-capture = The piece on { $square } has the capture that comes out ahead.
hint-piece-shot = The piece on { $square } starts the shot. Remember that they must capture.
hint-piece-threat = The piece on { $square } can make a threat that has no answer.
hint-piece-breakthrough = The way to a king begins with the piece on { $square }.
hint-piece-finish = The piece on { $square } begins a line that leaves them no move.
hint-piece-deep = The line that gains begins with the piece on { $square }.
hint-then = { $proof ->
    [proven] You then
   *[deep] With best play, you
}
hint-gain-material = { hint-then } { coach-plan }.
hint-gain-breakthrough = { hint-then } get a king.
hint-gain-finish = { hint-then } win.

## Forcing moves

hint-only_move = You have only one legal move.
hint-piece-only_move = Only the piece on { $square } may move.
hint-gain-only_move = The rules allow no other.
hint-choose_capture = You have a choice of captures. See what follows each.
hint-piece-choose_capture = The capture that leaves you best placed is by the piece on { $square }.
hint-gain-choose_capture = It takes { $taken }, and no other capture leaves you better placed.
hint-defend = They threaten to win material{ $count ->
    [0] { "" }
    [1] , and attack the marked piece
   *[other] , and attack the marked pieces
}. Stop that first.
hint-piece-defend = { $role ->
    [marked] The piece on { $square } is under attack. Moving it stops the threat.
   *[other] The piece on { $square } has a move that stops the threat.
}
hint-gain-defend = After it, they have no quick way to win material.
hint-crown = You can crown a man.
hint-piece-crown = The man on { $square } is one step from the far row.
hint-gain-crown = It makes a king, which can also move backwards.
hint-exchange = You can offer an exchange without losing material.
hint-piece-exchange = The piece on { $square } has a move that makes them capture.
hint-gain-exchange = They must capture, and you lose no material in the end.
hint-simplify = You are ahead, so offer an exchange. With fewer pieces, a lead counts for more.
hint-piece-simplify = { hint-piece-exchange }
hint-gain-simplify = They must capture, and you keep your lead.
hint-careful = At least half of your moves lose material. Find a safe one.
hint-piece-careful = The piece on { $square } has one of the safe moves.
hint-gain-careful = It gives them no quick way to win material.
hint-threaten = You can threaten to win material{ $count ->
    [0] { "" }
    [1] , by attacking the marked piece
   *[other] , by attacking the marked pieces
}.
hint-piece-threaten = The piece on { $square } can set up the threat, and safely.
hint-gain-threaten = It threatens to win material on your next turn.

## Weaknesses

hint-inflict = { $weakness ->
    [trapped_king] You can trap a king.
    [long_diagonal] You can hold the long diagonal with a king.
    [the_move] You can have “the move”, so that they must give way when the pieces meet.
    [open_back_row] Their back row is open. Aim for it.
    [stranded_man] You can leave a man of theirs stranded, with too few defenders.
    [few_safe_moves] You can leave them with far fewer safe moves than you.
    [weak_wing] They have left one wing thin. Outnumber them there.
    [centre] You can have the centre while their pieces are on the edge.
   *[held_man] You can hold their men on the edge.
}
hint-piece-inflict = The piece on { $square } has a safe move that brings this about.
hint-gain-inflict = { $weakness ->
    [trapped_king] A king of theirs then has no safe move.
    [long_diagonal] Your king then has the long diagonal, where it is hard to catch or pass.
    [the_move] You then have “the move”: when the pieces meet, they must give way.
    [open_back_row] Your men can then aim for the gaps in their back row.
    [stranded_man] A man of theirs then has no safe step, and more attackers than defenders.
    [few_safe_moves] They then have far fewer moves that do not lose a piece than you do.
    [weak_wing] You then have more men than they do on their thin wing.
    [centre] You then have more pieces in the centre, and they have more on the edge.
   *[held_man] Each marked man is then lost if it moves.
}
hint-danger = { $weakness ->
    [trapped_king] having a king trapped
    [long_diagonal] leaving them the long diagonal
    [the_move] leaving them “the move”
    [open_back_row] leaving your back row open
    [stranded_man] having a man stranded
    [few_safe_moves] running out of safe moves
    [weak_wing] leaving one wing too thin
    [centre] giving up the centre
   *[held_man] having your men held on the edge
}
hint-avoid = Beware of { hint-danger }. The marks show the danger.
hint-piece-avoid = The piece on { $square } has a safe move that avoids the danger.
hint-gain-avoid = It avoids { hint-danger }.

## Other quiet moves

hint-run = One of your men can run for the far row, where it is marked.
hint-piece-run = The man on { $square } has a short or a clear way to the far row.
hint-gain-run = That man comes a step nearer to being a king.
hint-centre = Bring a piece into the centre, which is marked.
hint-piece-centre = The piece on { $square } can reach the centre safely.
hint-gain-centre = From the centre, a piece is near both sides of the board.
hint-support = Back up { $count ->
    [1] the marked man
   *[other] the marked men
} by putting another right behind.
hint-piece-support = The man on { $square } can step in behind, and safely.
hint-gain-support = A jump over the man in front then cannot land on { $to }.
hint-restrict = You can take safe moves away from them.
hint-piece-restrict = The piece on { $square } has a safe move that cramps them.
hint-gain-restrict = They then have fewer moves that do not lose a piece.
hint-connect = One of your pieces stands alone. Bring it next to a marked one.
hint-piece-connect = The piece on { $square } has none of yours beside it.
hint-gain-connect = It then stands beside a piece that can help to guard it.
hint-advance = Few pieces are left, so head for a king.
hint-piece-advance = No man of yours is further forward than the one on { $square }.
hint-gain-advance = { hint-gain-run }
hint-approach = Bring a king closer to the marked piece.
hint-piece-approach = The king on { $square } can close in safely.
hint-gain-approach = That king is then nearer to their pieces, to attack them.
hint-balance = You have more men on the marked wing. Send one towards the other.
hint-piece-balance = The man on { $square } is on the fuller wing, and can step across safely.
hint-gain-balance = It heads for the wing where you have fewer men.
hint-develop = Bring up { $count ->
    [1] the marked man, which is
   *[other] one of the marked men, which are
} at the rear.
hint-piece-develop = Apart from the back row, no man of yours is further back than { $square }.
hint-gain-develop = It brings a man into play, and leaves your back row as it is.
hint-quiet = No quick gain is in sight. Improve your position.
hint-piece-quiet = The piece on { $square } has the move that looks best further ahead.
hint-gain-quiet = It wins nothing at once, but keeps your best chances.

hint-thinking = Looking for a hint…
