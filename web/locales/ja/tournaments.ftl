page-tournaments-title = チェッカーの大会を開く｜Naname
page-tournaments-description = スイス式、総当たり、アリーナの大会を、クラブや教室で。リンクか QR コードから、登録なしで参加できます。
page-tournament-title = チェッカーの大会｜Naname
page-tournament-description = この大会に参加、または観戦できます。登録もインストールもいりません。

## Making one

tournaments-lead = リンクか QR コードを見せれば、ニックネームだけで参加できます。組み合わせと順位は Naname が自動で作ります。
tournaments-yours = あなたの大会
tournament-role-organiser = 主催
tournament-role-player = 参加
tournament-forget = 一覧から削除
tournament-forget-question = この端末から削除しますか？
tournament-forget-live = 大会は続きますが、この端末からは参加も運営もできなくなります。
tournament-new = 新しい大会
tournament-name = 大会名
tournament-name-example = 金曜チェッカー会
tournament-system = 対戦方式
system-swiss = スイス式
system-swiss-about = 成績の近い人どうしで数局指します。負けても最後まで参加できます。
system-round-robin = 総当たり
system-round-robin-about = 全員と対局します。少人数に向いています。
system-arena = アリーナ
system-arena-about = 時間いっぱい、終わった人から次々に対局します。
tournament-rounds = 回戦数
tournament-rounds-auto = 人数に合わせる
tournament-round-count = 全{ $count }回戦
tournament-length = 開催時間
tournament-options = 詳しい設定
tournament-double = 先手・後手を入れ替えて2局ずつ指す
tournament-automatic = 全局終了の{ $seconds }秒後に次の回戦を自動で始める
tournament-opening = 開始局面
tournament-opening-usual = 初期配置
tournament-opening-2 = 序盤のくじ（2手）
tournament-opening-3 = 序盤のくじ（3手）
tournament-opening-position = 指定局面
tournament-fen = 局面（検討盤でコピーできる FEN）
tournament-no-show = 最初の1手の期限（過ぎると不戦敗）
tournament-create = 大会を作る

## Its page

tournament-tab-title = { $name }｜Naname
tournament-missing = 大会が見つかりません
tournament-missing-why = リンクが間違っているか、途中で切れている可能性があります。主催者にもう一度送ってもらってください。
tournament-offline = オフラインです。接続が戻ると、最新の状況を表示します。
tournament-back = 大会のページへ
tournament-double-short = 2局ずつ
tournament-with-ballot = 序盤のくじ
tournament-not-started = 開始前
tournament-under-way = 開催中
tournament-finished = 終了
tournament-round = { $round }回戦
tournament-round-of = { $round }回戦（全{ $rounds }回戦）
tournament-round-over = { $round }回戦終了（全{ $rounds }回戦）
tournament-ends-in = 残り { $time }
tournament-last-games = 時間になりました。最後の対局が終わるのを待っています。
tournament-next-in = 次の回戦まで { $time }
tournament-next-due = 組み合わせができしだい、次の回戦が始まります。
tournament-players = 参加者
tournament-tab-standings = 順位
tournament-tab-games = 対局
tournament-tab-table = 対戦表
tournament-which-round = 回戦
tournament-in-play = 対局中
tournament-bye = 対局なし
tournament-forfeit = 不戦
tournament-adjudicated = 主催者裁定
tournament-podium = 上位3名
tournament-points = { $points }点
tournament-invite = 参加者を招待する
tournament-invite-how = リンクを送るか、QR コードを見せてください。リンクがあれば、だれでも参加や観戦ができます。
tournament-watch-how = このリンクから、だれでも順位と対局を見られます。
tournament-link = 大会のリンク
tournament-private-link = 本人専用のリンク
tournament-link-dead = この専用リンクは使えません。主催者に再発行してもらってください。
tournament-link-other = この端末は、別の名前でこの大会に参加しています。そのリンクは別の端末で開いてください。
tournament-share = リンクと QR コード
tournament-wall = 全対局を映す
tournament-pdn = 棋譜（PDN）
tournament-csv = 順位表（CSV）
tournament-print = 印刷
wall-scan = QR コードを読み取って参加
wall-full-screen = 全画面

## Standings

standings-rank = 順位
standings-number = 番号
standings-player = 名前
standings-points = 得点
standings-games = 対局数
standings-empty = まだ参加者はいません。
standings-scoring = 勝ちは1点、引き分けは½点です。同点のときは、次の順で順位を決めます。
standings-scoring-swiss = 勝ちは1点、引き分けは½点で、相手がいない回は不戦勝です。同点のときは、次の順で順位を決めます。
attendance-paused = 休憩中
attendance-removed = 除外
tie-break-buchholz = ソルコフ
tie-break-buchholz-short = ソル
tie-break-buchholz-about = ソルコフ（ソル）：対戦した相手の得点の合計
tie-break-sonneborn_berger = SB
tie-break-sonneborn_berger-short = SB
tie-break-sonneborn_berger-about = SB：自分が勝った相手の得点に、引き分けた相手の得点の半分を足したもの
tie-break-wins = 勝ち数
tie-break-wins-short = 勝
tie-break-wins-about = 勝ち数（勝）：勝った対局の数
cross-table-round-robin = 各列は、その番号の相手との結果です。結果を押すと対局を見られます。
cross-table-swiss = 回戦ごとの結果で、かっこ内は相手の番号です。結果を押すと対局を見られます。
cross-table-arena = 対局した順の結果で、かっこ内は相手の番号です。結果を押すと対局を見られます。

## For a player

tournament-your-name = ニックネーム
tournament-join = 大会に参加する
tournament-joining = 参加を受け付けています…
tournament-lost-place = 別の端末で参加していた人は、主催者に専用リンクを再発行してもらうと、得点を引き継げます。
tournament-entry-closed = 参加の受付は終了しました。観戦はできます。
player-before-start = 参加を受け付けました。このページを開いておくと、開始と同時に対局へ移ります。
player-next-round = 次の回戦を待っています。始まると、自動で対局へ移ります。
player-last-round = 残りの対局が終わるのを待っています。
player-arena = 次の相手が決まるのを待っています。
player-bye = この回戦は相手がいないため、不戦勝です。
player-rest = この回戦は抜け番で、対局はありません。
player-in-game = 対局中です。
player-paused = 休憩中です。「大会に戻る」を押すまで、対局は組まれません。
player-missed = 不戦敗のため、休憩中になっています。「大会に戻る」を押すまで、対局は組まれません。
player-removed = 主催者が、あなたを大会から外しました。
player-final = 最終順位は{ $rank }位、得点は{ $points }点でした。
player-pause = 休憩する
player-resume = 大会に戻る

## For the organiser

organiser = あなたが主催者です
organiser-too-few = 始めるには、参加者が2人以上必要です。
organiser-present = { $count }人が参加中です。
organiser-plan = 参加者は{ $count }人で、全{ $rounds }回戦の予定です。途中からも参加できます。
organiser-in-play = { $count }局が進行中です。
organiser-start-round = { $round }回戦を始める
organiser-start-arena = 大会を始める
organiser-play-too = 自分も対局する
organiser-manage = 大会の管理
organiser-how = 参加者の情報や対局結果を変更するには、横の鉛筆マークを押してください。
organiser-entry = 新しい参加者を受け付ける
organiser-move = 別の端末で運営する
organiser-move-how = このリンクを別の端末で開いてください。リンクは控えておくと安心です。知っている人はだれでも大会を運営できるので、参加者には見せないでください。
organiser-end = 大会を終了する
organiser-end-question = いまの順位で、大会を終了しますか？
organiser-end-in-play = 大会を終了しますか？進行中の対局は打ち切られ、得点は入りません。
organiser-end-yes = 終了する
organiser-pair = 手動で組む
organiser-pair-now = すぐに対局が始まります。この回戦の「対局なし」は取り消されます。
organiser-pair-next = 次の回戦で、この2人が対局します。ほかの人は自動で組まれます。
organiser-choose = 参加者を選ぶ
organiser-nobody-free = いま対局できる人が、2人そろっていません。
organiser-have-met = この2人は、すでに対戦しています。
organiser-pair-yes = この2人で組む
organiser-reserved = 次の回戦：{ $first } 対 { $second }
organiser-unpair = この組み合わせを取り消す
organiser-edit = { $name }さんの情報を変更
organiser-rename = 名前を変更
organiser-pause = 休憩中にする
organiser-resume = 大会に戻す
organiser-remove = 大会から外す
organiser-remove-question = { $name }さんを大会から外しますか？対局中なら負けになります。これまでの結果は残ります。
organiser-remove-yes = 外す
organiser-new-link = 専用リンクを再発行する
organiser-new-link-question = { $name }さんの専用リンクを再発行しますか？本人がこれまで使っていた端末からは、この大会で指せなくなります。
organiser-new-link-yes = 再発行する
organiser-new-link-how = { $name }さんだけに読み取ってもらってください。得点と進行中の対局を引き継げます。
organiser-result = 結果を入力
organiser-wins = { $name }さんの勝ち
organiser-no-points = 両者0点
organiser-result-ends-game = この対局はまだ続いています。結果を入力すると、対局は終了します。
organiser-result-yes = 結果を保存する

## Refusals

tournament-error-entry_closed = 参加の受付は終了しました。
tournament-error-player_away = どちらかが休憩中か、大会から外れています。
tournament-error-player_busy = どちらかが、まだ対局中です。
tournament-error-round_in_play = 前の回戦が、まだ終わっていません。
tournament-error-too_few_players = いま参加中の人どうしは、すべて対戦済みです。休憩中の人を戻すか、手動で組むか、大会を終了してください。
tournament-error-tournament_full = この大会は定員に達しています。
tournament-error-tournament_over = この大会は終了しています。
