## The endgame drills. Their lessons are in content/endgames.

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
endgames-start = 練習を始める
endgames-play-example = この局面で練習

## Before the first position

endgames-building = この終盤を解析しています…
endgames-building-once = すべての局面をこの端末で調べます。結果は保存されるので、待つのは最初の1回だけです。
endgames-not-loaded = 読み込めません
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
endgames-new-short = 別の局面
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
