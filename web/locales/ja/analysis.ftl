## The analysis board

page-analysis-title = 検討盤｜Naname
page-analysis-description = PDN 形式の棋譜を開いて、エンジンで変化を検討できます。局面の編集や局面図の共有もでき、8種類のチェッカーに対応しています。
nav-analysis = 検討
analysis = 検討盤
analysis-open = 開く
analysis-edit = 局面編集
analysis-play = ここから対局
analysis-tab-moves = 棋譜
analysis-tab-lines = 読み筋
analysis-tab-explorer = 定跡・統計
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
analysis-restore = 編集を破棄
analysis-restore-question = 編集をすべて破棄して、元の棋譜に戻しますか？
analysis-restore-yes = 元の棋譜に戻す
analysis-said-restored = 元の棋譜に戻しました。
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
analysis-engine-off = エンジンをオンにすると、候補手が出ます。
analysis-thinking = 考え中…
analysis-depth = 深さ{ $depth }
analysis-deeper = もっと深く読む
analysis-speed = 毎秒{ $speed }局面
analysis-engine-start = エンジンをオンにする
analysis-options = エンジンの設定
analysis-line-count = 候補手の数
analysis-infinite = 時間無制限で読む
analysis-threat-toggle = 相手の狙いを表示
analysis-threat = { color }の狙い：
analysis-threat-none = { color }には指せる手がありません。
analysis-level = 互角
analysis-leads = { color }がマン{ $men }個分有利
analysis-wins-in = { color }があと{ $moves }手指して勝ち
analysis-drawn = 引き分け

## Opening something

analysis-paste = 棋譜（PDN）や局面（FEN）、リンクを貼り付け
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
analysis-other-link = 棋譜を含まないリンクです。リンク先で、共有用のリンクか PDN をコピーしてください。

## The games of a collection

analysis-games-empty = 自分の対局や棋譜集を選ぶか、PDN ファイルを開いてください。
analysis-games = { $count }局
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
analysis-book = コンピューターの定跡
analysis-book-loading = 定跡データを読み込んでいます…
analysis-book-none = この局面は定跡データにありません。
analysis-explorer-empty = 棋譜集を選ぶと、盤上の局面で指された手とその成績がわかります。
analysis-book-only = コンピューターの定跡のみ
analysis-explorer-none = この局面が現れた対局は、この棋譜集にありません。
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
analysis-export-fault = 元の棋譜にエラーがあるため、読み取れたところまでを書き出しました。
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
finding-fits_none = { $subject }として読みましたが、どのルールにも合いません。別のゲームの棋譜かもしれません。
finding-fits_instead = { $subject }の棋譜かもしれません。そのルールなら、すべての手を読み取れます。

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
