## The next step, after a game and on the home page. A reason must fit two lines on a phone.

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

## The warning

warning-switch = 警告
warning-now-off = 10局指したので、警告をオフにしました。いつでもオンに戻せます。

## The record against a level

record = レベル別の成績
record-about = ヒントや「待った」を使った対局と、警告を見て指し直した対局は「補助あり」に数えます。
record-unaided = { $won }勝 { $lost }敗 { $drawn }分
record-aided = 補助あり{ $count }局
record-none = まだ対局していません
record-column-won = 勝ち
record-column-drawn = 引分
record-column-lost = 負け
record-column-aided = 補助あり

## The progress page

nav-progress = 成績
page-progress-title = あなたの成績｜Naname
page-progress-description = いまの棋力、よくあるミス、次に練習することがわかります。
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
