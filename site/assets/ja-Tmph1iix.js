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
board = 盤
board-help = 矢印キーで移動し、Enter で駒を持ったり置いたりします。P で局面、M で指せる手、L で直前の手、T で残り時間を読み上げます。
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
copy-offer = これまでの記録を守りましょう
copy-offer-about = 1週間開かないと、サイトのデータを消してしまうブラウザーがあります。登録なしで、このサイトのサーバーにバックアップできます。
copy-start = バックアップする
copy-not-now = あとで
copy-kept = バックアップを始めました
copy-kept-about = 別の端末で使うときや削除するときは、設定の「データの管理」を開いてください。
copy-problem-offline = サーバーにつながりません。つながりしだい、同期します。
copy-problem-gone = サーバーのバックアップは削除されました。この端末のデータは残っています。
copy-problem-large = データが大きすぎて、バックアップできません。古い対局や検討を削除してください。
copy-problem-host = 現在、サーバーがバックアップを受け付けていません。データを書き出して保管してください。
copy-problem-newer = 新しいバージョンの Naname が保存したバックアップです。Naname のタブをすべて閉じて、開き直してください。
copy-problem-damaged = バックアップを読み取れません。削除して、作り直してください。
copy-problem-full = ブラウザーの空き容量が足りないため、同期を止めています。
nav-endgames = 終盤
endgames = 終盤ドリル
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
step-first = 最初の局面へ
step-back = 1手戻る
step-forward = 1手進む
step-last = 最新の局面へ
resign = 投了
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
library = 棋譜ライブラリ
offline-ready = Naname はこの端末に保存済みで、オフラインでも使えます。ブラウザーのメニューからホーム画面に追加できます。
offline-pending = オフラインで使う準備は、まだできていません。
offline-unavailable = このアドレスかブラウザーが、オフラインでの利用に対応していません。
online-searching = 対局相手を探しています
online-news-begun = オンライン対局が始まりました。
online-news-clock = オンライン対局で、あなたの持ち時間が減っています。
online-news-rematch = 再戦が始まりました。
online-news-rematch-offer = 相手が再戦を申し込んでいます。
online-to-game = 対局へ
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
nav-openings = 定跡
openings-due = 復習する手順が{ $count }本あります。
openings-train-due = 定跡を復習する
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
page-play-title = 対局｜Naname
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
today = 次にすること
today-puzzle = 日替わりの問題です。
today-practice = 今日の練習
today-waiting = 5分でできます。
today-due = 5分でできます。ミスの復習が{ $count }問あります。
today-done = 今日の分は終わりました。
today-days = { $days }日連続です。
record = レベル別の成績
record-about = ヒントや「待った」を使った対局と、警告を見て指し直した対局は「補助あり」に数えます。
record-unaided = { $won }勝 { $lost }敗 { $drawn }分
record-aided = 補助あり{ $count }局
record-none = まだ対局していません
record-column-won = 勝ち
record-column-drawn = 引分
record-column-lost = 負け
record-column-aided = 補助あり
nav-progress = 成績
progress-title = あなたの成績
progress-start = まずは一局
progress-start-about = 勝っても負けてもかまいません。コンピューターと最後まで指すと、いまの棋力、よくあるミス、次に練習することがここに表示されます。
progress-start-play = コンピューターと対局する
strength = 棋力
strength-level = レベル{ $level }相当
strength-provisional = 暫定
strength-range = 本当の棋力は、おそらく{ $low }〜{ $high }の間です。
strength-computed = 自力で指した{ $count }局から計算した目安で、公式のレートではありません。
strength-none = コンピューターと自力で最後まで指すと、棋力を計算してここに表示します。
strength-caption = 線は各対局を終えた時点の棋力、帯は誤差の範囲です。
progress-accuracy = 正確度
progress-accuracy-about = 振り返りをした直近{ $count }局で、最善手にどれだけ近い手を指せたかを表します。
progress-accuracy-none = コンピューターとの対局が終わると自動で振り返り、正確度をここに表示します。
progress-accuracy-caption = 点は1局ごとの値、線は直近10局までの平均です。
plot-summary = { $count }局の{ $name }の推移：{ $from }から{ $to }へ。
plot-table = 表で見る
plot-game = 対局
plot-date = 日付
progress-mistakes = よくあるミス
progress-mistakes-about = 最近の対局に出てきた局面です。今度は、もっとよい手を見つけられるでしょうか。
progress-mistakes-none = まだありません。振り返りでミスが見つかると、その局面をここに表示します。
progress-times = { $count }回
progress-retry = 解き直す
progress-played = （{ $move } と指した局面）
progress-lesson-on = レッスン：{ $topic }
progress-themes-weak = 苦手なテーマ
progress-themes-strong = 得意なテーマ
progress-themes-none = もう少し問題を解くと、得意なテーマと苦手なテーマがわかります。
progress-solved = { $tried }問中{ $solved }問正解
progress-study = レッスンとドリル
progress-lessons-done = { $total }本中{ $done }本クリア
progress-drills-done = { $done }課題クリア・星{ $stars }個
progress-not-yet = 未挑戦
nav-puzzles = 次の一手
puzzle-source-daily = 今日の一問
puzzle-rating = レート
puzzle-theme-any = すべてのテーマ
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
review = 振り返り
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
remove = 削除する
loading = 読み込み中…
go-home = トップページへ
list-separator = 、
load-failed = ページの一部を読み込めませんでした。通信状況を確かめて、再読み込みしてください。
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