## The guide. Its text is in content/guide.

nav-guide = 遊び方
page-guide-title = チェッカーのルールと遊び方：10分でわかる、動かせる図解｜Naname
page-guide-description = 駒の進み方、取り方、キング、引き分けまで、チェッカーのルールを動かせる図で解説。勝つコツや棋譜の読み方、ロシアンや国際ドラフツなど7種類との違いもわかります。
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
surprise-men-spare-kings = このルールでは、マンはキングを取れません。いまのキングが取られなかったのはそのためです。
surprise-king-must-capture = マンでも取れましたが、ここはキングで取る手が優先されます。
surprise-most-kings = 同じ数を取る手はほかにもありましたが、キングを多く取れる手を選ぶ決まりです。
surprise-kings-first = 同じ数のキングを取る手はほかにもありましたが、キングを先に取る手を選ぶ決まりです。

## Openings

ballot = 序盤のくじ（バロット）
ballot-about = 大会と同じように、最初の数手をくじで決めます。
ballot-choose = 一覧から自分で選ぶ
ballot-none = なし
ballot-2 = 2手
ballot-3 = 3手
ballot-english-only = 序盤のくじを使えるのは、イングリッシュを初期配置から始めるときだけです。
