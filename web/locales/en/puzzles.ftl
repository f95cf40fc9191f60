## The page

nav-puzzles = Puzzles
page-puzzles-title = Puzzles · Naname
page-puzzles-description = Ten thousand checkers and draughts puzzles, from a first two-for-one to long combinations, chosen to suit you.
puzzle-source-rated = Puzzle
puzzle-source-daily = Today’s puzzle
puzzle-source-queue = Retry
puzzle-source-link = Shared puzzle
puzzle-rating = Rating
puzzle-streak = In a row
puzzle-tried = Tried
puzzle-said-reset = The board is back to where it was before your move.
puzzle-said-rating = Your rating is now { $rating }.
puzzle-link = Link to this puzzle
puzzle-embed = Embed this puzzle
puzzle-link-damaged = The link does not hold a puzzle. It may have been cut short.
puzzle-link-newer = The link was made by a newer version of Naname.
puzzle-failed = The puzzles could not be loaded
puzzle-failed-why = Check your connection, then try again.
puzzle-empty = Nothing to try again
puzzle-empty-why = Puzzles that you fail come back here, and so do the mistakes in games that you have reviewed. Each time you get one right, it stays away for longer.
puzzle-to-rated = Solve new puzzles
puzzle-from-review = Practise your mistakes

## Solving

puzzle-turn = You are { color }.
puzzle-task = Only one move wins. Find it.
puzzle-task-capture = You must capture, and only one way wins.
puzzle-task-missed = A better move was missed here in a game. Find it now.
puzzle-tip = Capturing is compulsory, for them too. Offer a piece, and see what you could take next.
puzzle-tip-more = How shots work
puzzle-right = That’s the move!
puzzle-go-on = Keep going.
puzzle-hint-move = Play { $move }.
puzzle-wrong = { $move } is not it.
puzzle-refuting = Looking for their reply…
puzzle-refuted-escapes = They reply { $reply }, and the win is gone.
puzzle-refuted-costs = They reply { $reply }.
puzzle-refuted-loses = They reply { $reply }, and win the game.
puzzle-solved = Solved!
puzzle-as-good = { $move } is as good as { $other }.
puzzle-shown = This is the answer.
puzzle-gain = { $gives ->
    [0] You take { $taken } for nothing.
   *[other] { $takes ->
        [0] You give up { $given }.
       *[other] You give { $given } and take { $taken }.
    }
}
puzzle-loss = { $takes ->
    [0] You lose { $given } for nothing.
   *[other] You lose { $given } and take only { $taken }.
}
puzzle-crowns = You get a king.
puzzle-wins = They have no move left, so you win.
puzzle-next = Next puzzle
puzzle-about = The answer
puzzle-difficulty = Difficulty { $difficulty } (computed)
puzzle-comes-back = This puzzle will come back for another try.
puzzle-helped = A hint leaves your rating as it is. This puzzle will come back for a try without one.
puzzle-tomorrow = There will be a new daily puzzle tomorrow.
puzzle-blocked-wait = Wait for their move.
puzzle-blocked-wrong = Choose “Try again” first.
puzzle-blocked-over = This puzzle is over. Choose “Next puzzle”.

## Choosing

puzzle-mode = Puzzles
puzzle-mode-rated = For you
puzzle-mode-daily = Today’s
puzzle-mode-queue = Retry ({ $waiting })
puzzle-pitch = Difficulty
puzzle-pitch-easier = Easier
puzzle-pitch-normal = At your rating
puzzle-pitch-harder = Harder
puzzle-pitch-hardest = Much harder
puzzle-theme = Theme
puzzle-theme-any = All themes
puzzle-counted = { $name } ({ $count })

## Themes

puzzle-theme-two_for_one = Two for one
puzzle-theme-two_for_one-about = Give one piece, and take two.
puzzle-theme-three_for_two = Three for two
puzzle-theme-three_for_two-about = Give two pieces, and take three.
puzzle-theme-breakthrough = Breakthrough
puzzle-theme-breakthrough-about = Give up men to open the way to a king.
puzzle-theme-king_trap = King trap
puzzle-theme-king_trap-about = Catch a king, and lose none of your own.
puzzle-theme-in_and_out = In-and-out
puzzle-theme-in_and_out-about = Make a man jump into your back row, and the new king jump straight out.
puzzle-theme-majority_rule = Majority rule
puzzle-theme-majority_rule-about = They must take the most pieces, though a smaller capture is there.
puzzle-theme-turkish_strike = Turkish strike
puzzle-theme-turkish_strike-about = A king is stopped by a piece that it has already jumped, and is taken.
puzzle-theme-capture_choice = The right capture
puzzle-theme-capture_choice-about = There are several captures, and only one wins.
puzzle-theme-quiet_move = Quiet move
puzzle-theme-quiet_move-about = A move that gives nothing and takes nothing, yet has no good answer.
puzzle-theme-long_shot = Long combination
puzzle-theme-long_shot-about = Three sacrifices or more before the blow.
puzzle-theme-finish = Finishing blow
puzzle-theme-finish-about = Leave them with no piece, or no move.

## On the home page

practice = Practice
practice-endgames = Win and hold the basic endings against perfect play.
practice-puzzles = Find the winning shot, from two for one to long combinations.
practice-daily = A new one every day, the same for everybody.
