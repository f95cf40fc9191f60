## The player's own mistakes, and what comes after a puzzle

puzzle-source-mistake = あなたの実戦
puzzle-source-game = 実戦の局面
puzzle-task-mistake = 実戦では { $move }（矢印）と指しました。もっとよい手を探しましょう。
puzzle-wrong-again = { $move } は実戦と同じ手です。
puzzle-refuted-worse = { $reply } と応じられます。もっとよい手があります。
puzzle-better = ここは { $move } がよい手です。
puzzle-why = 実戦の手は { $move } でした。{ $reason }
puzzle-why-topic = 実戦の手は { $move } でした。ポイントは「{ $topic }」です。
puzzle-why-unexplained = 実戦では { $move } と指して、形勢を損ねました。
puzzle-show-mistake = 解説を見る
puzzle-lesson = レッスン：{ $name }
puzzle-next-try = 身についたか確かめるため、{ $days ->
    [1] 明日
   *[other] { $days }日後に
}もう一度出題します。
puzzle-learnt = この問題はもう大丈夫です。今後は出題されません。
puzzle-mistake-unknown = この局面は、この端末には保存されていません。対局をもう一度振り返ると練習できます。

## The daily practice

daily = 今日の練習
daily-about = 実戦の復習、新しい問題、終盤を5分で。
page-daily-title = 今日の練習｜Naname
page-daily-description = 1日5分のチェッカー・ドラフツ練習。実戦のミスの復習、新しい「次の一手」、終盤ドリルをまとめて出題します。
daily-step = 全{ $steps }問中{ $step }問目
daily-to-drill = 最後の1問へ
daily-drill = 最後は終盤ドリル
daily-drill-about = 駒の少ない局面を勝ち切りましょう。迷ったらヒントも使えます。
daily-drill-start = ドリルを始める
daily-drill-skip = 今日は飛ばす
daily-finish = 練習を終える
daily-done = 練習おつかれさまでした
daily-streak = { $days ->
    [0] おかえりなさい
    [1] 1日目
   *[other] { $days }日連続
}
daily-come-back = 明日も続けて、記録を伸ばしましょう。
daily-new-day = 日付が変わり、新しい練習が届いています。
daily-solved = 1回で正解：{ $count }問中{ $solved }問
daily-mistakes = 実戦のミスの復習：{ $count }問中{ $solved }問正解
daily-drill-solved = 終盤ドリル：クリア
daily-rating = 次の一手のレート：{ $rating }
daily-puzzles = 今日の問題を見直す
daily-puzzle = { $number }問目 { $outcome ->
    [solved] 正解
    [helped] ヒントあり
   *[other] 不正解
}
daily-start = 今日の練習を始める
daily-play = 対局する

## The run against the clock

run = タイムアタック
page-run-title = 次の一手タイムアタック｜Naname
page-run-description = チェッカーとドラフツの「次の一手」を、3分間で何問解けるか挑戦しましょう。
run-length = 制限時間3分
run-rule-order = 問題はだんだん難しくなります。
run-rule-miss = 間違えると、残り時間が{ $seconds }秒減ります。
run-rule-rating = レートは変わりません。
run-start = スタート
run-again = もう一度挑戦
run-failed = 問題を読み込めませんでした。通信状況を確かめて、もう一度お試しください。
run-score = { $score }問正解
run-best = 自己ベスト：{ $score }問
run-no-best = できるだけ多く解きましょう。
run-record = 自己ベスト更新！
run-wrong = 不正解です。
run-penalty = 残り時間が{ $seconds }秒減ります。
run-seconds-left = 残り{ $seconds }秒です。
run-over = 終了です。
run-stop = ここで終える
run-tally-solved = 正解
run-tally-missed = 不正解
run-tally-best = 自己ベスト
run-missed = ミスを解き直す
run-missed-one = 間違えた問題 { $number }/{ $count }
run-to-result = 結果に戻る
