## Pieces and squares. A message that uses `color` or `role` passes its own variables on.

color = { $color ->
    [white] 白
   *[black] 黒
}
red-side-words = { "黒=赤" }
pieces = 駒
pieces-classic = 定番
pieces-american = 赤と白
pieces-wood = 木製
pieces-bold = シンプル
role = { $role ->
    [king] キング
   *[man] マン
}
piece = { color }の{ role }
board = 盤
board-help = 矢印キーで移動し、Enter で駒を持ったり置いたりします。P で局面、M で指せる手、L で直前の手、T で残り時間を読み上げます。
square-empty = 空きマス
square-must-capture = この駒で取れます
square-selected = 選択中
square-target = ここへ動かせます

## Entering a move

prompt-choose = どの手にしますか？通るマスをタップしても選べます。
prompt-continue = 続けて跳んでください。
choice-capture = { $route }（{ $count }個取り）
type-move = 指し手を入力
type-move-help = 指し手の代わりに P と入力すると局面を、M で指せる手を、L で直前の手を、T で残り時間を読み上げます。
type-move-example = 指し手を入力（例：{ $example }）
type-move-submit = 入力した手を指す

## For screen readers

said-step = { color }、{ $from } から { $to } へ。
said-capture = { color }、{ $from } から { $to } へ跳び、{ $victims } の駒を{ $count }個取りました。
said-crowned = キングに昇格しました。
said-pieces = { color }の{ role }は、{ $squares }。
said-choices = 当てはまる手が複数あります。{ $routes }。盤のすぐあとにあるボタンで選んでください。
said-moves = { color }が指せる手は、{ $moves }。
said-no-moves = { color }に指せる手はありません。
said-last = 直前の手は、{ $move }
said-no-clock = 時間制限はありません。
said-selected = { $square } を選びました。
said-put-back = 駒を元に戻しました。
said-targets = { $square } を選びました。行き先は { $squares } です。

## Why a move is refused, in one sentence

refusal-game_over = この対局は終了しています。
refusal-no_piece = そのマスに駒はありません。
refusal-not_your_piece = { color }の番なので、{ color }の駒を動かしてください。
refusal-blocked = その駒は行き先がふさがっていて動けません。
refusal-not_diagonal = 駒は濃い色のマスを斜めにだけ動きます。マンは、取るとき以外は斜め前に1マス進みます。
refusal-king_not_diagonal = キングは濃い色のマスの上を、斜め前か斜め後ろにしか動けません。
refusal-occupied = 駒は空いているマスにしか進めません。
refusal-capture_required = 取れるときは必ず取るルールなので、輪のついた駒で取ってください。
refusal-jump_over = 取れるときは必ず取ります。相手の駒を跳び越して、その先の印のついたマスに進んでください。
refusal-must_continue = まだ取れる駒があるうちは、続けて跳ばなければなりません。
refusal-longer_capture = いちばん多く取れる手（ここでは{ $count }個）を選ばなければなりません。
refusal-king_must_capture = キングでも取れるので、ここはマンではなくキングで取らなければなりません。
refusal-more_kings = 取る数が同じなら、キングを多く取れる手を選ばなければなりません。
refusal-kings_first = ほかの条件が同じなら、キングを先に取る手を選ばなければなりません。
refusal-man_captures_king = このルールでは、マンはキングを取れません。
refusal-man_moves_backwards = 後ろへ進めるのはキングだけで、マンは前にしか進めません。
refusal-man_captures_backwards = このルールでは、マンは後ろの駒を取れません。
refusal-man_too_far = マンにできるのは、1マス進むことと、すぐ隣の駒を跳び越すことだけです。
refusal-king_does_not_fly = このルールのキングは遠くへ飛べず、1マス動くか隣の駒を跳び越すだけです。
refusal-jumps_own_piece = 自分の駒は跳び越せません。
refusal-jumps_two_pieces = 2個の駒をまとめて跳び越すことはできません。
refusal-jumps_twice = 跳び越した駒はその手が終わるまで盤に残り、同じ駒を二度跳び越すことはできません。
refusal-must_land_to_continue = キングは、続けて取れるマスに着地しなければなりません。
refusal-crowning_ends_move = このルールでは、キングに昇格したところでその手は終わりです。
refusal-nothing_to_jump = 続けて動けるのは、相手の駒を跳び越すときだけです。
refusal-no_such_capture = その道順で取れる手はありません。
refusal-malformed_move = 指し手は { $example } のように、動かす駒のマスと行き先のマスで入力してください。
refusal-no_such_square = この盤にないマスです（入力例：{ $example }）。
