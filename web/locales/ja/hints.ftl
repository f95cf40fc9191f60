## A hint has three steps: `hint-IDEA`, `hint-piece-IDEA`, and `hint-play` followed by `hint-gain-IDEA`.
## `count` squares are marked. Claim no more than crates/coach/src/idea.rs checks.

hint-play = { $move } と指しましょう。

## Tactics. Those that are `deep` come only with best play.

hint-capture = 駒得になる取り方があります。それぞれ最後まで読んでみましょう。
hint-shot = ショットがあります。{ coach-plan }手順を探しましょう。
hint-threat = 駒得のチャンスです。相手が受けきれない手を探しましょう。
hint-breakthrough = 突破してキングになれるマンがあります。
hint-finish = ここから必ず勝てる手順があります。
hint-deep-material = 最善を尽くせば駒得できます。{ coach-plan }手順です。
hint-deep-breakthrough = 最善を尽くせば、マンが突破してキングになれます。
hint-deep-finish = 最善を尽くせば、ここから勝てます。
hint-piece-capture = { $square } の駒で取ると、最後には駒得になります。
hint-piece-shot = ショットは { $square } の駒から。相手は取れる駒を必ず取ります。
hint-piece-threat = { $square } の駒を動かすと、受けのない狙いが生まれます。
hint-piece-breakthrough = キングを作る手順は、{ $square } の駒から始まります。
hint-piece-finish = 相手の指す手をなくす手順は、{ $square } の駒から始まります。
hint-piece-deep = 得をする手順は、{ $square } の駒から始まります。
hint-then = { $proof ->
    [proven] これで
   *[deep] 最善を尽くせば、
}
hint-gain-material = { hint-then }{ coach-plan }ことができます。
hint-gain-breakthrough = { hint-then }キングを作れます。
hint-gain-finish = { hint-then }勝ちになります。

## Forcing moves

hint-only_move = 指せる手は1つだけです。
hint-piece-only_move = 動かせるのは { $square } の駒だけです。
hint-gain-only_move = ルール上、ほかの手は指せません。
hint-choose_capture = 取り方がいくつかあります。取ったあとの形を比べましょう。
hint-piece-choose_capture = { $square } の駒で取るのが、いちばんよい形になります。
hint-gain-choose_capture = { $taken }を取ります。これよりよい取り方はありません。
hint-defend = 相手が{ $count ->
    [0] { "" }
   *[other] 印の駒を攻めて、
}駒得を狙っています。まずはそれを防ぎましょう。
hint-piece-defend = { $role ->
    [marked] { $square } の駒が狙われています。この駒を動かせば防げます。
   *[other] { $square } の駒に、相手の狙いを防ぐ手があります。
}
hint-gain-defend = これで、すぐに駒損する心配はなくなります。
hint-crown = キングに昇格できます。
hint-piece-crown = { $square } のマンは、あと一歩でいちばん奥の列に届きます。
hint-gain-crown = 後ろにも動けるキングができます。
hint-exchange = 駒損せずに、交換を仕掛けられます。
hint-piece-exchange = { $square } の駒を動かすと、相手に取らせることができます。
hint-gain-exchange = 相手は取るしかなく、取り合っても駒損にはなりません。
hint-simplify = 駒得しているので交換しましょう。駒が減るほど差がものを言います。
hint-piece-simplify = { hint-piece-exchange }
hint-gain-simplify = 相手は取るしかなく、こちらは駒得のままです。
hint-careful = 指せる手の半分以上が駒損になります。安全な手を探しましょう。
hint-piece-careful = { $square } の駒には、安全な手があります。
hint-gain-careful = この手なら、すぐに駒損することはありません。
hint-threaten = { $count ->
    [0] 次に駒得を狙う手があります。
   *[other] 印の駒を攻めて、駒得を狙う手があります。
}
hint-piece-threaten = { $square } の駒なら、安全にその狙いを作れます。
hint-gain-threaten = 次の手で駒得する狙いです。

## Weaknesses

hint-inflict = { $weakness ->
    [trapped_king] 相手のキングを閉じ込められます。
    [long_diagonal] キングで大対角線を押さえられます。
    [the_move] 「ムーブ」を持てます。駒が向かい合うと、相手が道を譲ります。
    [open_back_row] 相手の最後列が空いています。そこを目指しましょう。
    [stranded_man] 相手のマンを孤立させられます。
    [few_safe_moves] 相手の安全な手を、こちらよりずっと少なくできます。
    [weak_wing] 相手の片方のサイドが手薄です。そこで数の優位を作りましょう。
    [centre] 相手の駒が端に寄っているうちに、中央を取れます。
   *[held_man] 相手のマンを端に押さえ込めます。
}
hint-piece-inflict = { $square } の駒なら、駒損せずにその形を作れます。
hint-gain-inflict = { $weakness ->
    [trapped_king] 印のキングは、安全に動けなくなります。
    [long_diagonal] 大対角線のキングは捕まりにくく、相手の前進も阻みます。
    [the_move] 駒が向かい合ったとき、道を譲るのは相手になります。
    [open_back_row] 相手の最後列の空きを狙えるようになります。
    [stranded_man] 印のマンは安全に進めず、守りの駒も足りません。
    [few_safe_moves] 駒損せずに指せる手が、相手はこちらよりずっと少なくなります。
    [weak_wing] 相手の手薄なサイドで、こちらのマンのほうが多くなります。
    [centre] 中央にはこちらの駒が多く、相手の駒は端に寄ります。
   *[held_man] 印のマンは、動けば取られる形になります。
}
hint-danger = { $weakness ->
    [trapped_king] キングを閉じ込められる
    [long_diagonal] 大対角線を取られる
    [the_move] 「ムーブ」を渡す
    [open_back_row] 最後列の空きを突かれる
    [stranded_man] マンが孤立する
    [few_safe_moves] 安全な手がなくなる
    [weak_wing] 片方のサイドが手薄になる
    [centre] 中央を取られる
   *[held_man] マンを端に押さえ込まれる
}
hint-avoid = { hint-danger }おそれがあります。印のマスに注意しましょう。
hint-piece-avoid = { $square } の駒なら、駒損せずにその危険を避けられます。
hint-gain-avoid = { hint-danger }のを避けられます。

## Other quiet moves

hint-run = 印のマスを目指して、昇格を狙えるマンがあります。
hint-piece-run = { $square } のマンは、いちばん奥の列を目指しやすい位置です。
hint-gain-run = 昇格に一歩近づきます。
hint-centre = 印のついた中央へ、駒を進めましょう。
hint-piece-centre = { $square } の駒は、安全に中央へ出られます。
hint-gain-centre = 中央の駒は、左右どちらにも向かえます。
hint-support = 印のマンのすぐ後ろに、別のマンをつけて支えましょう。
hint-piece-support = { $square } のマンなら、安全に後ろへつけられます。
hint-gain-support = { $to } がふさがり、相手は前のマンを跳び越してそこに着地できません。
hint-restrict = 相手の安全な手を減らせます。
hint-piece-restrict = { $square } の駒なら、駒損せずに相手を窮屈にできます。
hint-gain-restrict = 相手が駒損せずに指せる手が減ります。
hint-connect = 離れている駒があります。印の駒の隣に寄せましょう。
hint-piece-connect = { $square } の駒の隣には、味方がいません。
hint-gain-connect = 味方の隣に並び、守り合える形になります。
hint-advance = 駒が少なくなりました。キングを作りに行きましょう。
hint-piece-advance = { $square } のマンは、味方の先頭にいます。
hint-gain-advance = { hint-gain-run }
hint-approach = キングを、印の駒に近づけましょう。
hint-piece-approach = { $square } のキングなら、安全に近づけます。
hint-gain-approach = キングが相手の駒に近づき、攻めやすくなります。
hint-balance = 印のサイドにマンが偏っています。1個を反対側へ回しましょう。
hint-piece-balance = 駒の多いサイドにいる { $square } のマンは、安全に反対側へ向かえます。
hint-gain-balance = マンの少ないサイドへ一歩寄ります。
hint-develop = 後ろに残っている印のマンを、前へ出しましょう。
hint-piece-develop = 最後列を除くと、{ $square } のマンがいちばん後ろにいます。
hint-gain-develop = 最後列の守りを崩さずに、マンを前へ出せます。
hint-quiet = すぐに得をする手は見当たりません。形を整えましょう。
hint-piece-quiet = 先まで読むと、{ $square } の駒を動かすのがいちばん有望です。
hint-gain-quiet = すぐに得はしませんが、いちばんよい形勢を保てます。

hint-thinking = ヒントを考えています…
