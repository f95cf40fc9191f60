## The code for another site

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

## The embedded board

embed-page-title = 盤面｜Naname
embed-open = Naname で開く
embed-new-tab = （新しいタブ）
embed-home = Naname へ
embed-damaged = この盤面は表示できません
embed-empty = アドレスに、局面も棋譜も問題も入っていません。
embed-needs-script = この盤面の表示には JavaScript が必要です。
embed-wrong = ほかの手を探しましょう。
embed-wrong-maybe = 悪い手とは限りませんが、コンピューターが見つけた手を探しましょう。
embed-again = 最初から解く
