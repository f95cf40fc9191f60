//# allFunctionsCalledOnLoad
var e=`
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
analysis-no-games = 棋譜も局面も見つかりませんでした。
analysis-other-link = 棋譜を含まないリンクです。リンク先で、共有用のリンクか PDN をコピーしてください。
analysis-not-text = テキストとして読み取れません。ZIP は展開し、文書は UTF-8 のテキストで保存してください。
analysis-too-large = { $megabytes } MB を超えるファイルは開けません。いくつかに分けてから開いてください。
analysis-reader-failed = 棋譜を読み込めませんでした。通信状況を確かめて、もう一度お試しください。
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
analysis-book = コンピューターの定跡
analysis-book-loading = 定跡データを読み込んでいます…
analysis-book-none = この局面は定跡データにありません。
analysis-explorer-empty = 複数の対局が入った PDN ファイルを開くと、盤上の局面で指された手とその成績がわかります。
analysis-explorer-none = この局面が現れた対局は、ファイルの中にありません。
analysis-explorer-move = 指し手
analysis-explorer-games = 局数
analysis-explorer-results = 白勝ち／引き分け／黒勝ち
analysis-explorer-tally = 白の勝ち{ $white }局、引き分け{ $draws }局、黒の勝ち{ $black }局
analysis-explorer-list = この局面が現れた{ $count }局を見る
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
color =
    { $color ->
        [white] 白
       *[black] 黒
    }
red-side-words = { "黒=赤" }
pieces = 駒
pieces-classic = 定番
pieces-american = 赤と白
pieces-wood = 木製
pieces-bold = シンプル
role =
    { $role ->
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
prompt-choose = どの手にしますか？通るマスをタップしても選べます。
prompt-continue = 続けて跳んでください。
choice-capture = { $route }（{ $count }個取り）
type-move = 指し手を入力
type-move-help = 指し手の代わりに P と入力すると局面を、M で指せる手を、L で直前の手を、T で残り時間を読み上げます。
type-move-example = 指し手を入力（例：{ $example }）
type-move-submit = 入力した手を指す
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
topic-capture = ただ取り
topic-shot = ショット
topic-threat = 駒得の狙い
topic-breakthrough = 突破
topic-finish = 必勝手順
topic-win_thrown = 終盤の勝ち方
topic-draw_thrown = 終盤の守り方
topic-exchange_when_behind = 交換のタイミング
topic-trapped_king = キングの閉じ込め
topic-long_diagonal = 大対角線
topic-the_move = ムーブ
topic-open_back_row = 最後列の守り
topic-stranded_man = 孤立したマン
topic-few_safe_moves = 安全な手
topic-weak_wing = 手薄なサイド
topic-centre = 中央
topic-held_man = 端の押さえ込み
topic-draw_rule = 引き分けのルール
storage-unwritable = このブラウザーではデータを保存できません。対局はできますが、再読み込みすると消えてしまいます。
storage-damaged = この端末に保存されたデータの一部を読み取れませんでした。その部分は使わずに続けます。
storage-full = 保存容量がいっぱいで、新しい内容を保存できません。「設定」でデータを書き出し、古い対局を削除してください。
storage-newer = 新しい版で保存されたデータがあります。データは無事です。使うには、Naname のタブをすべて閉じて開き直してください。
storage-file = 開いたファイルをブラウザーに保存できませんでした。ページを再読み込みしたら、ファイルを開き直してください。
data = データの管理
copy = サーバーへのバックアップ
nav-endgames = 終盤
endgames = 終盤ドリル
engine-obstacle-downloading = このルールの思考用データをダウンロードしています…
engine-obstacle-weights = このルールの思考用データをダウンロードできませんでした。自動で再試行します。
engine-obstacle-damaged = ダウンロードした思考用データが壊れていました。正常なデータが届きしだい、自動で再開します。
engine-obstacle-loading = コンピューターを読み込めませんでした。自動で再試行します。
engine-obstacle-tables = 終盤データベースを読み込めませんでした。自動で再試行します。
engine-obstacle-book = 定跡データをダウンロードできませんでした。自動で再試行します。
engine-obstacle-damaged-book = ダウンロードした定跡データが壊れていました。自動でダウンロードし直します。
engine-obstacle-crashed = コンピューターの思考が途中で止まりました。端末のメモリーが不足している可能性があります。
engine-obstacle-simd = コンピューターの思考には WebAssembly SIMD が必要ですが、このブラウザーは対応していません。ブラウザーを更新してください（iPhone は iOS 16.4 以降）。人どうしの対局は、このままでもできます。
variant-english = イングリッシュ
variant-russian = ロシアン
variant-brazilian = ブラジリアン
variant-international = 国際ドラフツ
variant-english-full = イングリッシュ・チェッカー
variant-russian-full = ロシアン・ドラフツ
variant-brazilian-full = ブラジリアン・ドラフツ
variant-international-full = 国際ドラフツ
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
said-ply = { $move }その直後の局面です。
said-start = 開始局面です。
step-first = 最初の局面へ
step-back = 1手戻る
step-forward = 1手進む
step-last = 最新の局面へ
flip = 盤を反転
layout-more = その他
resign = 投了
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
draw-rule-repetition = 同じ局面が3回
draw-rule-king_moves = 取りがなく、マンも動かないまま双方{ $moves }手
draw-rule-lone_king_vs_two = キング1個が、2個以下の駒を相手に{ $moves }手しのぐ
draw-rule-lone_king_vs_three = キング1個が、3個の駒を相手に{ $moves }手しのぐ
draw-rule-lone_king_vs_three_kings = キング1個が、3個以上のキングを相手に{ $moves }手しのぐ
draw-rule-long_diagonal = 大対角線上のキング1個が、3個の駒を相手に{ $moves }手しのぐ
draw-rule-four_or_five_pieces = 残り4個か5個で、取りも昇格もないまま双方{ $moves }手
draw-rule-six_or_seven_pieces = 残り6個か7個で、取りも昇格もないまま双方{ $moves }手
nav-guide = 遊び方
guide-see-rule = ルールを見る
offline-ready = Naname はこの端末に保存済みで、オフラインでも使えます。ブラウザーのメニューからホーム画面に追加できます。
offline-pending = オフラインで使う準備は、まだできていません。
offline-unavailable = このアドレスかブラウザーが、オフラインでの利用に対応していません。
online-searching = 対局相手を探しています
online-news-begun = オンライン対局が始まりました。
online-news-clock = オンライン対局で、あなたの持ち時間が減っています。
online-news-rematch = 再戦が始まりました。
online-news-rematch-offer = 相手が再戦を申し込んでいます。
online-to-game = 対局へ
clock-days =
    { $days ->
        [0] { $hours }時間
       *[other] { $days }日{ $hours }時間
    }
reason-no_show = { color }が時間内に最初の1手を指しませんでした。
reason-own-no_show = 時間内に最初の1手を指さなかったため、不戦敗になりました。
reason-adjudication = 主催者が結果を決めました。
reason-abandonment = { color }が対局を離れたまま戻りませんでした。
reason-aborted = 対局は中止され、勝敗はつきませんでした。
premove-set = { $move } を予約しました。盤をタップすると取り消せます。
refusal-premove = 相手がどう応じても、その手は指せません。
online-offline = オフラインです。オンライン対局には接続が必要ですが、コンピューターとの対局や、この端末での2人対局はできます。
online-dropped-move = 指した手が届く前に対局の状況が変わったため、その手は無効になりました。
online-dropped-resign = 投了が届く前に、対局は終了していました。
online-dropped-abort = 対局の中止は間に合いませんでした。
online-dropped-claim = 状況が変わったため、勝ちを確定できませんでした。
online-dropped-offer = 申し出が届く前に対局の状況が変わったため、無効になりました。
online-dropped-accept = 返事が届く前に、相手の申し出は無効になっていました。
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
online-error-bad_name = 空白だけの名前や、長すぎる名前は使えません。
online-error-no_room = サーバーに空きがないため、バックアップを作れません。データを書き出して保管してください。
push = 通知
opponent-name =
    { $level ->
        [1] ピヨ
        [2] モチ
        [3] ケロ
        [4] タマ
        [5] ポコ
        [6] カッパ
        [7] コン
        [8] オニ
        [9] テング
       *[10] リュウ
    }
opponent-title = { opponent-name }（レベル{ $level }）
opponent-line =
    { $level ->
        [1] うっかり屋のひよこ。動かす駒しか目に入らない。
        [2] のんびり屋のうさぎ。用心はしても、読みは1手だけ。
        [3] 元気なかえる。狙いには気づくのに、罠には飛び込む。
        [4] 身軽なねこ。少し先を読み、簡単なショットを狙う。
        [5] 抜け目のないたぬき。あと2手の勝ちは逃さない。
        [6] 川にすむ妖怪。読みは浅くても、よい形を心得ている。
        [7] 知恵者のきつね。形に明るく、数手先まで確かめる。
        [8] こわもての鬼。手筋を見抜き、小さなミスもとがめる。
        [9] 山のあるじ。1手指すたびに、何千もの局面を読む。
       *[10] 手加減なしの龍。駒の少ない終盤は知り尽くしている。
    }
quick-replies = コンピューターがすぐに指す
mode-device = この端末で2人
variant = ルール
variant-english-note = 英米でおなじみ。定番のチェッカー
variant-russian-note = ロシアや周辺国で人気。キングが飛ぶ
variant-brazilian-note = ブラジルで人気。国際ドラフツの8×8版
variant-international-note = オランダや西アフリカで人気。大きな盤
variant-english-about = イギリスやアメリカで定番のルールです。マンは前の駒しか取れず、キングは1マスずつ動きます。先手は黒です。
variant-russian-about = マンは後ろの駒も取れ、キングは斜めに何マスでも飛べます。連続ジャンプの途中でも昇格します。
variant-brazilian-about = 国際ドラフツの8×8版です。キングは何マスでも飛べます。いちばん多く取れる手を選ぶ決まりです。
variant-international-about = 100マスの盤に、駒は20個ずつ。キングは何マスでも飛べます。いちばん多く取れる手を選ぶ決まりです。
side = あなたの手番
level = レベル
clock = 持ち時間（分＋1手ごとの加算秒）
page-play-title = 対局｜Naname
game-damaged = 保存された対局データが壊れています。
computer-level = コンピューター レベル{ $level }
undo = 待った
pause = 一時停止
daily = 今日の練習
daily-finish = 練習を終える
run = タイムアタック
step-next = 次へ：{ $step }
step-play = レベル{ $level }の{ opponent-name }と対局
step-lesson = レッスンで学ぶ
step-puzzles = 問題を解く
step-retry = よい手を探す
step-resume = 対局の続き
step-waiting = 次のおすすめ…
step-reviewing = この対局の課題を探しています… { $percentage }%
step-why-first = 一局指し終えると、次に何を練習すればよいかがわかります。
step-why-up = 自力で勝てました。{ opponent-name }に挑戦しましょう。
step-why-top = 最強の{ opponent-name }に自力で勝ちました。もう一度勝てるでしょうか。
step-why-confirm = 負けのあとの、よい1勝です。もう1勝したらレベルを上げましょう。
step-why-aided = 勝てました。次はヒントも「待った」も警告もなしで指しましょう。
step-why-uncounted = お見事です。この対局は成績には数えません。
step-why-drawn = 引き分けでした。ちょうどよい相手です。次は勝ちを狙いましょう。
step-why-lost = 負けも上達のもと。{ opponent-name }に再挑戦しましょう。
step-why-down = { $losses }連敗です。少しやさしい相手のほうが、よい練習になります。
step-why-lesson = 今回の課題は「{ $topic }」です。レッスンで確かめましょう。
step-why-puzzles = 今回の課題は「{ $topic }」です。問題で練習しましょう。
step-why-retry = 大きく損をした手がありました。その局面で、もう一度考えましょう。
step-why-resume = コンピューターとの対局が、途中のままです。
record-unaided = { $won }勝 { $lost }敗 { $drawn }分
record-aided = 補助あり{ $count }局
record-none = まだ対局していません
nav-progress = 成績
nav-puzzles = 次の一手
coach-who =
    { $who ->
        [you] あなた
        [they] 相手
        [white] 白
       *[black] 黒
    }
    .opponent =
        { $who ->
            [you] 相手
            [they] あなた
            [white] 黒
           *[black] 白
        }
review = 振り返り
review-start = 開始局面
review-mark-inaccuracy = 疑問手
review-mark-mistake = 悪手
review-mark-blunder = 大悪手
review-chances = { coach-who }の勝率
share = 共有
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
language-menu = 言語
nav = メインメニュー
nav-play = 対局
nav-lessons = レッスン
nav-tournaments = 大会
menu = メニュー
nav-play-note = 前回の続きや、新しい対局
nav-tournaments-note = クラブや教室で、リンク1つで
nav-guide-note = 10分でわかるルール
nav-lessons-note = 勝ち方のコツを1つずつ
nav-puzzles-note = 勝ちにつながる手を探す
nav-endgames-note = 勝ち切る力をつける
nav-analysis-note = 棋譜や局面を調べる
nav-progress-note = 戦績と上達の記録
games-to-move = あなたの番のオンライン対局が{ $count }局あります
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
browser-too-old = ブラウザーが古いため、Naname が正しく動きません。Safari は 16.4（iOS 16.4）以降、Chrome は 117 以降、Firefox は 121 以降に更新してください。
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
bad-address = このリンクは開けません
bad-choice = 「{ $name }」に「{ $value }」は指定できません。使える値は { $known } です。
fen-turn = 局面（FEN）は、B:W21-32:B1-12 のように手番（W か B）から書き始めてください。
fen-list = 局面（FEN）の「{ $subject }」を読み取れません。駒の並びは W か B で始めてください。
fen-missing_list =
    局面（FEN）に{ color }の駒の並び（{ $color ->
        [white] W
       *[black] B
    } で始まる部分）がありません。
fen-repeated_list =
    局面（FEN）に{ color }の駒の並び（{ $color ->
        [white] W
       *[black] B
    } で始まる部分）が2つあります。
fen-no_such_square = 局面（FEN）の「{ $subject }」は、この盤にないマスです。
fen-light_square = 局面（FEN）の { $subject } は薄い色のマスです。駒は濃い色のマスにしか置けません。
fen-range = 局面（FEN）の「{ $subject }」は、マスの範囲として読み取れません。31-50 のように小さい番号を先に書いてください。
fen-repeated_square = 局面（FEN）にマス { $subject } が2回出てきます。
fen-setup = 局面（FEN）の駒の配置は、この盤では成り立ちません。
fen-crowned = 最奥列にあったマン（{ $squares }）はキングにしました。
`;export{e as default};