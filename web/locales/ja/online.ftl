page-game-title = チェッカーの対局｜Naname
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
online-invite-how = リンクを送るか、QR コードを見せてください。ページを閉じても、トップページから戻れます。
online-waiting = 友だちの参加を待っています。
online-waiting-short = 相手を待っています。
online-cancel = 招待を取り消す
online-invited = 対局に招待されています
online-invited-by = { $name }さんから対局のお誘いです
online-join = 対局に参加する
online-joining = 対局に接続しています…
online-searching = 対局相手を探しています
online-searching-how = だれかが募集に応じると、対局が始まります。ほかの人の募集を選ぶこともできます。
online-searching-days = だれかが応じるまで、募集を続けます。このページは閉じてかまいません。
online-stranger-rule = 時間制限はありませんが、対局が終わるまでページを離れないでください。しばらく離れると、相手の勝ちになることがあります。
online-computer-meanwhile = 待つ間に練習対局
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
online-missing = 対局が見つかりません
online-missing-why = リンクが間違っているか、途中で切れている可能性があります。もう一度送ってもらうか、新しい対局を始めてください。

## On other pages

online-news-begun = オンライン対局が始まりました。
online-news-clock = オンライン対局で、あなたの持ち時間が減っています。
online-news-rematch = 再戦が始まりました。
online-news-rematch-offer = 相手が再戦を申し込んでいます。
online-to-game = 対局へ
online-delete-waiting = この対局を削除しますか？だれも参加できなくなります。
online-delete-abort = この対局を削除しますか？相手の側でも対局中止になります。
online-delete-resign = この対局を削除しますか？投了となり、相手の勝ちになります。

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
online-clock-waits = 時計は、双方が1手ずつ指すと動き始めます。それまでは、どちらも対局を中止できます。
online-tab-your-move = 【あなたの番】{ $title }
online-takeback = 待った
online-taken-back = { $count ->
    [1] 「待った」で1手戻りました。
   *[other] 「待った」で、そのあとの手も含めて2手戻りました。
}
online-draw = 引き分け
online-abort = 中止
online-rematch = 再戦する
online-to-rematch = 次の対局へ
online-score = この対戦の通算得点：{ $points }
online-to-tournament = 大会のページへ
online-first-move-yours = あと{ $time }以内に最初の1手を指さないと、不戦敗になります。
online-first-move-theirs = あと{ $time }以内に相手が指さなければ、不戦勝です。
clock-days = { $days ->
    [0] { $hours }時間
   *[other] { $days }日{ $hours }時間
}
said-days = { color }の残り時間は{ $time }です。
reason-no_show = { color }が時間内に最初の1手を指しませんでした。
reason-own-no_show = 時間内に最初の1手を指さなかったため、不戦敗になりました。
reason-adjudication = 主催者が結果を決めました。
online-claim = 勝ちを確定する
online-claim-in = 相手の接続が切れています。あと{ $seconds }秒で勝ちを確定できます。
online-claim-now = 相手が戻ってきません。勝ちを確定することも、このまま待つこともできます。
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
premove-dropped = 予約した { $move } は、指せない手か、取り方が複数あるため、取り消しました。手を選び直してください。
refusal-premove = 相手がどう応じても、その手は指せません。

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
online-clocks-unknown = 残り時間は切断前のものです。時計は動いているかもしれません。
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
online-error-bad_name = 空白だけの名前や、長すぎる名前は使えません。
online-error-no_room = サーバーに空きがないため、バックアップを作れません。データを書き出して保管してください。

## Notifications

push = 通知
push-button = 通知を受け取る
push-button-on = 通知はオン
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
notification-joined = 対局が始まりました
notification-move = あなたの番です
notification-round = 大会の対局が始まりました
notification-ended = 対局が終わりました
