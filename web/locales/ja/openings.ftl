nav-openings = 定跡
page-openings-title = チェッカーとドラフツの定跡：一覧と暗記練習｜Naname
page-openings-description = チェッカーとドラフツの名前のある定跡と、3手のくじ（バロット）全156種。難しさと本筋を調べて、そのまま対局したり、暗記したりできます。

## The lists

openings-list = 一覧
openings-list-named = 名前つき
openings-list-3 = 3手のくじ
openings-list-2 = 2手のくじ
openings-list-book = 初手別
openings-by-engine = 難しさはエンジンの評価によるものです。
openings-about-named = 名前のある定跡です。{ openings-by-engine }
openings-about-3 = 大会で使われる序盤のくじ（バロット）です。{ openings-by-engine }
openings-about-2 = 昔ながらの、おだやかな序盤のくじです。{ openings-by-engine }
openings-about-book = 初手ごとに、応手をよい順に3つ並べています。{ openings-by-engine }
openings-search = 名前や指し手で検索
openings-filter = 難しさ
openings-filter-any = 難しさ：すべて
openings-filter-even = 互角
openings-filter-side = { color }が苦しい
openings-order = 並び順
openings-order-usual = 標準の順
openings-order-name = 名前順
openings-order-hardest = 難しい順
openings-order-easiest = 互角に近い順
openings-found = { $count ->
    [0] この一覧には、条件に合う定跡がありません。
   *[other] { $count }件
}
openings-grade-even = 互角
openings-grade-slight = { color }がやや苦しい
openings-grade-hard = { color }が苦しい
openings-grade-severe = { color }がかなり苦しい

## An opening

openings-title = { $title }｜定跡｜Naname
openings-all = 定跡一覧
openings-measure = エンジンの評価では、マン{ $men }個分の差です。
openings-main-line = 本筋
openings-ahead = 本筋：{ $moves }
openings-line-end = 定跡データの手順はここまでです。
openings-alternatives = この局面の定跡手
openings-play = この定跡で対局
openings-chosen = { $moves } のあと、{ color }の番から始めます。

## Choosing lines to learn

openings-train = 暗記
openings-train-title = 手順を暗記する
openings-length = 長さ
openings-own-moves = 自分が{ $count }手指すまで
openings-scope = 覚える範囲
openings-scope-line = この手順
openings-scope-tree = すべての変化
openings-line-title = 名前（省略できます）
openings-line-count = 手順{ $count }本
openings-nothing-to-train = この手番には、覚える手がありません。
openings-train-start = 追加して始める
openings-too-many = 追加すると、上限の{ $most }本を超えてしまいます。先にいくつか削除してください。
openings-not-saved = ブラウザーの保存領域がいっぱいか、使えないため、手順を保存できませんでした。

## The player's lines

openings-lines = 暗記帳
openings-own-line = 検討した手順
openings-no-lines-note = 定跡を指して覚える
openings-no-lines = まだ手順がありません。定跡のページか検討盤で「暗記」を押すと追加できます。追加した手順は何も見ずに指して練習し、忘れかけたころに復習します。
openings-none-due = いま復習する手順はありません。
openings-due = 復習する手順が{ $count }本あります。
openings-train-due = 定跡を復習する
openings-add = 定跡を選ぶ
openings-state-new = 未練習
openings-state-due = 要復習
openings-state-later = { $when }に復習
openings-more-lines = 手順をもっと見る
openings-damaged = 読み取れない手順
openings-remove = 削除
openings-remove-line = 「{ $title }」を削除
openings-remove-question = 「{ $title }」を暗記帳から削除しますか？
openings-removed = 手順を削除しました。

## The trainer

openings-left = 残り{ $count }本
openings-recall = { color }の手を思い出して指しましょう
openings-progress = あなたの{ $number }手目です（全{ $total }手）。
openings-reveal = 答えを見る
openings-answer = 矢印の手が正解です
openings-wrong = { $move } ではありません
openings-correction = この手順では { $move } です。指してみましょう。
openings-elsewhere = { $move } も正解です
openings-elsewhere-detail = 暗記帳の別の手順にある手です。この手順では { $square } の駒を動かします。
openings-known = 全部正解です
openings-known-detail = 次の復習は{ $when }です。
openings-missed = 手順はここまでです
openings-missed-detail = 自力で指せるまで、繰り返し出題します。
openings-next = 次の手順
openings-go-on = 続ける（あと{ $count }本）
openings-finish = 終わる
