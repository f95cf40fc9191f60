//# allFunctionsCalledOnLoad
var e=`
nav-analysis = 検討
analysis = 検討盤
keys-analysis = 検討盤では、上下の矢印キーで変化を切り替えます。Delete で指し手を削除し、Ctrl+Z で元に戻せます。
analysis-engine = エンジン
analysis-options = エンジンの設定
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
coach-lesson = レッスン
coach-lesson-on = レッスン：{ $topic }
coach-marked = 盤上の印：{ $squares }。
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
engine-no-move = いまはコンピューターが指せません。
engine-no-hint = いまはヒントを出せません。
engine-no-check = いまは、この手が安全か確かめられません。
engine-no-draw-answer = いまはコンピューターが引き分けの提案に答えられません。
engine-lower-level = レベル{ $level }の{ opponent-name }に交代
engine-two-players = この端末で2人対局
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
said-time =
    { color }の残り時間は{ $minutes ->
        [0] { "" }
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
guide-variant-game = { $variant }で対局
guide-variant-puzzles = 「次の一手」を解く
guide-read-on = 次に読むページ
guide-next-page = 次へ：{ $title }
guide-link-guide = 10分でわかる遊び方
guide-link-guide-rules = 詳しいルール
guide-link-guide-course = 入門コース
guide-link-guide-strategy = 一局の流れとコツ
guide-link-guide-mistakes = よくある6つの勘違い
guide-link-guide-variants = ほかの7種類のルール
guide-link-guide-pool = { variant-pool-full }
guide-link-guide-italian = { variant-italian-full }
guide-link-guide-spanish = { variant-spanish-full }
guide-link-guide-czech = { variant-czech-full }
guide-link-guide-notation = 棋譜の読み方と定跡
guide-link-lessons = 戦略レッスン
nav-guide = 遊び方
guide-contents = 目次
guide-chapter-choose = 読みたい章を選ぶ
guide-chapter-back = 前の章
guide-chapter-forward = 次の章
guide-to-course = 動かして覚える
guide-to-game = すぐに対局する
guide-first-game = はじめての対局へ
guide-invite = 友だちを招待する
guide-needs-script = この練習には JavaScript が必要です。ほかの部分は、そのまま読めます。
guide-restart = この図を最初に戻す
guide-play-on = ここから対局
guide-try-refused = 点線の矢印（{ $move }）を試す
guide-going = その調子で続けましょう。
guide-hint = { $move } と指してみましょう。
guide-astray = 指せる手ですが、この図の狙いとは違います。戻ってやり直すか、このままコンピューターと指してみましょう。
guide-result = { $result }です。
guide-sentence-gap = { "" }
guide-tasks = 問題の一覧
guide-task = 第{ $number }問：{ $title }
guide-task-solved = 第{ $number }問：{ $title }（クリア済み）
guide-next-task = 次の問題へ
guide-course-progress = { $total }問中{ $count }問クリア
guide-course-done = 全{ $total }問クリア！準備は万全です。
guide-course-again = 最初からやり直す
guide-drill-board = ドリル用の盤
guide-drill-ready = 盤をよく見てください。始めるとマスの番号が消えます。
guide-drill-start = 始める
guide-drill-again = もう一度
guide-drill-find = { $square } のマスはどこ？
guide-drill-missed = そこは { $tapped } です。印のついた { $square } をタップしましょう。
guide-drill-score = { $total }問中{ $count }問に一発で正解。タイムは{ $seconds }秒でした。
guide-drill-side = { color }の側から見た盤です。
guide-drill-record = 全問正解の自己ベストは{ $seconds }秒です。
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
surprise-men-spare-kings = このルールでは、マンはキングを取れません。いまのキングが取られなかったのはそのためです。
surprise-king-must-capture = マンでも取れましたが、ここはキングで取る手が優先されます。
surprise-most-kings = 同じ数を取る手はほかにもありましたが、キングを多く取れる手を選ぶ決まりです。
surprise-kings-first = 同じ数のキングを取る手はほかにもありましたが、キングを先に取る手を選ぶ決まりです。
ballot = 序盤のくじ（バロット）
ballot-english-only = 序盤のくじを使えるのは、イングリッシュを初期配置から始めるときだけです。
hint-play = { $move } と指しましょう。
hint-capture = 駒得になる取り方があります。それぞれ最後まで読んでみましょう。
hint-shot = ショットがあります。{ coach-plan }手順を探しましょう。
hint-threat = 駒得のチャンスです。相手が受けきれない手を探しましょう。
hint-breakthrough = 突破してキングになれるマンがあります。
hint-finish = ここから必ず勝てる手順があります。
hint-deep-material = 最善を尽くせば駒得できます。{ coach-plan }手順です。
hint-deep-breakthrough = 最善を尽くせば、マンが突破してキングになれます。
hint-deep-finish = 最善を尽くせば、ここから勝てます。
hint-piece-capture = { $square } の駒で取ると、最後には駒得になります。
hint-piece-shot = ショットは { $square } の駒から。相手は取れる駒を必ず取ります。
hint-piece-threat = { $square } の駒を動かすと、受けのない狙いが生まれます。
hint-piece-breakthrough = キングを作る手順は、{ $square } の駒から始まります。
hint-piece-finish = 相手の指す手をなくす手順は、{ $square } の駒から始まります。
hint-piece-deep = 得をする手順は、{ $square } の駒から始まります。
hint-then =
    { $proof ->
        [proven] これで
       *[deep] 最善を尽くせば、
    }
hint-gain-material = { hint-then }{ coach-plan }ことができます。
hint-gain-breakthrough = { hint-then }キングを作れます。
hint-gain-finish = { hint-then }勝ちになります。
hint-only_move = 指せる手は1つだけです。
hint-piece-only_move = 動かせるのは { $square } の駒だけです。
hint-gain-only_move = ルール上、ほかの手は指せません。
hint-choose_capture = 取り方がいくつかあります。取ったあとの形を比べましょう。
hint-piece-choose_capture = { $square } の駒で取るのが、いちばんよい形になります。
hint-gain-choose_capture = { $taken }を取ります。これよりよい取り方はありません。
hint-defend =
    相手が{ $count ->
        [0] { "" }
       *[other] 印の駒を攻めて、
    }駒得を狙っています。まずはそれを防ぎましょう。
hint-piece-defend =
    { $role ->
        [marked] { $square } の駒が狙われています。この駒を動かせば防げます。
       *[other] { $square } の駒に、相手の狙いを防ぐ手があります。
    }
hint-gain-defend = これで、すぐに駒損する心配はなくなります。
hint-crown = キングに昇格できます。
hint-piece-crown = { $square } のマンは、あと一歩でいちばん奥の列に届きます。
hint-gain-crown = 後ろにも動けるキングができます。
hint-exchange = 駒損せずに、交換を仕掛けられます。
hint-piece-exchange = { $square } の駒を動かすと、相手に取らせることができます。
hint-gain-exchange = 相手は取るしかなく、取り合っても駒損にはなりません。
hint-simplify = 駒得しているので交換しましょう。駒が減るほど差がものを言います。
hint-piece-simplify = { hint-piece-exchange }
hint-gain-simplify = 相手は取るしかなく、こちらは駒得のままです。
hint-careful = 指せる手の半分以上が駒損になります。安全な手を探しましょう。
hint-piece-careful = { $square } の駒には、安全な手があります。
hint-gain-careful = この手なら、すぐに駒損することはありません。
hint-threaten =
    { $count ->
        [0] 次に駒得を狙う手があります。
       *[other] 印の駒を攻めて、駒得を狙う手があります。
    }
hint-piece-threaten = { $square } の駒なら、安全にその狙いを作れます。
hint-gain-threaten = 次の手で駒得する狙いです。
hint-inflict =
    { $weakness ->
        [trapped_king] 相手のキングを閉じ込められます。
        [long_diagonal] キングで大対角線を押さえられます。
        [the_move] 「ムーブ」を持てます。駒が向かい合うと、相手が道を譲ります。
        [open_back_row] 相手の最後列が空いています。そこを目指しましょう。
        [stranded_man] 相手のマンを孤立させられます。
        [few_safe_moves] 相手の安全な手を、こちらよりずっと少なくできます。
        [weak_wing] 相手の片方のサイドが手薄です。そこで数の優位を作りましょう。
        [centre] 相手の駒が端に寄っているうちに、中央を取れます。
       *[held_man] 相手のマンを端に押さえ込めます。
    }
hint-piece-inflict = { $square } の駒なら、駒損せずにその形を作れます。
hint-gain-inflict =
    { $weakness ->
        [trapped_king] 印のキングは、安全に動けなくなります。
        [long_diagonal] 大対角線のキングは捕まりにくく、相手の前進も阻みます。
        [the_move] 駒が向かい合ったとき、道を譲るのは相手になります。
        [open_back_row] 相手の最後列の空きを狙えるようになります。
        [stranded_man] 印のマンは安全に進めず、守りの駒も足りません。
        [few_safe_moves] 駒損せずに指せる手が、相手はこちらよりずっと少なくなります。
        [weak_wing] 相手の手薄なサイドで、こちらのマンのほうが多くなります。
        [centre] 中央にはこちらの駒が多く、相手の駒は端に寄ります。
       *[held_man] 印のマンは、動けば取られる形になります。
    }
hint-danger =
    { $weakness ->
        [trapped_king] キングを閉じ込められる
        [long_diagonal] 大対角線を取られる
        [the_move] 「ムーブ」を渡す
        [open_back_row] 最後列の空きを突かれる
        [stranded_man] マンが孤立する
        [few_safe_moves] 安全な手がなくなる
        [weak_wing] 片方のサイドが手薄になる
        [centre] 中央を取られる
       *[held_man] マンを端に押さえ込まれる
    }
hint-avoid = { hint-danger }おそれがあります。印のマスに注意しましょう。
hint-piece-avoid = { $square } の駒なら、駒損せずにその危険を避けられます。
hint-gain-avoid = { hint-danger }のを避けられます。
hint-run = 印のマスを目指して、昇格を狙えるマンがあります。
hint-piece-run = { $square } のマンは、いちばん奥の列を目指しやすい位置です。
hint-gain-run = 昇格に一歩近づきます。
hint-centre = 印のついた中央へ、駒を進めましょう。
hint-piece-centre = { $square } の駒は、安全に中央へ出られます。
hint-gain-centre = 中央の駒は、左右どちらにも向かえます。
hint-support = 印のマンのすぐ後ろに、別のマンをつけて支えましょう。
hint-piece-support = { $square } のマンなら、安全に後ろへつけられます。
hint-gain-support = { $to } がふさがり、相手は前のマンを跳び越してそこに着地できません。
hint-restrict = 相手の安全な手を減らせます。
hint-piece-restrict = { $square } の駒なら、駒損せずに相手を窮屈にできます。
hint-gain-restrict = 相手が駒損せずに指せる手が減ります。
hint-connect = 離れている駒があります。印の駒の隣に寄せましょう。
hint-piece-connect = { $square } の駒の隣には、味方がいません。
hint-gain-connect = 味方の隣に並び、守り合える形になります。
hint-advance = 駒が少なくなりました。キングを作りに行きましょう。
hint-piece-advance = { $square } のマンは、味方の先頭にいます。
hint-gain-advance = { hint-gain-run }
hint-approach = キングを、印の駒に近づけましょう。
hint-piece-approach = { $square } のキングなら、安全に近づけます。
hint-gain-approach = キングが相手の駒に近づき、攻めやすくなります。
hint-balance = 印のサイドにマンが偏っています。1個を反対側へ回しましょう。
hint-piece-balance = 駒の多いサイドにいる { $square } のマンは、安全に反対側へ向かえます。
hint-gain-balance = マンの少ないサイドへ一歩寄ります。
hint-develop = 後ろに残っている印のマンを、前へ出しましょう。
hint-piece-develop = 最後列を除くと、{ $square } のマンがいちばん後ろにいます。
hint-gain-develop = 最後列の守りを崩さずに、マンを前へ出せます。
hint-quiet = すぐに得をする手は見当たりません。形を整えましょう。
hint-piece-quiet = 先まで読むと、{ $square } の駒を動かすのがいちばん有望です。
hint-gain-quiet = すぐに得はしませんが、いちばんよい形勢を保てます。
hint-thinking = ヒントを考えています…
library = 棋譜ライブラリ
offline-ready = Naname はこの端末に保存済みで、オフラインでも使えます。ブラウザーのメニューからホーム画面に追加できます。
offline-pending = オフラインで使う準備は、まだできていません。
offline-unavailable = このアドレスかブラウザーが、オフラインでの利用に対応していません。
online-anyone = 対局相手を探す
online-game = オンライン対局
online-against = { $name }さんとオンライン対局
online-waiting-short = 相手を待っています。
online-searching = 対局相手を探しています
online-untimed = 時間制限なし
online-clock = 持ち時間{ $each }
online-clock-increment = 持ち時間{ $each }、1手ごとに{ $increment }秒加算
online-minutes = { $count }分
online-seconds = { $count }秒
online-days = 1手{ $count }日
online-news-begun = オンライン対局が始まりました。
online-news-clock = オンライン対局で、あなたの持ち時間が減っています。
online-news-rematch = 再戦が始まりました。
online-news-rematch-offer = 相手が再戦を申し込んでいます。
online-to-game = 対局へ
online-delete-waiting = この対局を削除しますか？だれも参加できなくなります。
online-delete-abort = この対局を削除しますか？相手の側でも対局中止になります。
online-delete-resign = この対局を削除しますか？投了となり、相手の勝ちになります。
online-opponent = 相手
clock-days =
    { $days ->
        [0] { $hours }時間
       *[other] { $days }日{ $hours }時間
    }
said-days = { color }の残り時間は{ $time }です。
reason-no_show = { color }が時間内に最初の1手を指しませんでした。
reason-own-no_show = 時間内に最初の1手を指さなかったため、不戦敗になりました。
reason-adjudication = 主催者が結果を決めました。
reason-abandonment = { color }が対局を離れたまま戻りませんでした。
reason-aborted = 対局は中止され、勝敗はつきませんでした。
offer-draw-sent = 引き分けを提案しています。
offer-draw-received = 相手が引き分けを提案しています。
offer-takeback-sent = 「待った」をお願いしています。
offer-takeback-received = 相手が「待った」を求めています。
offer-takeback-two-sent = 「待った」をお願いしています。相手の手も含めて2手戻ります。
offer-takeback-two-received = 相手が「待った」を求めています。あなたの手も戻ります。
offer-rematch-sent = 再戦を申し込んでいます。
offer-rematch-received = 相手が再戦を申し込んでいます。
offer-accept = 受ける
offer-decline = 断る
offer-withdraw = 取り下げる
offer-declined = 相手に断られました。
premove-set = { $move } を予約しました。盤をタップすると取り消せます。
refusal-premove = 相手がどう応じても、その手は指せません。
online-offline = オフラインです。オンライン対局には接続が必要ですが、コンピューターとの対局や、この端末での2人対局はできます。
online-offline-game = オフラインです。接続が戻れば、このまま対局を続けられます。
online-kept-move = 指した手は、つながりしだい送信します。
online-kept-resign = つながりしだい、投了します。
online-kept-abort = つながりしだい、対局の中止を申請します。
online-kept-claim = つながりしだい、勝ちの確定を申請します。
online-kept-offer = 相手への申し出は、つながりしだい送信します。
online-kept-answer = 返事は、つながりしだい送信します。
online-dropped-move = 指した手が届く前に対局の状況が変わったため、その手は無効になりました。
online-dropped-resign = 投了が届く前に、対局は終了していました。
online-dropped-abort = 対局の中止は間に合いませんでした。
online-dropped-claim = 状況が変わったため、勝ちを確定できませんでした。
online-dropped-offer = 申し出が届く前に対局の状況が変わったため、無効になりました。
online-dropped-accept = 返事が届く前に、相手の申し出は無効になっていました。
online-reconnecting = 接続が切れました。再接続しています。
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
nav-openings = 定跡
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
bad-clock = 持ち時間「{ $value }」は使えません。5+3 や 0.5+0 のように「分+1手ごとの加算秒」で指定してください。持ち時間は1秒〜{ $minutes }分、加算は0〜{ $increment }秒の整数です。
think = { opponent-name }が1手に使う時間
think-seconds = { $seconds }秒
bad-think = 思考時間「{ $value }」は使えません。{ $min }〜{ $max }の秒数で指定してください。
home-title = いますぐ、チェッカーを一局。
home-lead = 個性ゆたかなキャラクターとも、遠くの友だちとも。登録もインストールもいりません。
home-welcome-back = おかえりなさい
home-change = 変更
home-with-device = この端末で2人対局
home-with-friend = 友だちと対局
home-with-anyone = だれかと対局
home-side-first = 先手
home-side-second = 後手
home-side-random = 先後おまかせ
home-ballot = 序盤のくじ
home-board-move = 駒を動かすと、対局が始まります。
home-board-random = 駒を動かせば先手、ボタンなら抽選です。
home-board-second = 盤をタップすると、{ $name }が指します。
home-board-ballot = 盤をタップして、序盤のくじを引きます。
home-board-friend = 友だちが参加すると、対局が始まります。
home-board-anyone = 相手が見つかると、対局が始まります。
home-from-position = この局面から対局を始めます。
mode = 対局相手
mode-device = この端末で2人
variant = ルール
variant-english-note = 定番のチェッカー
variant-russian-note = キングが飛ぶ
variant-brazilian-note = 国際ドラフツの8×8版
variant-international-note = 10×10の大きな盤
variant-pool-note = 米国版。キングが飛ぶ
variant-italian-note = マンはキングを取れない
variant-spanish-note = ポルトガル式も同じ
variant-czech-note = キングで取るのが優先
variant-english-about = イギリスやアメリカで定番のルールです。マンは前の駒しか取れず、キングは1マスずつ動きます。先手は黒です。
variant-russian-about = マンは後ろの駒も取れ、キングは斜めに何マスでも飛べます。連続ジャンプの途中でも昇格します。
variant-brazilian-about = 国際ドラフツの8×8版です。キングは何マスでも飛べます。いちばん多く取れる手を選ぶ決まりです。
variant-international-about = 100マスの盤に、駒は20個ずつ。キングは何マスでも飛べます。いちばん多く取れる手を選ぶ決まりです。
variant-pool-about = マンは後ろの駒も取れ、キングは何マスでも飛べます。どの取り方を選んでもよく、先手は黒です。
variant-italian-about = イングリッシュに似ていますが、盤は左右逆。マンはキングを取れず、多く取る手が優先です。
variant-spanish-about = マンは前の駒しか取れず、キングは飛べます。多く取る手、同数ならキングを多く取る手が優先です。
variant-czech-about = マンは前の駒しか取れず、キングは何マスでも飛べます。マンで取る手より、キングで取る手が優先です。
side = あなたの手番
level = レベル
clock = 持ち時間（分＋1手ごとの加算秒）
start-computer = 対局を始める
start-device = 対局を始める
start-online = 友だちを招待する
your-games = これまでの対局
more-games = もっと見る
remove-game = この対局を削除
remove-game-question = この対局を端末から削除しますか？
page-play-title = 対局｜Naname
game-not-here = この対局は、この端末に保存されていません。コンピューターとの対局や1台での2人対局は、指したブラウザーにだけ保存されます。
game-damaged = 保存された対局データが壊れています。
computer-level = コンピューター レベル{ $level }
computer-thinking = { opponent-name }が考えています…
hint = ヒント
undo = 待った
said-undone = 手を戻しました。
draw-declined = { opponent-name }に引き分けを断られました。
agree-draw = 引き分け
agree-draw-question = 2人とも引き分けでよいですか？
agree-draw-confirm = 引き分けにする
resign-who = どちらが投了しますか？
resign-color = { color }が投了
table-top = 対面
pause = 一時停止
clock-paused = 時計を止めています。
play-again = もう一局
change-opponent = 相手を変更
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
warning-switch = 警告
warning-now-off = 10局指したので、警告をオフにしました。いつでもオンに戻せます。
record-unaided = { $won }勝 { $lost }敗 { $drawn }分
record-aided = 補助あり{ $count }局
record-none = まだ対局していません
nav-progress = 成績
nav-puzzles = 次の一手
puzzle-source-daily = 今日の一問
practice = 練習
practice-endgames = 基本の終盤の勝ち方と守り方を、ミスをしない相手と練習します。
practice-puzzles = 基本のショットから長手数の大技まで、勝ち筋を探しましょう。
practice-daily = 日替わりの問題に、みんなで挑戦しましょう。
coach-count = { $count }個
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
coach-trade =
    { coach-who }は{ $gives ->
        [0] { $taken }をただで取ります
       *[other]
            { $takes ->
                [0] { $given }を捨てます
               *[other] { $given }を取らせて{ $taken }を取ります
            }
    }
coach-plan =
    { $gives ->
        [0] { $taken }をただで取る
       *[other] { $given }を取らせて{ $taken }を取る
    }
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
coach-allows-deep-material = 双方が最善を尽くすと、この手は駒損になります。{ coach-trade }。
coach-allows-deep-breakthrough = 双方が最善を尽くすと、この手はマンの突破を許し、キングを作られます。
coach-allows-deep-finish = 双方が最善を尽くすと、この手は負けになります。
coach-misses-deep-material = 最善を尽くせば、{ coach-who }は駒得できました。{ coach-plan }手順です。
coach-misses-deep-breakthrough = 最善を尽くせば、{ coach-who }はキングを作れました。
coach-misses-deep-finish = 最善を尽くせば、{ coach-who }の勝ちでした。
coach-on-the-way = その途中で、{ coach-trade }。
coach-takes-kings =
    { $kings ->
        [1] 取る駒にはキングも含まれます。
       *[other] 取る駒のうち{ $kings }個はキングです。
    }
coach-crowns = さらにキングもできます。
coach-wins = これで勝負が決まります。
coach-draws = この手で引き分けになってしまいます（{ $rule }）。
coach-better = ここは { $move } のほうがよい手でした。
coach-sentences = { $first }{ $second }
coach-after =
    { $moves ->
        [0] この手のあと、
       *[other] この手のあと双方が最善を尽くすと、
    }
coach-concedes-win_thrown = この手で、勝てる終盤を逃しました。
coach-concedes-draw_thrown = この手で、引き分けにできた終盤が負けになりました。
coach-concedes-exchange_when_behind = { coach-who }が駒損しているのに、交換になってしまいます。駒が減るほど、1個の差は大きくなります。
coach-concedes-trapped_king = { coach-after }{ coach-who }の { $squares } のキングは閉じ込められ、安全に動けなくなります。
coach-concedes-long_diagonal = { coach-after }相手のキングに大対角線を取られます。このキングは捕まえにくく、マンの前進も阻みます。
coach-concedes-the_move = { coach-after }「ムーブ」は{ coach-who.opponent }のものになります。駒が向かい合ったとき、道を譲るのは{ coach-who }です。
coach-concedes-open_back_row = { coach-after }{ coach-who }の最後列が空き、{ coach-who.opponent }のマンが昇格を狙えるようになります。
coach-concedes-stranded_man = { coach-after }{ coach-who }の { $squares } のマンが孤立します。安全に進めず、守りの駒より攻めの駒のほうが多くなります。
coach-concedes-few_safe_moves = { coach-after }{ coach-who }が駒損せずに指せる手は、{ coach-who.opponent }よりずっと少なくなります。
coach-concedes-weak_wing = { coach-after }{ coach-who }のマンは片方のサイドに偏り、反対側は数で負けます。
coach-concedes-centre = { coach-after }{ coach-who }の駒は端に寄り、中央は{ coach-who.opponent }のものになります。
coach-concedes-held_man = { coach-after }{ coach-who }の { $squares } のマンが端に押さえ込まれます。動けば取られてしまいます。
coach-toggle = 駒損する前に警告する
coach-warning = ちょっと待って！{ $reason }
coach-take-back = 指し直す
coach-show = 手順を見る
coach-play-anyway = このまま指す
hint-ask-piece = どの駒？
hint-ask-move = どの手？
hint-piece = { $square } の駒に注目しましょう。
review = 振り返り
review-game = 振り返る
analyse = 検討する
share = 共有
share-game = 保存・共有
share-form = 形式
share-form-link = リンク
share-form-pdn = PDN
share-form-picture = 画像
share-form-embed = 埋め込み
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
nav-library = ライブラリ
nav-tournaments = 大会
menu = メニュー
nav-play-note = 前回の続きや、新しい対局
nav-tournaments-note = クラブや教室で、リンク1つで
nav-guide-note = 10分でわかるルール
nav-lessons-note = 勝ち方のコツを1つずつ
nav-puzzles-note = 勝ちにつながる手を探す
nav-openings-note = 序盤を調べて、覚える
nav-endgames-note = 勝ち切る力をつける
nav-analysis-note = 棋譜や局面を調べる
nav-library-note = 自分の対局と棋譜集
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
bad-opening = このリンクの序盤は、初期配置から指せる手順ではありません。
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