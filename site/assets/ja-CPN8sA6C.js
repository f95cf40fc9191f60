//# allFunctionsCalledOnLoad
var e=`
nav-analysis = 検討
analysis = 検討盤
keys-analysis = 検討盤では、上下の矢印キーで変化を切り替えます。Delete で指し手を削除し、Ctrl+Z で元に戻せます。
analysis-engine = エンジン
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
said-step = { color }、{ $from } から { $to } へ。
said-capture = { color }、{ $from } から { $to } へ跳び、{ $victims } の駒を{ $count }個取りました。
said-crowned = キングに昇格しました。
said-pieces = { color }の{ role }は、{ $squares }。
said-choices = 当てはまる手が複数あります。{ $routes }。盤のすぐあとにあるボタンで選んでください。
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
data-erase = すべて消去する
data-erase-question = すべて消去しますか？
data-erase-about = 対局、検討、練習の記録、設定をこの端末から消去します。オンライン対局の続きも指せなくなります。書き出したファイルがなければ、元に戻せません。
data-erase-online = 終わっていないオンライン対局が{ $count }局あります。消去しても対局は続き、負けになることがあります。今すぐ終えるには、先にホームでその対局を削除してください。
data-erase-confirm = 消去する
data-erased = すべて消去しました
data-partly = データが残っている可能性があります
data-partly-about = ブラウザーの制限で、消去できなかったデータがあります。ブラウザーの設定から、このサイトのデータを削除してください。
nav-endgames = 終盤
endgames = 終盤ドリル
variant-english = イングリッシュ
variant-russian = ロシアン
variant-brazilian = ブラジリアン
variant-international = 国際ドラフツ
variant-english-full = イングリッシュ・チェッカー
variant-russian-full = ロシアン・ドラフツ
variant-brazilian-full = ブラジリアン・ドラフツ
variant-international-full = 国際ドラフツ
you = あなた
step-first = 最初の局面へ
step-back = 1手戻る
step-forward = 1手進む
step-last = 最新の局面へ
offer-draw = 引き分け
resign = 投了
nav-guide = 遊び方
guide-sentence-gap = { "" }
guide-newcomer = 10分でわかる遊び方
guide-see-rule = ルールを見る
offline-ready = Naname はこの端末に保存済みで、オフラインでも使えます。ブラウザーのメニューからホーム画面に追加できます。
offline-pending = オフラインで使う準備は、まだできていません。
offline-unavailable = このアドレスかブラウザーが、オフラインでの利用に対応していません。
online-game = オンライン対局
online-against = { $name }さんとオンライン対局
online-waiting-short = 相手を待っています。
online-untimed = 時間制限なし
online-clock = 持ち時間{ $each }
online-clock-increment = 持ち時間{ $each }、1手ごとに{ $increment }秒加算
online-minutes = { $count }分
online-seconds = { $count }秒
online-news-begun = オンライン対局が始まりました。
online-news-clock = オンライン対局で、あなたの持ち時間が減っています。
online-news-rematch = 再戦が始まりました。
online-news-rematch-offer = 相手が再戦を申し込んでいます。
online-to-game = 対局へ
online-delete-waiting = この対局を削除しますか？だれも参加できなくなります。
online-delete-abort = この対局を削除しますか？相手の側でも対局中止になります。
online-delete-resign = この対局を削除しますか？投了となり、相手の勝ちになります。
online-opponent = 相手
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
menu = メニュー
nav-play-note = 前回の続きや、新しい対局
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