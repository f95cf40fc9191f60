## The library

page-library-title = 棋譜ライブラリ｜Naname
page-library-description = 自分の対局と PDN 形式の棋譜集を、この端末にまとめて保存できます。対局者・定跡・局面で検索し、書き出すこともできます。
library = 棋譜ライブラリ
