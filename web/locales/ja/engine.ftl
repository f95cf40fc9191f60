## Why the engine is not answering

engine-obstacle-downloading = このルールの思考用データをダウンロードしています…
engine-obstacle-weights = このルールの思考用データをダウンロードできませんでした。自動で再試行します。
engine-obstacle-damaged = ダウンロードした思考用データが壊れていました。正常なデータが届きしだい、自動で再開します。
engine-obstacle-loading = コンピューターを読み込めませんでした。自動で再試行します。
engine-obstacle-tables = 終盤データベースを読み込めませんでした。自動で再試行します。
engine-obstacle-book = 定跡データをダウンロードできませんでした。自動で再試行します。
engine-obstacle-damaged-book = ダウンロードした定跡データが壊れていました。自動でダウンロードし直します。
engine-obstacle-crashed = コンピューターの思考が途中で止まりました。端末のメモリーが不足している可能性があります。
engine-obstacle-simd = コンピューターの思考には WebAssembly SIMD が必要ですが、このブラウザーは対応していません。ブラウザーを更新してください（iPhone は iOS 16.4 以降）。人どうしの対局は、このままでもできます。

## What waits for it

engine-no-move = いまはコンピューターが指せません。
engine-no-hint = いまはヒントを出せません。
engine-no-check = いまは、この手が安全か確かめられません。
engine-no-draw-answer = いまはコンピューターが引き分けの提案に答えられません。
engine-lower-level = レベル{ $level }の{ opponent-name }に交代
engine-two-players = この端末で2人対局
