## What a tactic comes to. `who` is you, they, white or black; `given` and `taken` are counts in words.

coach-count = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
   *[other] { $count }
}
coach-who = { $who ->
        [you] You
        [they] They
        [white] White
       *[black] Black
    }
    .within = { $who ->
        [you] you
        [they] they
       *[other] { coach-who }
    }
    .opponent = { $who ->
        [you] your opponent
        [they] you
        [white] Black
       *[black] White
    }
    .own = { $who ->
        [you] your
        [they] their
       *[other] { coach-who }’s
    }
    .be = { $who ->
        [you] are
        [they] are
       *[other] is
    }
    .give = { $who ->
        [you] give
        [they] give
       *[other] gives
    }
    .take = { $who ->
        [you] take
        [they] take
       *[other] takes
    }
coach-trade = { coach-who.within } { $gives ->
    [0] { coach-who.take } { $taken } for nothing
   *[other] { $takes ->
        [0] { coach-who.give } { $given }
       *[other] { coach-who.give } { $given } and { coach-who.take } { $taken }
    }
}
coach-plan = { $gives ->
    [0] take { $taken } for nothing
   *[other] give { $given } and take { $taken }
}

## Reasons

coach-allows-capture = This loses material: { coach-trade }.
coach-allows-shot = This allows a shot: { coach-trade }.
coach-allows-threat = After this, material cannot be saved: { coach-trade }.
coach-allows-breakthrough = This lets a man through to crown.
coach-allows-finish = This loses the game by force.
coach-misses-capture = { coach-who } had a better capture here: { coach-plan }.
coach-misses-shot = { coach-who } had a shot here: { coach-plan }.
coach-misses-threat = { coach-who } had a way to win material here: { coach-plan }.
coach-misses-breakthrough = { coach-who } had a way through to crown here.
coach-misses-finish = { coach-who } had a forced win here.
coach-allows-deep-material = With best play, this loses material: { coach-trade }.
coach-allows-deep-breakthrough = With best play, this lets a man through to crown.
coach-allows-deep-finish = With best play, this loses the game.
coach-misses-deep-material = { coach-who } could have won material with best play: { coach-plan }.
coach-misses-deep-breakthrough = { coach-who } could have crowned a man with best play.
coach-misses-deep-finish = { coach-who } could have won the game with best play.
coach-on-the-way = On the way { coach-trade }.
coach-takes-kings = { $kings ->
    [1] That includes a king.
   *[other] That includes { $kings } kings.
}
coach-crowns = It also brings a new king.
coach-wins = That ends the game.
coach-draws = This draws the game: { $rule }.
coach-better = { $move } was better.
coach-sentences = { $first } { $second }

## Weaknesses. `who` played the move. The weakness is on the board after `moves` more moves, on `count` squares.

coach-after = { $moves ->
    [0] After this move,
   *[other] With best play after this move,
}
coach-concedes-win_thrown = This throws away a won ending.
coach-concedes-draw_thrown = This loses an ending that could have been drawn.
coach-concedes-exchange_when_behind = This leads to an exchange while { coach-who.within } { coach-who.be } behind. The fewer pieces are left, the more the missing one counts.
coach-concedes-trapped_king = { coach-after } { coach-who.own } { $count ->
        [1] king on { $squares } is trapped: it has
       *[other] kings on { $squares } are trapped: they have
    } no safe move.
coach-concedes-long_diagonal = { coach-after } the opposing king holds the long diagonal, where it is hard to catch and hard to pass.
coach-concedes-the_move = { coach-after } “the move” goes to { coach-who.opponent }: when the pieces meet, { coach-who.within } must give way.
coach-concedes-open_back_row = { coach-after } { coach-who.own } back row is open, so opposing men can aim for it and be crowned.
coach-concedes-stranded_man = { coach-after } { coach-who.own } { $count ->
        [1] man on { $squares } is stranded: it has no safe step, and more pieces can attack it than defend it
       *[other] men on { $squares } are stranded: they have no safe step, and more pieces can attack them than defend them
    }.
coach-concedes-few_safe_moves = { coach-after } { coach-who.within } { coach-who.be } running short of moves that do not lose a piece. There are far more for { coach-who.opponent }.
coach-concedes-weak_wing = { coach-after } most of { coach-who.own } men are on one wing, and the other wing is outnumbered.
coach-concedes-centre = { coach-after } { coach-who.own } pieces are crowded on the edge, and the centre goes to { coach-who.opponent }.
coach-concedes-held_man = { coach-after } { coach-who.own } { $count ->
        [1] man on { $squares } is held on the edge: it is taken if it moves
       *[other] men on { $squares } are held on the edge: each is taken if it moves
    }.

## The coach in a game against the computer

coach-toggle = Warn me before I lose material
coach-warning = Careful! { $reason }
coach-take-back = Take it back
coach-show = Show me
coach-play-anyway = Play it anyway
hint-ask-piece = Next hint
hint-ask-move = Show move
hint-piece = Look at the piece on { $square }.

## The review page

page-review-title = Review · Naname
page-review-description = See where a game of checkers was won and lost, and why, on your own device.
review = Review
review-game = Review the game
review-nothing = There is no game to review
review-nothing-why = Finish a game and choose “Review the game”, or open one on the analysis board and choose “Review”.
review-finished = The review is finished.
review-start = The starting position
review-guide = Choose a marked move in the graph or the list to see what went wrong.
review-clean = No mistakes were found in this game.
review-clean-yours = No mistakes were found in your play.
review-turning-point = Turning point
review-mark-inaccuracy = Inaccuracy
review-mark-mistake = Mistake
review-mark-blunder = Blunder
review-forced = The only legal move.
review-best = The best move.
review-fine = The winning chances hardly change.
review-chances = { $who ->
    [you] Your winning chances
    [they] Their winning chances
    [white] White’s winning chances
   *[black] Black’s winning chances
}
review-percent = { $percent }%
review-fall = { review-chances }: { $before }% → { $after }%
review-ending = With perfect play: { $now }
review-ending-changed = With perfect play: { $before } → { $now }
review-show-why = Show why
review-line = The moves of the line
review-previous = Previous error
review-next = Next error
review-retry = Try again
review-retry-task = Find a better move than { $move }.
review-retry-checking = Checking { $move }…
review-retry-best = Yes! { $move } is the best move.
review-retry-good = Yes! { $move } is a good move.
review-retry-same = That is the move that was played in the game.
review-retry-worse = There is a better move than { $move }.
review-retry-answer = Show the answer
review-retry-leave = Back to the review
review-play-on = Play on from here
review-progress = Reviewing from the last move back: { $done } of { $total } moves
review-preparing = Working out the ending first. Meanwhile, here is a first look at the opening.
review-provisional = This is a first look, and may still change.
review-decided = This costs a little, but the game is nearly decided.
review-slip = Small slip
review-slip-why = No mistake by itself, but one of the steps by which the game slid away.
review-missed = There was a chance here that was not taken.
review-no-reason = There was a better move here.
review-played = Played
review-better = Better
review-next-moment = Next moment

## The summary. `from`, `to` and `at` are move numbers, and `before` and `after` percentages.

review-summary = Summary
review-accuracy = Your accuracy: { $accuracy }%
review-accuracy-of = { coach-who } { $accuracy }%
review-accuracy-both = Accuracy: { $sides }
review-accuracy-how = How is accuracy worked out?
review-accuracy-method = A move scores 100 if it keeps the winning chances, and 0 if it loses 20 points of them or more. Accuracy is the average. Forced moves are left out, and a move counts for less the more decided the game is.
review-from-start = From the first move
review-new-game = Play another game
review-study = { $count ->
    [0] Study the key moments
    [1] Study it
   *[other] Study { $count } moments
}
review-moments = Worth studying
review-book-left = Left the opening book
review-book-never-left = Every move is in the opening book.
review-finest = { $who ->
    [you] Your best move
   *[other] Best move
}
review-finest-why = Well found! It keeps { $after }%, and no other move keeps more than { $alternative }%.
review-story-level = Play was level until move { $at }.
review-story-even = Neither side ever had a clear lead.
review-story-ahead = { coach-who } had the lead from the first position.
review-story-lead-lost = { coach-who } had { $before }% at move { $at }, but let the lead go.
review-story-turn = The game turned at move { $at } ({ $move }), when { coach-who.own } chances fell from { $before }% to { $after }%.
review-story-slide = No one move decided it: { coach-who.own } chances slid from { $before }% to { $after }% between moves { $from } and { $to }.
review-story-drift = No one move was a mistake, but { coach-who.own } chances slid from { $before }% to { $after }% between moves { $from } and { $to }.
review-story-still = { coach-who } still had { $after }% in the last position.
review-story-topic = What cost you most often: { $topic } ({ $count } times).
review-story-open = The lead did not last, and the last position is level.
review-to-summary = To the summary
