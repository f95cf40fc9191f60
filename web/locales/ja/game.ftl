## The variants

variant-english = イングリッシュ
variant-russian = ロシアン
variant-brazilian = ブラジリアン
variant-international = 国際ドラフツ
variant-pool = プール
variant-italian = イタリアン
variant-spanish = スパニッシュ
variant-czech = チェコ
variant-english-full = イングリッシュ・チェッカー
variant-russian-full = ロシアン・ドラフツ
variant-brazilian-full = ブラジリアン・ドラフツ
variant-international-full = 国際ドラフツ
variant-pool-full = プール・チェッカー
variant-italian-full = イタリアン・ドラフツ
variant-spanish-full = スパニッシュ・ドラフツ
variant-czech-full = チェコ・ドラフツ

## Any game

game-heading = 黒：{ $black }、白：{ $white }
you = あなた
to-move = 手番
captured = 取った駒：{ $count }個
turn-move = { color }の番です。
turn-capture = { color }の番です。駒を取る必要があります。
turn-yours-move = あなたの番です。
turn-yours-capture = あなたの番です。駒を取る必要があります。
turn-theirs = 相手の番です。
moves = 棋譜
no-moves = まだ指し手はありません。
how-to-move = 駒、行き先の順にタップ。ドラッグでも動かせます。
looking-back = 前の局面を表示しています。
said-rules = { $rules }の対局です。
said-side = あなたは{ color }です。
said-ply = { $move }その直後の局面です。
said-start = 開始局面です。
said-time = { color }の残り時間は{ $minutes ->
    [0] {""}
   *[other] { $minutes }分
}{ $seconds }秒です。
in-words = 局面の説明
back-to-game = 対局に戻る
step-first = 最初の局面へ
step-back = 1手戻る
step-forward = 1手進む
step-last = 最新の局面へ
flip = 盤を反転
layout-more = その他
new-game = 新規対局
offer-draw = 引き分け
resign = 投了
resign-question = 投了しますか？
resign-confirm = 投了する

## Results. In a reason, `color` is the side that lost.

result-won = あなたの勝ち
result-lost = あなたの負け
result-winner = { color }の勝ち
result-draw = 引き分け
result-aborted = 対局中止
reason-all_captured = { color }の駒がすべて取られました。
reason-blockade = { color }は動かせる駒がなくなりました。動けない側の負けです。
reason-resignation = { color }が投了しました。
reason-time = { color }の時間切れです。
reason-own-all_captured = あなたの駒がすべて取られました。
reason-own-blockade = あなたは動かせる駒がなくなりました。動けない側の負けです。
reason-own-resignation = あなたが投了しました。
reason-own-time = あなたの時間切れです。
reason-agreement = 双方の合意で引き分けになりました。
reason-draw-rule = 引き分けの条件「{ $rule }」を満たしました。

## Draw rules

draw-in = 双方あと{ $moves }手で引き分けです（{ $rule }）。
draw-repeating = この局面は2回目です。3回目で引き分けになります。
draw-rule-repetition = 同じ局面が3回
draw-rule-king_moves = 取りがなく、マンも動かないまま双方{ $moves }手
draw-rule-lone_king_vs_two = キング1個が、2個以下の駒を相手に{ $moves }手しのぐ
draw-rule-lone_king_vs_three = キング1個が、3個の駒を相手に{ $moves }手しのぐ
draw-rule-lone_king_vs_three_kings = キング1個が、3個以上のキングを相手に{ $moves }手しのぐ
draw-rule-long_diagonal = 大対角線上のキング1個が、3個の駒を相手に{ $moves }手しのぐ
draw-rule-four_or_five_pieces = 残り4個か5個で、取りも昇格もないまま双方{ $moves }手
draw-rule-six_or_seven_pieces = 残り6個か7個で、取りも昇格もないまま双方{ $moves }手
draw-rule-three_kings_vs_one = キング1個が、3個のキングを相手に{ $moves }手しのぐ
draw-rule-three_kings_on_long_diagonal = キング3個の側が大対角線に入ってから、キング1個が{ $moves }手しのぐ
