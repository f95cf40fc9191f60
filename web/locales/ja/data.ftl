## When storage fails

storage-unwritable = このブラウザーではデータを保存できません。対局はできますが、再読み込みすると消えてしまいます。
storage-damaged = この端末に保存されたデータの一部を読み取れませんでした。その部分は使わずに続けます。
storage-full = 保存容量がいっぱいで、新しい内容を保存できません。「設定」でデータを書き出し、古い対局を削除してください。
storage-newer = 新しい版で保存されたデータがあります。データは無事です。使うには、Naname のタブをすべて閉じて開き直してください。
storage-file = 開いたファイルをブラウザーに保存できませんでした。ページを再読み込みしたら、ファイルを開き直してください。

## Export and import

data = データの管理
data-about = 対局、検討、練習の記録、設定は、この端末に保存されています。1つのファイルに書き出して、保管や端末の引き継ぎに使えます。読み込むと、いまのデータに追加されます。棋譜集は棋譜ライブラリから書き出せます。
data-private = 書き出したファイルは、ほかの人に渡さないでください。あなたのオンライン対局で、勝手に指されるおそれがあります。
data-export = 書き出す
data-import = 読み込む
data-games = 対局{ $count }件
data-analyses = 検討{ $count }件
data-seats = オンライン対局{ $count }件
data-tournaments = 大会{ $count }件
data-progress = 練習の記録
data-settings = 設定
data-exported = { $what }を書き出しました。
data-exported-nothing = 保存されたデータがまだないため、ファイルは空です。
data-left-out = 壊れていた{ $count }件のデータは除きました。
data-imported = { $what }を読み込みました。
data-imported-nothing = ファイルに新しい内容はありませんでした。
data-unsaved = { $count }件のデータを、この端末に保存できませんでした。ファイルは消さずに残しておいてください。
data-refused-foreign = Naname で書き出したデータではありません。棋譜（PDN）のファイルは「検討」で開けます。
data-refused-damaged = ファイルが壊れているか、途中で切れています。
data-refused-huge = ファイルが大きすぎます。読み込めるのは { $megabytes } MB までです。
data-refused-newer = より新しいバージョンの Naname で書き出されたファイルです。このサイトが更新されてから読み込んでください。
data-refused-unreadable = ファイルを読み取れませんでした。
data-unchanged = データは変更していません。

## Erasing

data-erase = すべて消去する
data-erase-question = すべて消去しますか？
data-erase-about = 対局、棋譜集、検討、練習の記録、設定をこの端末から消去します。オンライン対局や大会の続きも指せなくなります。書き出したファイルがなければ、元に戻せません。
data-erase-online = 終わっていないオンライン対局が{ $count }局あります。消去しても対局は続き、負けになることがあります。今すぐ終えるには、先にホームでその対局を削除してください。
data-erase-copy = サーバーのバックアップも削除されます。ほかの端末にあるデータは残ります。
data-erase-confirm = 消去する
data-erased = すべて消去しました
data-partly = データが残っている可能性があります
data-partly-about = ブラウザーの制限で、消去できなかったデータがあります。ブラウザーの設定から、このサイトのデータを削除してください。

## The copy on the server

copy = サーバーへのバックアップ
copy-about = 自動で更新され、ブラウザーがデータを消してしまっても復元されます。
copy-limits = 容量は { $megabytes } MB までです。{ $days }日間アクセスがないと削除されます。
copy-offer = これまでの記録を守りましょう
copy-offer-about = 1週間開かないと、サイトのデータを消してしまうブラウザーがあります。登録なしで、このサイトのサーバーにバックアップできます。
copy-start = バックアップする
copy-not-now = あとで
copy-kept = バックアップを始めました
copy-kept-about = 別の端末で使うときや削除するときは、設定の「データの管理」を開いてください。
copy-saving = バックアップしています…
copy-synced = 最終同期：{ $time }
copy-to-device = 別の端末でも使う
copy-to-device-how = このリンクを別の端末で開いてください。リンクを知っている人はあなたのデータを見たり、代わりに指したりできるので、ほかの人には教えないでください。
copy-link = 自分専用の同期リンク
copy-stop = 同期をやめる
copy-stop-about = どちらを選んでも、この端末のデータは残ります。
copy-leave = この端末だけやめる
copy-delete = バックアップを削除する
copy-link-question = この端末を同期しますか？
copy-link-about = リンク先の対局や記録をこの端末のデータと1つにまとめ、今後も同期します。
copy-link-warning = 自分で作ったリンクの場合だけ続けてください。リンクを作った人に、この端末のデータが渡ります。
copy-link-yes = 同期する
copy-link-dead = バックアップが削除されているか、リンクが途中で切れています。
copy-problem-offline = サーバーにつながりません。つながりしだい、同期します。
copy-problem-gone = サーバーのバックアップは削除されました。この端末のデータは残っています。
copy-problem-large = データが大きすぎて、バックアップできません。古い対局や検討を削除してください。
copy-problem-host = 現在、サーバーがバックアップを受け付けていません。データを書き出して保管してください。
copy-problem-newer = 新しいバージョンの Naname が保存したバックアップです。Naname のタブをすべて閉じて、開き直してください。
copy-problem-damaged = バックアップを読み取れません。削除して、作り直してください。
copy-problem-full = ブラウザーの空き容量が足りないため、同期を止めています。
