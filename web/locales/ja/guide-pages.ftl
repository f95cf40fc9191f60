## The guide's detailed pages, and the links between them.

page-guide-rules-title = チェッカーの詳しいルール｜Naname
page-guide-rules-description = 駒の進み方、強制の取り、連続ジャンプ、キング、勝ちと引き分け。すべてのルールを、動かせる図で確かめます。
page-guide-course-title = チェッカー入門コース：動かして覚える10問｜Naname
page-guide-course-description = 最初の一歩から罠の仕掛け方まで、やさしい10問でチェッカーの遊び方を覚えます。予備知識はいりません。
page-guide-strategy-title = チェッカーの戦略：序盤・中盤・終盤のコツ｜Naname
page-guide-strategy-description = 中央の使い方、最後列の守り、交換、ショット、キング2個対1個。勝つための考え方を、動かせる図で解説。
page-guide-mistakes-title = チェッカーのルール、よくある6つの勘違い｜Naname
page-guide-mistakes-description = 取るかどうかは自由？取り忘れたら没収？動けなければ引き分け？もめやすい6つの思い込みを、盤で確かめます。
page-guide-variants-title = ロシアン、国際ドラフツ、ブラジリアンのルール｜Naname
page-guide-variants-description = マンの後ろ取り、飛びキング、最多取り、引き分けの条件。4種類のルールの違いを、動かせる図で比べます。
page-guide-notation-title = チェッカーの棋譜の読み方と定跡｜Naname
page-guide-notation-description = マスの呼び方と指し手の書き方、名前のある定跡を解説。マスの番号を覚えるドリルもあります。

guide-read-on = 次に読むページ
guide-next-page = 次へ：{ $title }
guide-link-guide = 10分でわかる遊び方
guide-link-guide-rules = 詳しいルール
guide-link-guide-course = 入門コース
guide-link-guide-strategy = 一局の流れとコツ
guide-link-guide-mistakes = よくある6つの勘違い
guide-link-guide-variants = ほかの3種類のルール
guide-link-guide-notation = 棋譜の読み方と定跡
guide-link-lessons = 戦略レッスン
