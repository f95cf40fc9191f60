## Every page

language-name = 日本語
language-menu = 言語
nav = メインメニュー
nav-play = 対局
nav-lessons = レッスン
nav-library = ライブラリ
nav-tournaments = 大会
menu = メニュー
nav-play-note = 前回の続きや、新しい対局
nav-tournaments-note = クラブや教室で、リンク1つで
nav-guide-note = 10分でわかるルール
nav-lessons-note = 勝ち方のコツを1つずつ
nav-puzzles-note = 勝ちにつながる手を探す
nav-openings-note = 序盤を調べて、覚える
nav-endgames-note = 勝ち切る力をつける
nav-analysis-note = 棋譜や局面を調べる
nav-library-note = 自分の対局と棋譜集
nav-progress-note = 戦績と上達の記録
games-to-move = あなたの番のオンライン対局が{ $count }局あります
skip = 本文へ移動
footer = Naname はフリーソフトウェアです。登録不要で、広告もトラッキングもありません。
licences = ライセンス
close = 閉じる
cancel = キャンセル
copied = コピーしました
remove = 削除する
try-again = もう一度試す
loading = 読み込み中…
go-home = トップページへ
list-separator = 、
needs-script = 対局には JavaScript が必要です。ブラウザーの設定で有効にしてください。
load-failed = ページの一部を読み込めませんでした。通信状況を確かめて、再読み込みしてください。
browser-too-old = ブラウザーが古いため、Naname が正しく動きません。Safari は 16.4（iOS 16.4）以降、Chrome は 117 以降、Firefox は 121 以降に更新してください。
browser-no-webassembly = Naname には WebAssembly が必要ですが、このブラウザーでは無効になっています。iPhone や Mac でロックダウンモードを使っている場合は、このサイトを対象から外してください。

## Settings

settings = 設定
theme = テーマ
theme-auto = 自動
theme-light = ライト
theme-dark = ダーク
board-green = 緑
board-wood = 木目
board-blue = 青
board-contrast = くっきり
sound = 効果音
coordinates = 盤に座標を表示
keys = キーボードでの操作
keys-board = 盤の上では、矢印キーで上下左右に、Q、E、Z、C で斜めに移動します。Enter で駒を持ち、行き先でもう一度押すと置きます。Esc で取り消せます。
keys-moves = 盤の外では、左右の矢印キーで棋譜をたどれます。
keys-reading = スクリーンリーダーをお使いの場合は、盤の上で P を押すと局面を、M で指せる手を、L で直前の手を、T で残り時間を読み上げます。指し手の入力欄に同じ文字を入力しても使えます。

## Addresses that lead nowhere

page-404-title = ページが見つかりません｜Naname
page-404-description = このアドレスにページはありません。
missing-title = ページが見つかりません
missing-text = このアドレスにページはありません。リンクが間違っているか、途中で切れている可能性があります。
bad-address = このリンクは開けません
bad-opening = このリンクの序盤は、初期配置から指せる手順ではありません。
bad-choice = 「{ $name }」に「{ $value }」は指定できません。使える値は { $known } です。
fen-turn = 局面（FEN）は、B:W21-32:B1-12 のように手番（W か B）から書き始めてください。
fen-list = 局面（FEN）の「{ $subject }」を読み取れません。駒の並びは W か B で始めてください。
fen-missing_list = 局面（FEN）に{ color }の駒の並び（{ $color ->
    [white] W
   *[black] B
} で始まる部分）がありません。
fen-repeated_list = 局面（FEN）に{ color }の駒の並び（{ $color ->
    [white] W
   *[black] B
} で始まる部分）が2つあります。
fen-no_such_square = 局面（FEN）の「{ $subject }」は、この盤にないマスです。
fen-light_square = 局面（FEN）の { $subject } は薄い色のマスです。駒は濃い色のマスにしか置けません。
fen-range = 局面（FEN）の「{ $subject }」は、マスの範囲として読み取れません。31-50 のように小さい番号を先に書いてください。
fen-repeated_square = 局面（FEN）にマス { $subject } が2回出てきます。
fen-setup = 局面（FEN）の駒の配置は、この盤では成り立ちません。
fen-crowned = 最奥列にあったマン（{ $squares }）はキングにしました。
