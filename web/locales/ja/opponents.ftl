## The character of each level. A line must be true of its play: see docs/engine.md.

opponent-name = { $level ->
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
opponent-line = { $level ->
    [1] 動かす駒に夢中で、ほかの駒を忘れてしまうひよこ。
    [2] 危ない駒にはたいてい気づくけれど、1手先しか見ないうさぎ。
    [3] 目の前の狙いは見逃さないのに、わなには飛びこむかえる。
    [4] 少し先まで読んで、簡単な手筋にはすかさず飛びつくねこ。
    [5] 2手で勝てる局面は逃さず、最後のキングも追いつめるたぬき。
    [6] 読みは浅くても、よい形を知っている川の妖怪。
    [7] よい形を知っていて、数手先まで確かめてから指すきつね。
    [8] 手筋を先に見抜き、小さなミスもとがめてくる鬼。
    [9] 1手のために何千もの局面を読む、山のあるじ。
   *[10] 手加減はいっさいなし。駒の少ない終盤は知り尽くしている龍。
}
ladder-beaten = 勝利済み
ladder-next = 次へ
ladder-score = { $won }勝{ $lost }敗
quick-replies = コンピューターがすぐに指す

## The clock and the thinking time

clock-minutes = 持ち時間（分）
clock-seconds = 1手ごとの加算（秒）
clock-limits = 持ち時間は{ $minutes }分まで（0.5で30秒）、加算は0〜{ $increment }秒の整数です。
bad-clock = 持ち時間「{ $value }」は使えません。5+3 や 0.5+0 のように「分+1手ごとの加算秒」で指定してください。持ち時間は1秒〜{ $minutes }分、加算は0〜{ $increment }秒の整数です。
think = { opponent-name }が1手に使う時間
think-seconds = { $seconds }秒
think-by-clock = おまかせ
bad-think = 思考時間「{ $value }」は使えません。{ $min }〜{ $max }の秒数で指定してください。
