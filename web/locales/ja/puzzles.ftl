## The page

nav-puzzles = 次の一手
page-puzzles-title = 次の一手｜Naname
page-puzzles-description = チェッカーとドラフツの「次の一手」が1万問。はじめてのショットから長手数のコンビネーションまで、実力に合わせて出題します。
puzzle-source-rated = 次の一手
puzzle-source-daily = 今日の一問
puzzle-source-queue = 復習
puzzle-source-link = 共有された問題
puzzle-rating = レート
puzzle-streak = 連続正解
puzzle-tried = 挑戦した数
puzzle-said-reset = 間違えた手を指す前の局面に戻しました。
puzzle-said-rating = レートは{ $rating }になりました。
puzzle-link = この問題のリンク
puzzle-embed = この問題を埋め込む
puzzle-link-damaged = このリンクからは問題を読み取れません。途中で切れていないか確かめてください。
puzzle-link-newer = このリンクは、より新しいバージョンの Naname で作られています。
puzzle-failed = 問題を読み込めませんでした
puzzle-failed-why = 通信状況を確かめてください。
puzzle-empty = 復習する問題はありません
puzzle-empty-why = 間違えた問題と、振り返りで見つかった対局のミスがここに入ります。正解するたびに、次の出題までの間隔が長くなります。
puzzle-to-rated = 新しい問題を解く
puzzle-from-review = ミスを復習する

## Solving

puzzle-turn = あなたは{ color }です。
puzzle-task = 勝ちにつながる手は1つだけです。
puzzle-task-capture = どう取りますか？勝てるのは1通りだけです。
puzzle-task-missed = 実戦で逃した好手があります。今度は見つけましょう。
puzzle-tip = 取れる駒があれば、相手も必ず取ります。わざと取らせて、多く取り返す手を探しましょう。
puzzle-tip-more = ショットとは
puzzle-right = よい手です！
puzzle-go-on = 続けてどうぞ。
puzzle-hint-move = { $move } と指しましょう。
puzzle-wrong = { $move } は不正解です。
puzzle-refuting = 相手の応手を調べています…
puzzle-refuted-escapes = { $reply } と応じられて、勝ちを逃します。
puzzle-refuted-costs = { $reply } と応じられます。
puzzle-refuted-loses = { $reply } と応じられて、負けになります。
puzzle-solved = 正解！
puzzle-as-good = { $move } も、{ $other } に劣らないよい手です。
puzzle-shown = 正解の手順です。
puzzle-gain = { $gives ->
    [0] { $taken }の駒得です。
   *[other] { $takes ->
        [0] { $given }を捨てる手順です。
       *[other] { $given }を取らせて{ $taken }を取る手順です。
    }
}
puzzle-loss = { $takes ->
    [0] { $given }をただで取られます。
   *[other] { $given }を取られ、取れるのは{ $taken }だけです。
}
puzzle-crowns = キングができます。
puzzle-wins = 相手は指せる手がなくなり、あなたの勝ちです。
puzzle-next = 次の問題
puzzle-about = 解答
puzzle-difficulty = 難易度{ $difficulty }（計算による目安）
puzzle-comes-back = この問題は、あとで復習として出題されます。
puzzle-helped = ヒントを使ったので、レートは変わりません。この問題は、あとで復習として出題されます。
puzzle-tomorrow = 「今日の一問」は、日付が変わると新しくなります。
puzzle-blocked-wait = 相手が指すまでお待ちください。
puzzle-blocked-wrong = 先に「指し直す」を選んでください。
puzzle-blocked-over = この問題は終わりました。「次の問題」を選んでください。

## Choosing

puzzle-mode = 出題
puzzle-mode-rated = おまかせ
puzzle-mode-daily = 今日の一問
puzzle-mode-queue = 復習（{ $waiting }）
puzzle-pitch = 難易度
puzzle-pitch-easier = やさしめ
puzzle-pitch-normal = 実力相応
puzzle-pitch-harder = 難しめ
puzzle-pitch-hardest = かなり難しめ
puzzle-theme = テーマ
puzzle-theme-any = すべてのテーマ
puzzle-counted = { $name }（{ $count }問）

## Themes

puzzle-theme-two_for_one = 1個捨てて2個取る
puzzle-theme-two_for_one-about = ショットの基本形です。
puzzle-theme-three_for_two = 2個捨てて3個取る
puzzle-theme-three_for_two-about = 2個を犠牲にする、一段上のショットです。
puzzle-theme-breakthrough = 突破
puzzle-theme-breakthrough-about = 捨て駒で道を開き、キングを作ります。
puzzle-theme-king_trap = キングの捕獲
puzzle-theme-king_trap-about = 自分のキングは失わずに、相手のキングを捕まえます。
puzzle-theme-in_and_out = イン・アンド・アウト
puzzle-theme-in_and_out-about = 相手のマンを自陣の奥へ跳び込ませ、できたばかりのキングをすぐに引きずり出します。
puzzle-theme-majority_rule = 最多取りの利用
puzzle-theme-majority_rule-about = ほかの取り方があっても、相手はいちばん多く取る手しか選べません。
puzzle-theme-turkish_strike = ターキッシュ・ストライク
puzzle-theme-turkish_strike-about = 相手のキングが、跳び越したばかりの駒にじゃまされて止まったところを取ります。
puzzle-theme-capture_choice = 取り方の選択
puzzle-theme-capture_choice-about = いくつかある取り方のうち、勝てるのは1つだけです。
puzzle-theme-quiet_move = 静かな一手
puzzle-theme-quiet_move-about = 駒を取りも捨てもしないのに、相手には受けがありません。
puzzle-theme-long_shot = 長手数のコンビネーション
puzzle-theme-long_shot-about = 捨て駒を3回以上重ねて決めます。
puzzle-theme-finish = とどめ
puzzle-theme-finish-about = 相手の駒を取り切るか、動けなくして勝ちます。

## On the home page

practice = 練習
practice-endgames = 基本の終盤の勝ち方と守り方を、ミスをしない相手と練習します。
practice-puzzles = 基本のショットから長手数の大技まで、勝ち筋を探しましょう。
practice-daily = 日替わりの問題に、みんなで挑戦しましょう。
