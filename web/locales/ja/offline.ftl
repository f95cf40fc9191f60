offline-ready = Naname はこの端末に保存済みで、オフラインでも使えます。ブラウザーのメニューからホーム画面に追加できます。
offline-pending = オフラインで使う準備は、まだできていません。
offline-unavailable = このアドレスかブラウザーが、オフラインでの利用に対応していません。
