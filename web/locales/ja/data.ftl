## When storage fails

storage-unwritable = このブラウザーではデータを保存できません。対局はできますが、再読み込みすると消えてしまいます。
storage-damaged = この端末に保存されたデータの一部を読み取れませんでした。その部分は使わずに続けます。
storage-full = 保存容量がいっぱいで、新しい内容を保存できません。「設定」でデータを書き出し、古い対局を削除してください。
storage-newer = 新しい版で保存されたデータがあります。データは無事です。使うには、Naname のタブをすべて閉じて開き直してください。
storage-file = 開いたファイルをブラウザーに保存できませんでした。ページを再読み込みしたら、ファイルを開き直してください。

## Export and import

data = データの管理
data-about = 対局、検討、練習の記録、設定は、この端末にだけ保存されています。1つのファイルに書き出して、バックアップや別の端末への引き継ぎに使えます。読み込んだ内容は、いまのデータに追加されます。
data-private = 書き出したファイルは、ほかの人に渡さないでください。あなたのオンライン対局で、勝手に指されるおそれがあります。
data-export = 書き出す
data-import = 読み込む
data-games = 対局{ $count }件
data-analyses = 検討{ $count }件
data-seats = オンライン対局{ $count }件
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
data-erase-about = 対局、検討、練習の記録、設定をこの端末から消去します。オンライン対局の続きも指せなくなります。書き出したファイルがなければ、元に戻せません。
data-erase-online = 終わっていないオンライン対局が{ $count }局あります。消去しても対局は続き、負けになることがあります。今すぐ終えるには、先にホームでその対局を削除してください。
data-erase-confirm = 消去する
data-erased = すべて消去しました
data-partly = データが残っている可能性があります
data-partly-about = ブラウザーの制限で、消去できなかったデータがあります。ブラウザーの設定から、このサイトのデータを削除してください。
