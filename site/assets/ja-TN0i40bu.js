//# allFunctionsCalledOnLoad
var e=`
analysis = 検討盤
analysis-engine = エンジン
analysis-options = エンジンの設定
color =
    { $color ->
        [white] 白
       *[black] 黒
    }
red-side-words = { "黒=赤" }
role =
    { $role ->
        [king] キング
       *[man] マン
    }
piece = { color }の{ role }
board = 盤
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
data = データの管理
data-about = 対局、検討、練習の記録、設定は、この端末に保存されています。1つのファイルに書き出して、保管や端末の引き継ぎに使えます。読み込むと、いまのデータに追加されます。棋譜集は棋譜ライブラリから書き出せます。
data-private = 書き出したファイルは、ほかの人に渡さないでください。あなたのオンライン対局で、勝手に指されるおそれがあります。
data-export = 書き出す
data-import = 読み込む
data-games = 対局{ $count }件
data-analyses = 検討{ $count }件
data-seats = オンライン対局{ $count }件
data-tournaments = 大会{ $count }件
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
data-erase-about = 対局、棋譜集、検討、練習の記録、設定をこの端末から消去します。オンライン対局や大会の続きも指せなくなります。書き出したファイルがなければ、元に戻せません。
data-erase-online = 終わっていないオンライン対局が{ $count }局あります。消去しても対局は続き、負けになることがあります。今すぐ終えるには、先にホームでその対局を削除してください。
data-erase-copy = サーバーのバックアップも削除されます。ほかの端末にあるデータは残ります。
data-erase-confirm = 消去する
data-erased = すべて消去しました
data-partly = データが残っている可能性があります
data-partly-about = ブラウザーの制限で、消去できなかったデータがあります。ブラウザーの設定から、このサイトのデータを削除してください。
copy = サーバーへのバックアップ
copy-about = 自動で更新され、ブラウザーがデータを消してしまっても復元されます。
copy-limits = 容量は { $megabytes } MB までです。{ $days }日間アクセスがないと削除されます。
copy-offer = これまでの記録を守りましょう
copy-offer-about = 1週間開かないと、サイトのデータを消してしまうブラウザーがあります。登録なしで、このサイトのサーバーにバックアップできます。
copy-start = バックアップする
copy-not-now = あとで
copy-kept = バックアップを始めました
copy-kept-about = 別の端末で使うときや削除するときは、設定の「データの管理」を開いてください。
copy-saving = バックアップしています…
copy-synced = 最終同期：{ $time }
copy-to-device = 別の端末でも使う
copy-to-device-how = このリンクを別の端末で開いてください。リンクを知っている人はあなたのデータを見たり、代わりに指したりできるので、ほかの人には教えないでください。
copy-link = 自分専用の同期リンク
copy-stop = 同期をやめる
copy-stop-about = どちらを選んでも、この端末のデータは残ります。
copy-leave = この端末だけやめる
copy-delete = バックアップを削除する
copy-link-question = この端末を同期しますか？
copy-link-about = リンク先の対局や記録をこの端末のデータと1つにまとめ、今後も同期します。
copy-link-warning = 自分で作ったリンクの場合だけ続けてください。リンクを作った人に、この端末のデータが渡ります。
copy-link-yes = 同期する
copy-link-dead = バックアップが削除されているか、リンクが途中で切れています。
copy-problem-offline = サーバーにつながりません。つながりしだい、同期します。
copy-problem-gone = サーバーのバックアップは削除されました。この端末のデータは残っています。
copy-problem-large = データが大きすぎて、バックアップできません。古い対局や検討を削除してください。
copy-problem-host = 現在、サーバーがバックアップを受け付けていません。データを書き出して保管してください。
copy-problem-newer = 新しいバージョンの Naname が保存したバックアップです。Naname のタブをすべて閉じて、開き直してください。
copy-problem-damaged = バックアップを読み取れません。削除して、作り直してください。
copy-problem-full = ブラウザーの空き容量が足りないため、同期を止めています。
embed-what = 表示する内容
embed-what-game = 棋譜全体
embed-what-position = この局面
embed-from-here = 最初にこの手を表示
embed-code = サイトやブログに貼る HTML
embed-note = HTML を書ける場所に貼り付けてください。読む人の端末には何も保存しません。
embed-preview = 新しいタブでプレビュー
embed-too-long = 手数が多すぎて埋め込めません。変化を減らすか、PDN で共有してください。
embed-title-position = { $rules }の局面（{ color }番）
embed-title-game = { $rules }の棋譜
embed-title-players = { $what }：{ $players }
embed-title-puzzle = { $rules }の問題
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
you = あなた
turn-move = { color }の番です。
turn-capture = { color }の番です。駒を取る必要があります。
turn-yours-move = あなたの番です。
turn-yours-capture = あなたの番です。駒を取る必要があります。
turn-theirs = 相手の番です。
said-ply = { $move }その直後の局面です。
said-start = 開始局面です。
step-first = 最初の局面へ
step-back = 1手戻る
step-forward = 1手進む
step-last = 最新の局面へ
new-game = 新規対局
offer-draw = 引き分け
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
draw-rule-three_kings_vs_one = キング1個が、3個のキングを相手に{ $moves }手しのぐ
draw-rule-three_kings_on_long_diagonal = キング3個の側が大対角線に入ってから、キング1個が{ $moves }手しのぐ
guide-sentence-gap = { "" }
ballot = 序盤のくじ（バロット）
ballot-about = 大会と同じように、最初の数手をくじで決めます。
ballot-choose = 一覧から自分で選ぶ
ballot-none = なし
ballot-2 = 2手
ballot-3 = 3手
ballot-english-only = 序盤のくじを使えるのは、イングリッシュを初期配置から始めるときだけです。
library = 棋譜ライブラリ
library-collection = 棋譜集
online-whom = 相手の選び方
online-whom-friend = 友だち
online-whom-friend-note = リンクを送って招待
online-whom-anyone = だれとでも
online-whom-anyone-note = 先手・後手は抽選
online-name = ニックネーム（任意）
online-anyone = 対局相手を探す
online-game = オンライン対局
online-against = { $name }さんとオンライン対局
online-waiting-short = 相手を待っています。
online-untimed = 時間制限なし
online-clock = 持ち時間{ $each }
online-clock-increment = 持ち時間{ $each }、1手ごとに{ $increment }秒加算
online-minutes = { $count }分
online-seconds = { $count }秒
online-days = 1手{ $count }日
pace = 対局のペース
pace-live = リアルタイム
pace-days = 何日もかけて指す
pace-how-many = 1手の期限
challenges = 募集中の対局
challenges-online = { $count }人がオンライン
challenges-none = いまは、ほかに待っている人はいません。
challenge-nameless = ゲスト
challenge-gone = その募集は、相手が決まったか、取り消されました。
online-delete-waiting = この対局を削除しますか？だれも参加できなくなります。
online-delete-abort = この対局を削除しますか？相手の側でも対局中止になります。
online-delete-resign = この対局を削除しますか？投了となり、相手の勝ちになります。
online-copy = リンクをコピー
online-send = 送る…
online-qr = リンクの QR コード
online-loopback = このアドレスは、このパソコンでしか開けません。ほかの端末から使うには、Naname を --listen 0.0.0.0:8080 で起動し、このパソコンの IP アドレスで開いてください。
online-opponent = 相手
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
push-switch = この端末で通知を受け取る
push-about = ページを閉じていても、自分の番になったとき、友だちが参加したとき、大会の対局が始まったときにお知らせします。
push-preparing = 準備しています。初回は1分ほどかかることがあります。
push-badge = 通知がなくても、自分の番になるとページ上部にマークが出ます。
push-obstacle-insecure = 通知は、アドレスが https で始まるサイトでしか使えません。
push-obstacle-install = iPhone と iPad では、共有メニューから Naname をホーム画面に追加し、そこから開いてください。
push-obstacle-unsupported = このブラウザーでは、Naname の通知を受け取れません。
push-obstacle-denied = このサイトの通知が許可されていません。ブラウザーの設定で変更できます。
push-obstacle-host = このサイトでは、運営者が通知をオフにしています。
push-obstacle-failed = 通知を設定できませんでした。通信状況を確かめて、もう一度お試しください。
openings-chosen = { $moves } のあと、{ color }の番から始めます。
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
ladder-beaten = 勝利済み
ladder-next = 挑戦
ladder-suggested = 次のおすすめ
ladder-score = { $won }勝{ $lost }敗
clock-minutes = 持ち時間（分）
clock-seconds = 1手ごとの加算（秒）
clock-limits = 持ち時間は{ $minutes }分まで（30秒なら0.5）、加算は0〜{ $increment }秒の整数です。
bad-clock = 持ち時間「{ $value }」は使えません。5+3 や 0.5+0 のように「分+1手ごとの加算秒」で指定してください。持ち時間は1秒〜{ $minutes }分、加算は0〜{ $increment }秒の整数です。
think = { opponent-name }が1手に使う時間
think-seconds = { $seconds }秒
think-by-clock = おまかせ
bad-think = 思考時間「{ $value }」は使えません。{ $min }〜{ $max }の秒数で指定してください。
home-continue = 続きから指す
home-with-device = この端末で2人対局
home-with-friend = 友だちと対局
home-with-anyone = だれかと対局
home-side-first = 先手
home-side-second = 後手
home-side-random = 先後おまかせ
home-ballot = 序盤のくじ
mode = 対局相手
mode-computer = コンピューター
mode-device = この端末で2人
mode-online = オンライン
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
side-first = 先手
side-second = 後手
side-random = おまかせ
level = レベル
clock = 持ち時間（分＋1手ごとの加算秒）
clock-none = なし
table-top-long = 対面モード（向かい合って指す）
start-computer = 対局を始める
start-device = 対局を始める
start-online = 友だちを招待する
game-damaged = 保存された対局データが壊れています。
pause = 一時停止
clock-paused = 時計を止めています。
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
record-unaided = { $won }勝 { $lost }敗 { $drawn }分
record-aided = 補助あり{ $count }局
record-none = まだ対局していません
puzzle-source-daily = 今日の一問
review = 振り返り
share = 共有
share-copy = コピー
share-failed = 棋譜を書き出せませんでした。通信状況を確かめてください。
link-damaged = このリンクからは棋譜を読み取れません。途中で切れていないか確かめてください。
link-newer = このリンクは、より新しいバージョンの Naname で作られています。
close = 閉じる
cancel = キャンセル
copied = コピーしました
remove = 削除する
try-again = もう一度試す
loading = 読み込み中…
go-home = トップページへ
list-separator = 、
browser-too-old = ブラウザーが古いため、Naname が正しく動きません。Safari は 16.4（iOS 16.4）以降、Chrome は 117 以降、Firefox は 121 以降に更新してください。
settings = 設定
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
tournament-back = 大会のページへ
`;export{e as default};