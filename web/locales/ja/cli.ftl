## For `naname review`, which also uses the messages of the review page.

cli-review-heading = { $mark }（勝率 { $before }% → { $after }%）。
cli-review-ending = 双方が最善を尽くすと「{ $before }」でしたが、「{ $now }」になりました。

## For the previews of links in chat apps, which the server writes.

cli-preview-side = { $side ->
        [white] 白
       *[black] 黒
    }
cli-preview-puzzle = { $turn }の番です。次の一手は？
cli-preview-puzzle-about = { $variant }の問題です。盤の上で駒を動かして解いてみましょう。登録もインストールもいりません。
cli-preview-position = { $variant }の局面（{ $turn }の番）
cli-preview-position-about = 駒を動かしながら、エンジンと一緒に検討できます。
cli-preview-start-about = この局面から対局できます。登録もインストールもいりません。
cli-preview-moves = { $variant }の対局
cli-preview-moves-about = 1手ずつ再生して、勝負の分かれ目を確かめられます。
cli-preview-invited = { $variant }の対局に招待されています
cli-preview-invited-by = { $host }さんから{ $variant }のお誘いです
cli-preview-invited-about = { $clock }。あなたは{ $free }です。登録もインストールもいりません。
cli-preview-players = { $first } 対 { $second }｜{ $variant }
cli-preview-playing = ただいま対局中。観戦できます。{ $clock }。
cli-preview-won = { $winner }の勝ち。{ $clock }。
cli-preview-drawn = 引き分け。{ $clock }。
cli-preview-aborted = この対局は中止になりました。
cli-preview-untimed = 時間制限なし
cli-preview-minutes = { $count }分
cli-preview-seconds = { $count }秒
cli-preview-clock = { $increment ->
        [0] 持ち時間{ $each }
       *[other] 持ち時間{ $each }、1手ごとに{ $increment }秒加算
    }
cli-preview-days = 1手{ $count }日
cli-preview-tournament = { $name }｜{ $variant }の大会
cli-preview-tournament-open = ニックネームだけで参加できます。登録もインストールもいりません。
cli-preview-tournament-closed = 順位と対局を見られます。
