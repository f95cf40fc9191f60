## The kinds of mistake

topic-capture = Loose pieces
topic-shot = Shots
topic-threat = Threats
topic-breakthrough = Breakthroughs
topic-finish = Forced wins
topic-win_thrown = Winning an ending
topic-draw_thrown = Saving an ending
topic-exchange_when_behind = When to exchange
topic-trapped_king = Trapped kings
topic-long_diagonal = The long diagonal
topic-the_move = The move
topic-open_back_row = The back row
topic-stranded_man = Stranded men
topic-few_safe_moves = Safe moves
topic-weak_wing = A weak wing
topic-centre = The centre
topic-held_man = Men held on the edge
topic-draw_rule = The draw rules

## Stepping through a line

line-back = Back in the line
line-forward = Forward in the line
line-close = Close the line

## Beside a reason or a hint

coach-lesson = Lesson
coach-lesson-on = Lesson: { $topic }
coach-marked = Marked on the board: { $squares }.
