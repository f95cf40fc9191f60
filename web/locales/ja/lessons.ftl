page-lessons-title = チェッカーの戦略：指して覚えるミニレッスン｜Naname
page-lessons-description = ショット、罠、最後列の守り、中央の使い方、終盤まで。チェッカーや国際ドラフツなど、8種類のルールでの考え方を、1本3分で学べます。
lessons-heading = 戦略レッスン
lessons-about = 1本3分ほどで、考え方を1つずつ学びます。盤で見て、自分で解いて、最後に練習しましょう。
lessons-needs-script = レッスンには JavaScript が必要です。
lessons-progress = { $total }本中{ $done }本クリア
lessons-all-done = 全{ $total }本をクリアしました。「次の一手」や対局で使ってみましょう。
lessons-first = 最初のレッスンを始める
lessons-continue = 次のレッスン：{ $title }
lessons-state-done = クリア
lessons-state-next = 次はこれ
lessons-all = レッスン一覧
lessons-title = { $title }｜戦略レッスン｜Naname

## A lesson

lessons-step = ステップ { $number }/{ $total }
lessons-you-are = あなたは{ color }
lessons-blocked = いまは指せません。
lessons-outline = このレッスンの流れ
lessons-kind-figure = お手本を見る
lessons-kind-task = 自分で解く
lessons-remember = まとめ
lessons-previous = 1つ前に戻る
lessons-next = 次へ
lessons-show-move = 答えを見る
lessons-hint-piece = { $square } の駒を動かします。
lessons-hint-move = { $move } と指してみましょう。
lessons-astray = 狙いとは違う手です。やり直すか、このまま指してコンピューターの応手を見てみましょう。

## Its last screen

lessons-finished = レッスンをクリア
lessons-practise = 練習してみましょう
lessons-puzzles = 次の一手：{ $theme }
lessons-drill = 終盤ドリルで練習する
lessons-play = レッスンの局面から対局する
lessons-mistakes = あなたの対局から
lessons-mistake = { $move } よりもよい手を探す
lessons-again = このレッスンをもう一度
