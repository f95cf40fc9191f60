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
# Up to 25 characters fit beside the name over the home page's board.
opponent-line = { $level ->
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
quick-replies = コンピューターがすぐに指す

## The clock and the thinking time

clock-minutes = 持ち時間（分）
clock-seconds = 1手ごとの加算（秒）
clock-limits = 持ち時間は{ $minutes }分まで（30秒なら0.5）、加算は0〜{ $increment }秒の整数です。
bad-clock = 持ち時間「{ $value }」は使えません。5+3 や 0.5+0 のように「分+1手ごとの加算秒」で指定してください。持ち時間は1秒〜{ $minutes }分、加算は0〜{ $increment }秒の整数です。
think = { opponent-name }が1手に使う時間
think-seconds = { $seconds }秒
think-by-clock = おまかせ
bad-think = 思考時間「{ $value }」は使えません。{ $min }〜{ $max }の秒数で指定してください。
