var e=Object.assign({"/locales/ja/analysis.ftl":`## The analysis board

page-analysis-title = 検討盤｜Naname
page-analysis-description = PDN 形式の棋譜を開いて、エンジンで変化を検討できます。局面の編集や局面図の共有もでき、4種類のチェッカーに対応しています。
nav-analysis = 検討
analysis = 検討盤
analysis-open = 開く
analysis-edit = 局面編集
analysis-play = ここから対局
analysis-tab-moves = 棋譜
analysis-tab-explorer = 指し手統計
analysis-tab-games = 対局一覧
analysis-tab-details = 対局情報
analysis-count = { $count }
analysis-not-here = この検討は、この端末に保存されていません。ほかの人に送るときは「共有」のリンクを使ってください。
analysis-from-review = 検討盤で続きを調べる
keys-analysis = 検討盤では、上下の矢印キーで変化を切り替えます。Delete で指し手を削除し、Ctrl+Z で元に戻せます。

## The moves

analysis-no-moves = 白と黒、どちらの駒も動かせます。棋譜（PDN）や局面（FEN）は、貼り付けやドロップでも開けます。
analysis-setup = 局面変更
variation = 変化
analysis-comment = コメント
analysis-promote = 繰り上げる
analysis-delete = 以降を削除
analysis-undo = 元に戻す
analysis-restore = 原譜に戻す
analysis-restore-question = 編集をすべて取り消して、開いたときの棋譜に戻しますか？
analysis-restore-yes = 元の棋譜に戻す
analysis-said-restored = 開いたときの棋譜に戻しました。
analysis-preview = この手順は棋譜に保存されていません。
analysis-keep-line = 棋譜に追加
analysis-said-kept = 手順を棋譜に追加しました。
analysis-write-comment = { $move } へのコメント
analysis-write-lead = { $move } の前に置くコメント
analysis-said-deleted = { $move } 以降の手を削除しました。
analysis-said-promoted = この変化を1つ上に繰り上げました。
analysis-said-undone = 直前の編集を取り消しました。
analysis-said-others = ほかの変化は、{ $moves }。
mark-good = 好手
mark-brilliant = 妙手
mark-interesting = 面白い手
tag-white = 白
tag-black = 黒
tag-event = 大会名
tag-site = 場所
tag-date = 対局日
tag-result = 結果
analysis-no-result = 結果なし

## The engine

analysis-engine = エンジン
analysis-thinking = 考え中…
analysis-depth = 深さ{ $depth }
analysis-deeper = もっと深く読む
analysis-level = 互角
analysis-leads = { color }がマン{ $men }個分有利
analysis-wins-in = { color }があと{ $moves }手指して勝ち
analysis-drawn = 引き分け

## Opening something

analysis-paste = 棋譜（PDN）、局面（FEN）、リンクを貼り付け
analysis-read = 読み込む
analysis-choose-file = ファイルを選ぶ
analysis-open-file = ファイルを開く
analysis-drop = ドロップして開く
analysis-new = 新規作成
analysis-recent = この端末に保存した検討
analysis-edited = 編集あり
analysis-plies = { $count }手
analysis-remove = 「{ $name }」を削除
analysis-remove-question = この検討を削除しますか？
analysis-said-opened = 棋譜を開きました。
analysis-said-game = 第{ $number }局を開きました。
analysis-no-games = 棋譜も局面も見つかりませんでした。
analysis-other-link = このリンクには棋譜が含まれていません。ブラウザーで開いて、共有用のリンクか PDN をコピーしてください。
analysis-not-text = このファイルはテキストとして読み取れません。ZIP ファイルの場合は、先に展開してください。文書ファイルの場合は、UTF-8 のテキスト形式で保存し直してください。
analysis-too-large = { $megabytes } MB を超えるファイルは開けません。いくつかに分けてから開いてください。
analysis-reader-failed = 棋譜を読み込めませんでした。通信状況を確かめて、もう一度お試しください。

## The open file

analysis-games-empty = 複数の対局が入った PDN ファイルを開くと、ここに一覧が表示されます。
analysis-pasted = 貼り付けた棋譜
analysis-games = { $count }局
analysis-reading = 読み込み中：{ $count }局
analysis-close-file = ファイルを閉じる
analysis-encoding = 文字化けするときは文字コードを変更：
analysis-search = 対局者・大会名・年・#番号で検索
analysis-only-reaching = この局面を含む
analysis-only-faulty = エラーあり（{ $count }局）
analysis-only-edited = 編集あり（{ $count }局）
analysis-no-match = 条件に合う対局はありません。
analysis-range = { $total }局中{ $first }〜{ $last }局目
analysis-page-back = 前のページ
analysis-page-forward = 次のページ
analysis-game = 第{ $number }局
analysis-game-of = { $number } / { $total }
analysis-game-back = 前の対局
analysis-game-forward = 次の対局
analysis-explorer-empty = 複数の対局が入った PDN ファイルを開くと、盤上の局面で指された手とその成績がわかります。
analysis-explorer-none = この局面が現れた対局は、ファイルの中にありません。
analysis-explorer-move = 指し手
analysis-explorer-games = 局数
analysis-explorer-results = 白勝ち／引き分け／黒勝ち
analysis-explorer-tally = 白の勝ち{ $white }局、引き分け{ $draws }局、黒の勝ち{ $black }局
analysis-explorer-list = この局面が現れた{ $count }局を見る

## What the reader says of a game

analysis-this-game = この棋譜
analysis-findings = 棋譜の読み取り結果
analysis-read-in-part = { $game }にはエラーがあるため、読み取れたところまでを表示しています。
analysis-not-read = { $game }は読み取れませんでした。
analysis-assumed = ルールの記載がありません。推定：
analysis-read-as = ルールを指定して読み込む：
analysis-unread = 読み取れなかった部分
analysis-export-fault = 元の棋譜にエラーがあるため、読み取れたところまでを載せています。
analysis-export-unread = 読み取れなかった部分：{ $text }
analysis-warnings = 読み取りについての注意（{ $count }件）
finding-at-line = { $line }行目：{ $cause }
finding-at-move = { $line }行目、{ $move }：{ $cause }
finding-not_your_piece = 手番ではない側の駒を動かしています。
finding-capture_required = 取れる駒があるのに、取っていません。
finding-longer_capture = もっと多くの駒を取る手があるので、そちらを選ぶ必要があります。
finding-malformed_move = 指し手として読み取れません。
finding-no_such_square = この盤にないマスが書かれています。
finding-ambiguous_move = 当てはまる取り方が複数あります（{ $subject }）。
finding-other_game = タグによると、対応していない種類のゲーム（{ $subject }）です。
finding-other_rules = マンが後ろの駒を取っていないため、チェコ式など別のルールの棋譜と思われます。
finding-unknown_game_type = GameType「{ $subject }」には対応していません。
finding-prose = 指し手の間に「{ $subject }」とあります。コメントなら波かっこで囲んでください。
finding-unclosed_comment = 「{ "{" }」で始まるコメントが閉じられていません。
finding-unopened_comment = 「{ "}" }」に対応するコメントの始まりがありません。
finding-unclosed_variation = 「(」で始まる変化が閉じられていません。
finding-unopened_variation = 「)」に対応する変化の始まりがありません。
finding-lone_variation = 変化の前に、もとになる指し手がありません。
finding-game_too_long = 1局の長さが { $subject } MiB を超えています。
finding-comment_too_long = コメントの長さが { $subject } KiB を超えています。
finding-too_deep = 変化の入れ子が{ $subject }段を超えています。
finding-too_many_tags = タグが{ $subject }個を超えています。
finding-crowned = 最奥列にあったマン（{ $subject }）はキングにしました。
finding-unknown_turn = 手番が書かれていないため、先手の番としました。
finding-skipped = 「{ $subject }」はどの対局にも属さないため、読み飛ばしました。
finding-prose_kept = 「{ $subject }」は波かっこで囲まれていませんが、コメントとして読みました。
finding-brace_in_comment = コメントの中に「{ "{" }」があります。その前の「{ "}" }」が抜けている場合は、指し手がコメントとして読まれています。
finding-repeated_tag = { $subject } タグが2つあるため、最初のものを使いました。
finding-results_differ = 棋譜の末尾の結果（{ $subject }）が Result タグと食い違うため、タグのほうを使いました。
finding-moves_after_result = 結果（{ $subject }）のあとに続く指し手も、この対局の一部として読みました。
finding-numbers_jump = 手数の番号が { $subject } に飛んでいます。指し手が抜けているかもしれません。
finding-also_fits = { $subject }の棋譜としても読めますが、その場合は局面が変わります。
finding-unusual_notation = { $subject }として読みましたが、マスの書き方が通常と異なります。
finding-fits_none = { $subject }として読みましたが、4種類のどのルールにも合いません。別のゲームの棋譜かもしれません。

## The position editor

editor-help = マスをタップして配置、ドラッグで移動します。
editor-palette = 置く駒
editor-erase = 駒を取り除く
editor-clear = 盤を空にする
editor-start = 初期配置
editor-turn = 手番
editor-variant = ルール
editor-needs-pieces = 白も黒も、駒が1個以上必要です。
editor-done = この局面にする
editor-said-done = 局面を盤に並べました。
`,"/locales/ja/board.ftl":`## Pieces and squares. A message that uses \`color\` or \`role\` passes its own variables on.

color = { $color ->
    [white] 白
   *[black] 黒
}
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
refusal-king_not_diagonal = キングは前にも後ろにも動けますが、進めるのは濃い色のマスの斜めのライン上だけです。
refusal-occupied = 駒は空いているマスにしか進めません。
refusal-capture_required = 取れるときは必ず取るルールなので、輪のついた駒で取ってください。
refusal-jump_over = 取れるときは必ず取ります。相手の駒を跳び越して、その先の印のついたマスに進んでください。
refusal-must_continue = まだ取れる駒があるうちは、続けて跳ばなければなりません。
refusal-longer_capture = いちばん多く取れる手（ここでは{ $count }個）を選ばなければなりません。
refusal-man_moves_backwards = 後ろへ進めるのはキングだけで、マンは前にしか進めません。
refusal-man_captures_backwards = イングリッシュでは、マンは後ろの駒を取れません。
refusal-man_too_far = マンにできるのは、1マス進むことと、すぐ隣の駒を跳び越すことだけです。
refusal-king_does_not_fly = イングリッシュのキングは遠くへ飛べず、1マス動くか隣の駒を跳び越すだけです。
refusal-jumps_own_piece = 自分の駒は跳び越せません。
refusal-jumps_two_pieces = 2個の駒をまとめて跳び越すことはできません。
refusal-jumps_twice = 跳び越した駒はその手が終わるまで盤に残り、同じ駒を二度跳び越すことはできません。
refusal-must_land_to_continue = キングは、続けて取れるマスに着地しなければなりません。
refusal-crowning_ends_move = イングリッシュでは、キングに昇格したところでその手は終わりです。
refusal-nothing_to_jump = 続けて動けるのは、相手の駒を跳び越すときだけです。
refusal-no_such_capture = その道順で取れる手はありません。
refusal-malformed_move = 指し手は { $example } のように、動かす駒のマスと行き先のマスで入力してください。
refusal-no_such_square = この盤にないマスです（入力例：{ $example }）。
`,"/locales/ja/data.ftl":`## When storage fails

storage-unwritable = このブラウザーではデータを保存できません。対局はできますが、再読み込みすると消えてしまいます。
storage-damaged = この端末に保存されたデータの一部を読み取れませんでした。その部分は使わずに続けます。
storage-full = ブラウザーの保存容量がいっぱいです。対局はできますが、再読み込みすると新しい内容は消えてしまいます。「設定」でデータを書き出してから、古い対局を削除してください。
storage-newer = データの一部は、より新しいバージョンの Naname で保存されています。データは無事ですが、このページでは使うことも変更することもできません。Naname のタブをすべて閉じて、開き直してください。
storage-file = 開いたファイルをブラウザーに保存できませんでした。ページを再読み込みしたら、ファイルを開き直してください。

## Export and import

data = データの管理
data-about = 対局、検討、練習の記録、設定は、この端末にだけ保存されています。1つのファイルに書き出して、バックアップや別の端末への引き継ぎに使えます。読み込んだ内容は、いまのデータに追加されます。
data-private = 書き出したファイルは、ほかの人に渡さないでください。あなたのオンライン対局で、勝手に指されるおそれがあります。
data-export = 書き出す
data-import = 読み込む
data-games = 対局{ $count }件
data-analyses = 検討{ $count }件
data-seats = オンライン対局{ $count }件
data-progress = 練習の記録
data-settings = 設定
data-exported = { $what }を書き出しました。
data-exported-nothing = 保存されたデータがまだないため、ファイルは空です。
data-left-out = 壊れていた{ $count }件のデータは除きました。
data-imported = { $what }を読み込みました。
data-imported-nothing = ファイルに新しい内容はありませんでした。
data-unsaved = { $count }件のデータを、この端末に保存できませんでした。ファイルは消さずに残しておいてください。
data-refused-foreign = Naname で書き出したデータではありません。棋譜（PDN）のファイルは「検討」で開けます。
data-refused-damaged = ファイルが壊れているか、途中で切れています。
data-refused-huge = ファイルが大きすぎます。読み込めるのは { $megabytes } MB までです。
data-refused-newer = より新しいバージョンの Naname で書き出されたファイルです。このサイトが更新されてから読み込んでください。
data-refused-unreadable = ファイルを読み取れませんでした。
data-unchanged = データは変更していません。

## Erasing

data-erase = すべて消去する
data-erase-question = すべて消去しますか？
data-erase-about = 対局、検討、練習の記録、設定をこの端末から消去します。オンライン対局の続きも指せなくなります。書き出したファイルがなければ、元に戻せません。
data-erase-confirm = 消去する
data-erased = すべて消去しました
data-partly = データが残っている可能性があります
data-partly-about = ブラウザーの制限で、消去できなかったデータがあります。ブラウザーの設定から、このサイトのデータを削除してください。
`,"/locales/ja/endgames.ftl":`## The endgame drills. Their lessons are in content/endgames.

nav-endgames = 終盤
page-endgames-title = チェッカーの終盤ドリル：ミスをしない相手と練習｜Naname
page-endgames-description = ファースト・ポジションやペトロフの三角形など、チェッカーとドラフツの基本の終盤を解説。毎回違う局面から、最善手しか指さない相手と練習できます。
endgames = 終盤ドリル
endgames-drill-title = { $drill }｜終盤ドリル｜Naname
endgames-about = 短い解説を読んだら、攻めと守りの両方で練習しましょう。局面は毎回変わり、相手は決してミスをしません。
endgames-needs-script = ドリルには JavaScript が必要です。ブラウザーの設定で有効にしてください。
endgames-progress = { $total }課題中{ $done }課題クリア
endgames-stars = クリアで星1つ、ヒントも「待った」も使わなければ2つ、最善手だけで指し切れば3つです。手数は自分の手だけを数えます。記録はこの端末に保存されます。
endgames-grade-none = 未クリア
endgames-grade-aided = 星1つ：ヒントか「待った」を使ってクリア
endgames-grade-unaided = 星2つ：自力でクリア
endgames-grade-perfect = 星3つ：完璧
endgames-all = ドリル一覧
endgames-part = 解説と練習の切り替え
endgames-lesson = 解説
endgames-attack = 攻め
endgames-defend = 守り
endgames-example = お手本
endgames-start = 練習を始める
endgames-play-example = この局面で練習

## Before the first position

endgames-building = この終盤を解析しています…
endgames-building-once = すべての局面をこの端末で調べます。結果は保存されるので、待つのは最初の1回だけです。
endgames-failed = ドリルを読み込めませんでした。通信状況を確かめてください。
endgames-unusable = この局面では、選んだ側の練習はできません。
endgames-too-large = この局面は、駒が多すぎるか片方の駒がないため、ドリルには使えません。

## The goal. Every count is of the player's own moves.

endgames-you-are = あなたは{ color }です。
endgames-goal-win = 勝ち切りましょう（最短{ $best }手）
endgames-goal-hold = 引き分けの形を{ $moves }手守りましょう
endgames-goal-last = 負けの局面で{ $moves }手粘りましょう
endgames-made = 現在{ $made }手
endgames-restart = 最初から
endgames-new = 別の局面
endgames-analyse = 検討
endgames-blocked = いまは指せません。
endgames-hint = { $count ->
    [1] 正解は { $moves } です。
   *[other] { $moves } のどれでも正解です。
}

## A move that keeps the goal

endgames-best-move = 最善手です。
endgames-costs-win = まだ勝てますが、{ $cost }手の遠回りです。
endgames-costs-last = もう{ $cost }手長く粘れる手がありました。
endgames-left-win = 勝ちまで最短であと{ $left }手。
endgames-left-last = 最長であと{ $left }手粘れます。
endgames-keeps = 安全な手です。引き分けを保っています。

## A move that gives it up

endgames-slip = { $goal ->
    [win] { $move } で勝ちを逃しました。
    [hold] { $move } で引き分けを逃しました。
   *[last] { $move } では粘り切れません。
}
endgames-slip-draws = { $reply } と応じられて引き分けです。
endgames-slip-too-slow = 勝ち切る前に、引き分けの条件を満たしてしまいます。
endgames-slip-loses = { $reply } と応じられ、{ $moves }手で負けになります。
endgames-slip-unproven = { $goal ->
    [win] { $move } は遠回りしすぎです。勝ち切る前に、同一局面や手数制限で引き分けになるおそれがあります。
   *[other] { $move } では手数制限だけが頼りになり、逃げ切れる保証がありません。
}
endgames-slip-too-short = 合計{ $moves }手で負けてしまいます。
endgames-retry = 指し直す

## The end

endgames-done-win = 勝ち切りました
endgames-done-hold = 守り切りました
endgames-done-last = 粘り切りました
endgames-took-win = かかった手数は{ $made }手。
endgames-took-hold = { $made }手を正しく指しました。
endgames-safe = あなたのキングはもう安全です。
endgames-took-last = 粘った手数は{ $made }手。
endgames-best-possible = 最善なら{ $best }手です。
endgames-unbeatable = これが最善の手数です。
endgames-play-on = このまま{ $best }手まで粘れば星3つです。
endgames-aided = この局面でヒントか「待った」を使ったので、星は1つです。
endgames-next = 次の局面へ
endgames-now-defend = 守りも練習
endgames-next-drill = 次のドリルへ
`,"/locales/ja/engine.ftl":`## Why the engine is not answering

engine-obstacle-downloading = このルールの思考用データをダウンロードしています…
engine-obstacle-weights = このルールの思考用データをダウンロードできませんでした。通信が戻ると自動で再開します。
engine-obstacle-damaged = ダウンロードした思考用データが壊れていました。正しいデータが届くと自動で再開します。
engine-obstacle-loading = コンピューターを読み込めませんでした。通信が戻ると自動で再開します。
engine-obstacle-tables = 終盤データベースを読み込めませんでした。通信が戻ると自動で読み込みます。
engine-obstacle-crashed = コンピューターが途中で止まりました。端末のメモリーが足りないのかもしれません。
engine-obstacle-simd = コンピューターの思考には WebAssembly SIMD が必要ですが、このブラウザーは対応していません。ブラウザーを更新してください（iPhone は iOS 16.4 以降）。人との対局はこのままできます。

## What waits for it

engine-no-move = コンピューターは今は指せません。
engine-no-hint = 今はヒントを出せません。
engine-no-check = 今はこの手を確認できません。
engine-no-draw-answer = 今は引き分けの提案に返事ができません。
engine-lower-level = レベル{ $level }で続ける
engine-two-players = この端末で2人で対局
`,"/locales/ja/game.ftl":`## The variants

variant-english = イングリッシュ
variant-russian = ロシアン
variant-brazilian = ブラジリアン
variant-international = 国際ドラフツ
variant-english-full = イングリッシュ・チェッカー
variant-russian-full = ロシアン・ドラフツ
variant-brazilian-full = ブラジリアン・ドラフツ
variant-international-full = 国際ドラフツ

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
new-game = 新規対局
offer-draw = 引き分け提案
resign = 投了
resign-question = 投了しますか？
resign-confirm = 投了する

## Results. In a reason, \`color\` is the side that lost.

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
`,"/locales/ja/guide.ftl":`## The guide. Its text is in content/guide.

nav-guide = 遊び方
page-guide-title = チェッカーのルールと遊び方：10分でわかる、動かせる図解｜Naname
page-guide-description = 駒の進み方、取り方、キング、引き分けまで、チェッカーのルールを動かせる図で解説。勝つコツや棋譜の読み方、ロシアン・ブラジリアン・国際ドラフツとの違いもわかります。
guide-contents = 目次
guide-chapter-choose = 読みたい章を選ぶ
guide-chapter-back = 前の章
guide-chapter-forward = 次の章
guide-to-course = 動かして覚える
guide-to-game = すぐに対局する
guide-first-game = はじめての対局へ
guide-invite = 友だちを招待する
guide-needs-script = この練習には JavaScript が必要です。ほかの部分は、そのまま読めます。

## Diagrams

guide-restart = この図を最初に戻す
guide-play-on = ここから対局
guide-try-refused = 点線の矢印（{ $move }）を試す
guide-going = その調子で続けましょう。
guide-hint = { $move } と指してみましょう。
guide-astray = 指せる手ですが、この図の狙いとは違います。戻ってやり直すか、このままコンピューターと指してみましょう。
guide-result = { $result }です。
# What stands between two sentences.
guide-sentence-gap = { "" }

## The course

guide-tasks = 問題の一覧
guide-task = 第{ $number }問：{ $title }
guide-task-solved = 第{ $number }問：{ $title }（クリア済み）
guide-next-task = 次の問題へ
guide-course-progress = { $total }問中{ $count }問クリア
guide-course-done = 全{ $total }問クリア！準備は万全です。
guide-course-again = 最初からやり直す

## The drill

guide-drill-board = ドリル用の盤
guide-drill-ready = 盤をよく見てください。始めるとマスの番号が消えます。
guide-drill-start = 始める
guide-drill-again = もう一度
guide-drill-find = { $square } のマスはどこ？
guide-drill-missed = そこは { $tapped } です。印のついた { $square } をタップしましょう。
guide-drill-score = { $total }問中{ $count }問に一発で正解。タイムは{ $seconds }秒でした。
guide-drill-side = { color }の側から見た盤です。
guide-drill-record = 全問正解の自己ベストは{ $seconds }秒です。

## On other pages

guide-newcomer = 10分でわかる遊び方
guide-see-rule = ルールを見る
surprise-compulsory = いまの取りは強制です。取れるときは、ほかの手を指せません。
surprise-multiple-jumps = 連続ジャンプです。取れる駒があるかぎり、1手の中で跳び続けます。
surprise-crowning = 最奥列に着いたマンはキングになり、後ろにも動けるようになります。
surprise-crowning-ends-the-move = 昇格したところでその手は終わるので、続けては跳べません。
surprise-backward-captures = このルールでは、マンも後ろの駒を取れます。
surprise-flying-kings = このルールのキングは斜めに何マスでも動け、離れた駒も取れます。
surprise-crowning-in-passing = ジャンプの途中で昇格し、そのままキングとして取り続けました。
surprise-passing-through = 最奥列を通過しただけなので、昇格せずマンのままです。
surprise-majority = ほかの取り方もありましたが、いちばん多く取れる手を選ぶ決まりです。
surprise-turkish-strike = 取った駒はその手が終わるまで盤に残ります。いまはその駒がじゃまで、続けて跳べませんでした。

## Openings

ballot = 序盤のくじ（バロット）
ballot-about = 大会と同じように、最初の数手をくじで決めます。
ballot-none = なし
ballot-2 = 2手
ballot-3 = 3手
ballot-english-only = 序盤のくじを使えるのは、イングリッシュを初期配置から始めるときだけです。
`,"/locales/ja/offline.ftl":`offline-ready = Naname はこの端末に保存済みで、オフラインでも使えます。ブラウザーのメニューからホーム画面に追加できます。
offline-pending = オフラインで使う準備は、まだできていません。
offline-unavailable = このアドレスかブラウザーが、オフラインでの利用に対応していません。
`,"/locales/ja/online.ftl":`page-game-title = チェッカーの対局｜Naname
page-game-description = この対局に参加、または観戦できます。登録もインストールもいりません。

## Before the game

online-whom = 相手の選び方
online-whom-friend = 友だち
online-whom-friend-note = リンクを送って招待
online-whom-anyone = だれとでも
online-whom-anyone-note = 先手・後手は抽選
online-name = ニックネーム（任意）
online-anyone = 対局相手を探す
online-game = オンライン対局
online-against = { $name }さんとオンライン対局
online-invite = 友だちを招待する
online-invite-how = リンクを送るか、QR コードを読み取ってもらってください。このページを閉じても、トップページの一覧から戻れます。
online-waiting = 友だちの参加を待っています。
online-waiting-short = 相手を待っています。
online-cancel = 招待を取り消す
online-invited = 対局に招待されています
online-invited-by = { $name }さんから対局のお誘いです
online-join = 対局に参加する
online-joining = 対局に参加しています…
online-searching = 対局相手を探しています
online-searching-how = 同じルールと持ち時間を選んだ人が来ると、対局が始まります。このページを開いたままお待ちください。
online-stranger-rule = 時間制限はありませんが、対局中に数分以上ページを離れると、相手が勝ちを確定できます。
online-computer-instead = コンピューターと対局する
online-stop-searching = 探すのをやめる
online-cancelled = この招待は取り消されました。
online-expired = 参加する人がいないまま、招待の期限が切れました。
online-search-lapsed = ページを離れている間に、相手探しが止まりました。
online-first = あなたは{ color }（先手）です。
online-second = あなたは{ color }（後手）です。
online-from-position = この局面から始めます。
online-untimed = 時間制限なし
online-clock = 持ち時間{ $each }
online-clock-increment = 持ち時間{ $each }、1手ごとに{ $increment }秒加算
online-minutes = { $count }分
online-seconds = { $count }秒
online-missing = 対局が見つかりません
online-missing-why = リンクが間違っているか、途中で切れている可能性があります。もう一度送ってもらうか、新しい対局を始めてください。

## On other pages

online-news-begun = オンライン対局が始まりました。
online-news-clock = オンライン対局で、あなたの時計が動いています。
online-news-rematch = 再戦が始まりました。
online-news-rematch-offer = 相手が再戦を申し込んでいます。
online-to-game = 対局へ
online-delete-waiting = この対局を削除しますか？ だれも参加できなくなります。
online-delete-abort = この対局を削除しますか？ 対局は中止になります。
online-delete-resign = この対局を削除しますか？ 投了となり、相手の勝ちになります。

## Links

online-game-link = 対局のリンク
online-seat-link = 自分専用のリンク
online-copy = リンクをコピー
online-send = 送る…
online-qr = リンクの QR コード
online-loopback = このアドレスは、このパソコンでしか開けません。ほかの端末から使うには、Naname を --listen 0.0.0.0:8080 で起動し、このパソコンの IP アドレスで開いてください。
online-share = リンク
online-share-title = 観戦に招待する
online-share-how = このリンクから、だれでも観戦できます。
online-move-seat = 別の端末で続ける
online-move-seat-how = このリンクを別の端末で開いてください。リンクを知っている人はあなたの代わりに指せるので、ほかの人には教えないでください。

## During the game

online-begun = 対局が始まりました。
online-opponent = 相手
online-present = オンライン
online-absent = 離席中
online-watching = この対局を観戦しています。
online-clock-waits = 時計は、双方が1手ずつ指すと動き始めます。それまでは、どちらからでも中止できます。
online-tab-your-move = 【あなたの番】{ $title }
online-takeback = 待った
online-taken-back = { $count ->
    [1] 「待った」で1手戻りました。
   *[other] 「待った」で、その後の応手も含めて2手戻りました。
}
online-draw = 引き分け提案
online-abort = 中止
online-rematch = 再戦する
online-to-rematch = 次の対局へ
online-claim = 勝ちを確定する
online-claim-in = 相手の接続が切れています。あと{ $seconds }秒で勝ちを確定できます。
online-claim-now = 相手が戻ってきません。勝ちを確定することも、このまま待つこともできます。
reason-abandonment = { color }が対局を離れたまま戻りませんでした。
reason-aborted = 双方が1手ずつ指す前に中止されました。
offer-draw-sent = 引き分けを提案しています。
offer-draw-received = 相手が引き分けを提案しています。
offer-takeback-sent = 「待った」をお願いしています。
offer-takeback-received = 相手が「待った」を求めています。
offer-takeback-two-sent = 「待った」をお願いしています。相手の応手も一緒に戻ります。
offer-takeback-two-received = 相手が「待った」を求めています。受けると、あなたの応手も一緒に戻ります。
offer-rematch-sent = 再戦を申し込んでいます。
offer-rematch-received = 相手が再戦を申し込んでいます。
offer-accept = 受ける
offer-decline = 断る
offer-withdraw = 取り下げる
offer-declined = 相手に断られました。
premove-set = { $move } を予約しました。盤をタップすると取り消せます。
premove-dropped = 予約した { $move } は、この局面では指せません。手を選び直してください。
refusal-premove = その手は、相手がどう指しても指せません。

## Phrases

online-say = ひとこと
online-say-title = ひとこと送る
online-said = { $name }：{ $phrase }
phrase-hello = よろしくお願いします
phrase-nice_move = いい手ですね
phrase-oops = しまった！
phrase-one_moment = 少しお待ちください
phrase-good_game = いい勝負でした
phrase-thanks = ありがとうございました

## Trouble

online-offline = オフラインです。オンライン対局には接続が必要ですが、コンピューターとの対局や、この端末での2人対局はできます。
online-offline-game = オフラインです。接続が戻れば、このまま対局を続けられます。
online-clocks-unknown = 時計は最後に確認できた時間を表示しています。実際には進んでいる場合があります。
online-kept-move = 指した手は、つながりしだい送信します。
online-kept-resign = 投了は、つながりしだい送信します。
online-kept-abort = つながりしだい、対局を中止します。
online-kept-claim = 勝ちの確定は、つながりしだい送信します。
online-kept-offer = 申し込みは、つながりしだい送信します。
online-kept-answer = 返事は、つながりしだい送信します。
online-dropped-move = 届く前に対局の状況が変わったため、指した手は無効になりました。
online-dropped-resign = 投了が届く前に、対局は終了していました。
online-dropped-abort = 対局の中止は間に合いませんでした。
online-dropped-claim = 状況が変わったため、勝ちを確定できませんでした。
online-dropped-offer = 届く前に対局の状況が変わったため、申し込みは無効になりました。
online-dropped-accept = 返事が届く前に、相手の申し込みは無効になっていました。
online-reconnecting = 接続が切れました。再接続しています…
online-reconnected = 再接続しました。
online-error = サーバーが操作を受け付けませんでした（{ $code }）。
online-error-bad_fen = すでに勝負がついている局面からは始められません。
online-error-game_full = ほかの人が先に参加しました。このまま観戦できます。
online-error-game_over = この対局は終了しています。
online-error-no_such_game = 対局が見つかりません。
online-error-not_allowed = いまはその操作はできません。
online-error-rate_limited = お使いのネットワークからのアクセスが集中しています。少し待ってからお試しください。
online-error-taken_back = 指し手が届く前に「待った」が成立しました。もう一度指してください。
online-error-unavailable = 現在、サーバーに対局を保存できません。復旧するまで時計は止まります。
online-error-unreachable = サーバーにつながりません。通信状況を確かめて、もう一度お試しください。
online-error-wrong_token = このリンクでは、対局者として参加できません。
`,"/locales/ja/play.ftl":`## The home page

page-home-title = Naname｜チェッカーを遊ぶ・学ぶ
page-home-description = イングリッシュ、ロシアン、ブラジリアン、国際ドラフツの4種類のルールで、コンピューターや友だちと対局できます。無料で、登録もインストールもいりません。
home-title = いますぐ、チェッカーを一局。
home-lead = ルールは4種類。登録もインストールもいりません。
home-from-position = この局面から対局を始めます。
mode = 対局相手
mode-computer = コンピューター
mode-device = この端末で2人
mode-online = オンライン
variant = ルール
variant-english-note = 定番のチェッカー 8×8
variant-russian-note = 飛びキング 8×8
variant-brazilian-note = 最多取り 8×8
variant-international-note = 大きな盤 10×10
variant-english-about = イギリスやアメリカで定番のルールです。マンは前の駒しか取れず、キングは1マスずつ動きます。先手は黒です。
variant-russian-about = マンは後ろの駒も取れ、キングは斜めに何マスでも飛べます。連続ジャンプの途中でも昇格します。
variant-brazilian-about = 国際ドラフツの8×8版です。キングは何マスでも飛べます。いちばん多く取れる手を選ぶ決まりです。
variant-international-about = 100マスの盤に、駒は20個ずつ。キングは何マスでも飛べます。いちばん多く取れる手を選ぶ決まりです。
side = あなたの手番
side-first = 先手
side-second = 後手
side-random = おまかせ
level = レベル
level-named = { $level }・{ $level ->
    [1] はじめて
    [2] 入門
    [3] やさしい
    [4] ほどほど
    [5] ふつう
    [6] 手ごわい
    [7] 強い
    [8] とても強い
    [9] 達人
   *[10] 全力
}
clock = 持ち時間（分＋1手ごとの加算秒）
clock-none = なし
table-top-long = 対面モード（向かい合って指す）
start-computer = 対局を始める
start-device = 対局を始める
start-online = 友だちを招待する
your-games = これまでの対局
more-games = もっと見る
remove-game = この対局を削除
remove-game-question = この対局を端末から削除しますか？

## Games on this device

page-play-title = 対局｜Naname
page-play-description = 強さを10段階から選べるコンピューターや、そばにいる友だちと、チェッカーで対局できます。
game-not-here = この対局は、この端末に保存されていません。コンピューターとの対局や1台での2人対局は、指したブラウザーにだけ保存されます。
game-damaged = 保存された対局データが壊れています。
computer-level = コンピューター レベル{ $level }
computer-thinking = コンピューターが考えています…
computer-failed = コンピューターを読み込めませんでした。通信状況を確かめてください。
hint = ヒント
hint-move = ヒント：{ $move } はどうでしょう。
undo = 待った
said-undone = 手を戻しました。
draw-declined = コンピューターは引き分けを断りました。
agree-draw = 引き分け
agree-draw-question = 2人とも引き分けでよいですか？
agree-draw-confirm = 引き分けにする
resign-who = どちらが投了しますか？
resign-color = { color }が投了
table-top = 対面
pause = 一時停止
clock-paused = 時計を止めています。
play-again = もう一局
`,"/locales/ja/puzzles.ftl":`## The page

nav-puzzles = 次の一手
page-puzzles-title = 次の一手｜Naname
page-puzzles-description = チェッカーとドラフツの「次の一手」が1万問。はじめてのショットから長手数のコンビネーションまで、実力に合わせて出題します。
puzzle-source-rated = 次の一手
puzzle-source-daily = 今日の一問
puzzle-source-queue = 復習
puzzle-source-link = 共有された問題
puzzle-source-missed = 逃したショット
puzzle-rating = レート
puzzle-said-reset = 間違えた手を指す前の局面に戻しました。
puzzle-said-rating = レートは{ $rating }になりました。
puzzle-link = この問題のリンク
puzzle-link-damaged = このリンクからは問題を読み取れません。途中で切れていないか確かめてください。
puzzle-link-newer = このリンクは、より新しいバージョンの Naname で作られています。
puzzle-failed = 問題を読み込めませんでした
puzzle-failed-why = 通信状況を確かめて、もう一度お試しください。
puzzle-empty = 復習する問題はありません
puzzle-empty-why = 間違えた問題は、解けるようになるまでここに残ります。対局で逃したショットも、振り返りをするとここに入ります。
puzzle-to-rated = 新しい問題を解く
puzzle-from-review = 逃したショットを復習する

## Solving

puzzle-turn = あなたは{ color }です。
puzzle-task = 勝ちにつながる手は1つだけです。
puzzle-task-capture = どう取りますか？勝てるのは1通りだけです。
puzzle-task-missed = 実戦で逃したショットです。今度は決めましょう。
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
puzzle-theme-any = すべて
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
`,"/locales/ja/review.ftl":`## What a tactic comes to. \`who\` is you, they, white or black; \`given\` and \`taken\` are counts in words.

coach-count = { $count }個
coach-who = { $who ->
    [you] あなた
    [they] 相手
    [white] 白
   *[black] 黒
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

## The coach in a game against the computer

coach-toggle = 駒損する前に警告する
coach-warning = ちょっと待って！{ $reason }
coach-take-back = 指し直す
coach-show = 手順を見る
coach-play-anyway = このまま指す
hint-ask-piece = どの駒？
hint-ask-move = どの手？
hint-piece = { $square } の駒に注目しましょう。
hint-only_move = 指せる手は1つだけです。
hint-capture = 駒得になる取り方があります。それぞれ最後まで読んでみましょう。
hint-shot = ショットがあります。{ coach-plan }手順を探しましょう。
hint-threat = 駒得のチャンスです。相手が受けきれない手を探しましょう。
hint-breakthrough = 突破してキングになれるマンがあります。
hint-finish = ここから必ず勝てる手順があります。
hint-choose_capture = 取り方がいくつかあります。取ったあとの形を比べましょう。
hint-defend = 相手が駒得を狙っています。まずはそれを防ぎましょう。
hint-crown = キングに昇格できます。
hint-exchange = 駒の交換を仕掛けてみましょう。
hint-careful = 指せる手の半分以上が駒損になります。安全な手を探しましょう。
hint-quiet = すぐに得をする手は見当たりません。形を整えましょう。

## The review page

page-review-title = 振り返り｜Naname
page-review-description = チェッカーの対局を振り返り、どこで、なぜ勝負が決まったのかを盤の上で確かめられます。
review = 振り返り
review-game = 対局を振り返る
review-nothing = 振り返る対局がありません
review-nothing-why = 対局を終えて「対局を振り返る」を選ぶか、検討盤で棋譜を開いて「振り返り」を選んでください。
review-progress = 解析中：{ $total }手中{ $done }手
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
review-show-best = 最善手順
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
`,"/locales/ja/share.ftl":`## Taking a game or a position elsewhere

analyse = 検討する
share = 共有
share-game = 保存・共有
share-form = 形式
share-form-link = リンク
share-form-pdn = PDN
share-form-picture = 画像
share-game-link = 棋譜へのリンク
share-position-link = この局面へのリンク
share-fen = 局面（FEN）
share-pdn = 棋譜（PDN）
share-link-note = 指し手も変化もコメントも、リンクそのものに入っています。サーバーには何も保存されません。
share-copy = コピー
share-save = { $format } で保存
share-last-move = 直前の手を表示
share-caption = { color }番
share-failed = 棋譜を書き出せませんでした。通信状況を確かめてください。
share-picture-failed = このブラウザーでは PNG を作れませんでした。SVG をお試しください。
link-damaged = このリンクからは棋譜を読み取れません。途中で切れていないか確かめてください。
link-newer = このリンクは、より新しいバージョンの Naname で作られています。
`,"/locales/ja/site.ftl":`## Every page

nav = メインメニュー
nav-play = 対局
skip = 本文へ移動
footer = Naname はフリーソフトウェアです。登録不要で、広告もトラッキングもありません。
licences = ライセンス
close = 閉じる
cancel = キャンセル
copied = コピーしました
remove = 削除する
try-again = もう一度試す
loading = 読み込み中…
go-home = トップページへ
list-separator = 、
needs-script = 対局には JavaScript が必要です。ブラウザーの設定で有効にしてください。
load-failed = ページの一部を読み込めませんでした。通信状況を確かめて、再読み込みしてください。
browser-too-old = ブラウザーが古いため、Naname が正しく動きません。Safari 16.4（iOS 16.4）、Chrome 117、Firefox 121 以降に更新してください。
browser-no-webassembly = Naname には WebAssembly が必要ですが、このブラウザーでは無効になっています。iPhone や Mac でロックダウンモードを使っている場合は、このサイトを対象から外してください。

## Settings

settings = 設定
theme = テーマ
theme-auto = 自動
theme-light = ライト
theme-dark = ダーク
board-green = 緑
board-wood = 木目
board-blue = 青
board-contrast = くっきり
sound = 効果音
coordinates = 盤に座標を表示
keys = キーボードでの操作
keys-board = 盤の上では、矢印キーで上下左右に、Q、E、Z、C で斜めに移動します。Enter で駒を持ち、行き先でもう一度押すと置きます。Esc で取り消せます。
keys-moves = 盤の外では、左右の矢印キーで棋譜をたどれます。
keys-reading = スクリーンリーダーをお使いの場合は、盤の上で P を押すと局面を、M で指せる手を、L で直前の手を、T で残り時間を読み上げます。指し手の入力欄に同じ文字を入力しても使えます。

## Addresses that lead nowhere

page-404-title = ページが見つかりません｜Naname
page-404-description = このアドレスにページはありません。
missing-title = ページが見つかりません
missing-text = このアドレスにページはありません。リンクが間違っているか、途中で切れている可能性があります。
bad-address = このリンクは開けません
bad-choice = 「{ $name }」に「{ $value }」は指定できません。使える値は { $known } です。
fen-turn = 局面（FEN）は、B:W21-32:B1-12 のように手番（W か B）から書き始めてください。
fen-list = 局面（FEN）の「{ $subject }」を読み取れません。駒の並びは W か B で始めてください。
fen-missing_list = 局面（FEN）に{ color }の駒の並びがありません。
fen-repeated_list = 局面（FEN）に{ color }の駒の並びが2つあります。
fen-no_such_square = 局面（FEN）の「{ $subject }」は、この盤にないマスです。
fen-light_square = 局面（FEN）の { $subject } は薄い色のマスです。駒は濃い色のマスにしか置けません。
fen-range = 局面（FEN）の「{ $subject }」は、マスの範囲として読み取れません。31-50 のように小さい番号を先に書いてください。
fen-repeated_square = 局面（FEN）にマス { $subject } が2回出てきます。
fen-setup = 局面（FEN）の駒の配置は、この盤では成り立ちません。
fen-crowned = 最奥列にあったマン（{ $squares }）はキングにしました。
`});export{e as default};