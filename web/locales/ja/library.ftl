## The library

page-library-title = 棋譜ライブラリ｜Naname
page-library-description = 自分の対局と PDN 形式の棋譜集を、この端末にまとめて保存できます。対局者・定跡・局面で検索し、書き出すこともできます。
library = 棋譜ライブラリ
library-browse = ライブラリで検索
library-find-position = この局面をライブラリで検索
library-collection = 棋譜集
library-choose = 棋譜集を選ぶ
library-all = すべての対局
library-mine = 自分の対局
library-mine-as = 自分の対局（{ color }番）
library-pasted = 貼り付けた棋譜
library-mine-empty = コンピューター戦、この端末での2人対局、オンライン対局の棋譜が、自動でここに並びます。
library-play = 対局する
library-no-collections = PDN ファイルを取り込むか、ここにドロップすると、棋譜集としてこの端末に保存されます。
library-collection-empty = この棋譜集には対局がありません。
library-collection-gone = その棋譜集は、この端末にありません。
library-not-here = この対局は、この端末のライブラリにありません。ほかの人に送るときは「共有」のリンクを使ってください。
library-unavailable = このブラウザーでは棋譜集を保存できません。
library-not-changed = 変更をブラウザーに保存できませんでした。ライブラリは元のままです。
library-event-computer = コンピューター戦

## A collection

library-rename = 名前を変更
library-rename-yes = この名前にする
library-name = 名前
library-delete = 削除
library-delete-question = 「{ $name }」をライブラリから削除しますか？自分で加えた検討は残ります。
library-said-deleted = 「{ $name }」を削除しました。
library-removed = { $count }局を一覧から外しました。
library-restore = 一覧に戻す
library-said-restored = 外した対局を一覧に戻しました。

## Importing

library-import = PDN を取り込む
library-importing = 取り込み中 { $percent }%（{ $count }局）：{ $name }
library-imported = 「{ $name }」から{ $count }局を取り込みました。
library-already-here = このファイルは「{ $name }」として取り込み済みです。
library-file-failed = 「{ $name }」で中断しました。{ $cause }
library-import-cancelled = 取り込みを中止しました。ライブラリは元のままです。
library-import-full = 端末の空き容量が足りず、1局も追加できませんでした。棋譜集を削除するなどして空きを作り、もう一度お試しください。
library-import-unavailable = 棋譜をブラウザーに保存できませんでした。ライブラリは元のままです。
library-import-interrupted = 取り込みが中断されたため、1局も追加されていません。もう一度お試しください。
library-was-interrupted = 「{ $name }」の取り込み中にページが閉じられたか再読み込みされたため、1局も追加されていません。
library-import-no-games = 棋譜も局面も見つかりませんでした。
library-import-not-text = テキストとして読み取れません。ZIP は展開し、文書は UTF-8 のテキストで保存してください。
library-import-too-large = { $megabytes } MB を超えるファイルは開けません。いくつかに分けてから開いてください。
library-import-too-many = { $count }局を超えるファイルは開けません。いくつかに分けてから開いてください。
library-read-failed = 棋譜を読み込めませんでした。通信状況を確かめて、もう一度お試しください。

## Searching

library-filters = 詳しい条件
library-filters-used = { $count }件指定中
library-clear = 条件をクリア
library-show-all = すべての対局を表示
library-any = 指定なし
library-player = 対局者
library-side = 対局者の手番
library-side-needs-player = 手番で絞り込むには、対局者の名前を入力してください。
library-from = 対局日（から）
library-to = 対局日（まで）
library-bad-date = 日付は 1994、1994-08、1994-08-31 のように入力してください。
library-result-won = 対局者の勝ち
library-result-lost = 対局者の負け
library-opening = 定跡
library-position = 局面（FEN）
library-only = 対象
library-only-edited = 編集した対局
library-only-faulty = エラーのある対局
library-only-duplicates = 重複（手順・対局者・日付が同じ）
library-only-same-moves = 重複（手順が同じ）
library-found = 該当{ $count }局
library-sort = 並び順
library-sort-number = 収録順
library-sort-newest = 新しい順
library-sort-oldest = 古い順
library-sort-white = 白の名前順
library-sort-black = 黒の名前順
library-sort-event = 大会名順
library-sort-longest = 手数の多い順
library-sort-shortest = 手数の少ない順
library-has-notes = 注釈あり
library-duplicate = 重複

## A selection

library-tick = 第{ $number }局を選択
library-untick = 選択を解除
library-export = { $count }局を書き出す
library-export-ticked = 選んだ{ $count }局を書き出す
library-exporting = PDN ファイルを作成しています…
library-remove = { $count }局を外す
library-remove-duplicates = 重複{ $count }局を外す
library-remove-question = { $count }局を一覧から外しますか？あとで戻せます。
library-remove-yes = 外す
