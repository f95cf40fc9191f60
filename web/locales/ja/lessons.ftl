page-lessons-title = チェッカーの戦い方：指して覚えるミニレッスン｜Naname
page-lessons-description = ショット、わな、最後列の守り、中央の使い方、終盤まで。チェッカーと、ロシアン、ブラジリアン、国際ドラフツの考え方を、1回3分で学べます。
lessons-heading = 戦い方のレッスン
lessons-about = 1回3分ほどで、考え方を1つずつ。盤で見て、自分で解いて、最後に練習します。
lessons-needs-script = レッスンには JavaScript が必要です。
lessons-progress = 全{ $total }回のうち{ $done }回修了
lessons-all-done = 全{ $total }回を修了しました。「次の一手」や対局で使ってみましょう。
lessons-first = 最初のレッスンを始める
lessons-continue = 次のレッスン：{ $title }
lessons-state-done = 修了
lessons-state-next = 次はこれ
lessons-all = レッスン一覧
lessons-title = { $title }｜戦い方のレッスン｜Naname

## A lesson

lessons-step = ステップ { $number }／{ $total }
lessons-you-are = あなたは{ color }
lessons-previous = 1つ前に戻る
lessons-next = 次へ
lessons-show-move = 答えを見る
lessons-hint-piece = { $square } の駒を動かします。
lessons-hint-move = { $move } と指してみましょう。
lessons-astray = この図の狙いとは違う手です。やり直すか、このままコンピューターの応手を見てみましょう。

## Its last screen

lessons-finished = レッスン修了
lessons-practise = 練習してみましょう
lessons-puzzles = 次の一手：{ $theme }
lessons-drill = 終盤ドリルで練習する
lessons-play = レッスンの局面からコンピューターと指す
lessons-mistakes = あなたの対局から
lessons-mistake = { $move } より良い手を探す
lessons-again = このレッスンをもう一度
