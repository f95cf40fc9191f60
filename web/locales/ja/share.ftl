## Taking a game or a position elsewhere

analyse = 検討する
share = 共有
share-game = 保存・共有
share-form = 形式
share-form-link = リンク
share-form-pdn = PDN
share-form-picture = 画像
share-form-embed = 埋め込み
share-game-link = 棋譜へのリンク
share-position-link = この局面へのリンク
share-fen = 局面（FEN）
share-pdn = 棋譜（PDN）
share-link-note = 指し手も変化もコメントも、リンクそのものに入っています。サーバーには何も保存されません。
share-copy = コピー
share-save = { $format } で保存
share-last-move = 直前の手を表示
share-caption = { color }番
share-failed = 棋譜を書き出せませんでした。通信状況を確かめてください。
share-picture-failed = このブラウザーでは PNG を作れませんでした。SVG をお試しください。
link-damaged = このリンクからは棋譜を読み取れません。途中で切れていないか確かめてください。
link-newer = このリンクは、より新しいバージョンの Naname で作られています。
