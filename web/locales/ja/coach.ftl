## The kinds of mistake

topic-capture = ただ取り
topic-shot = ショット
topic-threat = 駒得の狙い
topic-breakthrough = 突破
topic-finish = 必勝手順
topic-win_thrown = 終盤の勝ち方
topic-draw_thrown = 終盤の守り方
topic-exchange_when_behind = 交換のタイミング
topic-trapped_king = キングの閉じ込め
topic-long_diagonal = 大対角線
topic-the_move = ムーブ
topic-open_back_row = 最後列の守り
topic-stranded_man = 孤立したマン
topic-few_safe_moves = 安全な手
topic-weak_wing = 手薄なサイド
topic-centre = 中央
topic-held_man = 端の押さえ込み
topic-draw_rule = 引き分けのルール

## Stepping through a line

line-back = 手順を1手戻す
line-forward = 手順を1手進める
line-close = 手順を閉じる

## Beside a reason or a hint

coach-lesson = レッスン
coach-lesson-on = レッスン：{ $topic }
coach-marked = 盤上の印：{ $squares }。
