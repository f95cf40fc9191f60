## What a tactic comes to. `who` is you, they, white or black; `given` and `taken` are counts in words.

coach-count = { $count }個
coach-who = { $who ->
        [you] あなた
        [they] 相手
        [white] 白
       *[black] 黒
    }
    .opponent = { $who ->
        [you] 相手
        [they] あなた
        [white] 黒
       *[black] 白
    }
coach-trade = { coach-who }は{ $gives ->
    [0] { $taken }をただで取ります
   *[other] { $takes ->
        [0] { $given }を捨てます
       *[other] { $given }を取らせて{ $taken }を取ります
    }
}
coach-plan = { $gives ->
    [0] { $taken }をただで取る
   *[other] { $given }を取らせて{ $taken }を取る
}

## Reasons

coach-allows-capture = この手は駒損になります。{ coach-trade }。
coach-allows-shot = この手にはショットが決まります。{ coach-trade }。
coach-allows-threat = この手のあとは、どう受けても駒損になります。{ coach-trade }。
coach-allows-breakthrough = この手はマンの突破を許し、キングを作られてしまいます。
coach-allows-finish = この手のあとは、どう指しても負けになります。
coach-misses-capture = { coach-who }にはもっとよい取り方がありました。{ coach-plan }手順です。
coach-misses-shot = ここで{ coach-who }にショットがありました。{ coach-plan }手順です。
coach-misses-threat = ここで{ coach-who }に駒得のチャンスがありました。{ coach-plan }手順です。
coach-misses-breakthrough = ここで{ coach-who }には、突破してキングを作る手順がありました。
coach-misses-finish = ここで{ coach-who }には、必ず勝てる手順がありました。
coach-allows-deep-material = 双方が最善を尽くすと、この手は駒損になります。{ coach-trade }。
coach-allows-deep-breakthrough = 双方が最善を尽くすと、この手はマンの突破を許し、キングを作られます。
coach-allows-deep-finish = 双方が最善を尽くすと、この手は負けになります。
coach-misses-deep-material = 最善を尽くせば、{ coach-who }は駒得できました。{ coach-plan }手順です。
coach-misses-deep-breakthrough = 最善を尽くせば、{ coach-who }はキングを作れました。
coach-misses-deep-finish = 最善を尽くせば、{ coach-who }の勝ちでした。
coach-on-the-way = その途中で、{ coach-trade }。
coach-takes-kings = { $kings ->
    [1] 取る駒にはキングも含まれます。
   *[other] 取る駒のうち{ $kings }個はキングです。
}
coach-crowns = さらにキングもできます。
coach-wins = これで勝負が決まります。
coach-draws = この手で引き分けになってしまいます（{ $rule }）。
coach-better = ここは { $move } のほうがよい手でした。
coach-sentences = { $first }{ $second }

## Weaknesses. `who` played the move. The weakness is on the board after `moves` more moves, on `count` squares.

coach-after = { $moves ->
    [0] この手のあと、
   *[other] この手のあと双方が最善を尽くすと、
}
coach-concedes-win_thrown = この手で、勝てる終盤を逃しました。
coach-concedes-draw_thrown = この手で、引き分けにできた終盤が負けになりました。
coach-concedes-exchange_when_behind = { coach-who }が駒損しているのに、交換になってしまいます。駒が減るほど、1個の差は大きくなります。
coach-concedes-trapped_king = { coach-after }{ coach-who }の { $squares } のキングは閉じ込められ、安全に動けなくなります。
coach-concedes-long_diagonal = { coach-after }相手のキングに大対角線を取られます。このキングは捕まえにくく、マンの前進も阻みます。
coach-concedes-the_move = { coach-after }「ムーブ」は{ coach-who.opponent }のものになります。駒が向かい合ったとき、道を譲るのは{ coach-who }です。
coach-concedes-open_back_row = { coach-after }{ coach-who }の最後列が空き、{ coach-who.opponent }のマンが昇格を狙えるようになります。
coach-concedes-stranded_man = { coach-after }{ coach-who }の { $squares } のマンが孤立します。安全に進めず、守りの駒より攻めの駒のほうが多くなります。
coach-concedes-few_safe_moves = { coach-after }{ coach-who }が駒損せずに指せる手は、{ coach-who.opponent }よりずっと少なくなります。
coach-concedes-weak_wing = { coach-after }{ coach-who }のマンは片方のサイドに偏り、反対側は数で負けます。
coach-concedes-centre = { coach-after }{ coach-who }の駒は端に寄り、中央は{ coach-who.opponent }のものになります。
coach-concedes-held_man = { coach-after }{ coach-who }の { $squares } のマンが端に押さえ込まれます。動けば取られてしまいます。

## The coach in a game against the computer

coach-toggle = 駒損する前に警告する
coach-warning = ちょっと待って！{ $reason }
coach-take-back = 指し直す
coach-show = 手順を見る
coach-play-anyway = このまま指す
hint-ask-piece = どの駒？
hint-ask-move = どの手？
hint-piece = { $square } の駒に注目しましょう。

## The review page

page-review-title = 振り返り｜Naname
page-review-description = チェッカーの対局を振り返り、どこで、なぜ勝負が決まったのかを盤の上で確かめられます。
review = 振り返り
review-game = 振り返る
review-nothing = 振り返る対局がありません
review-nothing-why = 対局を終えて「振り返る」を選ぶか、検討盤で棋譜を開いて「振り返り」を選んでください。
review-finished = 解析が終わりました。
review-start = 開始局面
review-guide = グラフや棋譜で印のついた手を選ぶと、どこが悪かったのかがわかります。
review-clean = この対局に、目立ったミスはありませんでした。
review-clean-yours = あなたの指し手に、目立ったミスはありませんでした。
review-turning-point = 勝負の分かれ目
review-mark-inaccuracy = 疑問手
review-mark-mistake = 悪手
review-mark-blunder = 大悪手
review-forced = ほかに指せる手はありません。
review-best = 最善手です。
review-fine = 形勢はほとんど変わりません。
review-chances = { coach-who }の勝率
review-percent = { $percent }%
review-fall = { review-chances }：{ $before }%から{ $after }%に
review-ending = 双方が最善を尽くすと：{ $now }
review-ending-changed = 双方が最善を尽くすと：「{ $before }」から「{ $now }」に
review-show-why = 手順を見る
review-line = 手順
review-previous = 前のミス
review-next = 次のミス
review-retry = 指し直す
review-retry-task = { $move } よりもよい手を探しましょう。
review-retry-checking = { $move } を調べています…
review-retry-best = 正解！{ $move } が最善手です。
review-retry-good = 正解！{ $move } もよい手です。
review-retry-same = それは実戦で指した手です。
review-retry-worse = { $move } よりもよい手があります。
review-retry-answer = 答えを見る
review-retry-leave = 振り返りに戻る
review-play-on = ここから対局
review-progress = 最後の手から順に解析中：{ $total }手中{ $done }手
review-preparing = 先に終盤を調べています。その間に、序盤の仮の判定を表示します。
review-provisional = 仮の判定です。あとで変わることがあります。
review-decided = 少し損な手ですが、勝負はほぼ決まっています。
review-slip = 小さな損
review-slip-why = この手だけならミスではありませんが、こうした損が重なって形勢が傾きました。
review-missed = ここで、チャンスを見逃しました。
review-no-reason = ここには、もっとよい手がありました。
review-played = 実戦
review-better = 推奨
review-next-moment = 次の場面

## The summary. `from`, `to` and `at` are move numbers, and `before` and `after` percentages.

review-summary = まとめ
review-accuracy = あなたの正確度：{ $accuracy }%
review-accuracy-of = { coach-who } { $accuracy }%
review-accuracy-both = 正確度：{ $sides }
review-accuracy-how = 正確度の計算方法
review-accuracy-method = 勝率を保った手を100点、勝率を20ポイント以上下げた手を0点として、平均したものです。ほかに指せる手がなかった場合は数えず、勝負がほぼ決まった局面の手は軽く数えます。
review-from-start = 初手から見る
review-new-game = もう一局指す
review-study = { $count ->
    [0] 大事な場面を見直す
    [1] 大事な場面を見直す
   *[other] { $count }場面を見直す
}
review-moments = 見直したい手
review-book-left = 定跡を外れた手
review-book-never-left = 最後まで定跡データの範囲内です。
review-finest = { $who ->
    [you] あなたの好手
   *[other] この対局の好手
}
review-finest-why = 好手です！この手なら勝率{ $after }%ですが、ほかの手では{ $alternative }%以下でした。
review-story-level = 棋譜の{ $at }番までは互角でした。
review-story-even = どちらにも、はっきり優勢な場面はありませんでした。
review-story-ahead = 開始局面から{ coach-who }が優勢でした。
review-story-lead-lost = { coach-who }は棋譜の{ $at }番で勝率{ $before }%でしたが、優勢を手放しました。
review-story-turn = 勝負の分かれ目は棋譜の{ $at }番の { $move } で、{ coach-who }の勝率が{ $before }%から{ $after }%に下がりました。
review-story-slide = 1手で決まった勝負ではありません。棋譜の{ $from }番から{ $to }番にかけて、{ coach-who }の勝率が{ $before }%から{ $after }%へ少しずつ下がりました。
review-story-drift = 目立つ悪手はないものの、棋譜の{ $from }番から{ $to }番にかけて、{ coach-who }の勝率が{ $before }%から{ $after }%へ少しずつ下がりました。
review-story-still = 最後の局面でも、{ coach-who }の勝率は{ $after }%ありました。
review-story-topic = いちばんの課題は「{ $topic }」（ミス{ $count }回）です。
review-story-open = 形勢は一時傾きましたが、最後の局面は互角です。
review-to-summary = まとめに戻る
