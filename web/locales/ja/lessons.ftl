page-lessons-title = チェッカーの戦い方：指して覚えるミニレッスン｜Naname
page-lessons-description = ショット、わな、最後列の守り、中央の使い方、終盤まで。チェッカーと、ロシアン、ブラジリアン、国際ドラフツの考え方を、1回3分で学べます。
lessons-heading = 戦い方のレッスン
