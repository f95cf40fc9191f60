## Why the engine is not answering

engine-obstacle-downloading = このルールの思考用データをダウンロードしています…
engine-obstacle-weights = このルールの思考用データをダウンロードできませんでした。通信が戻ると自動で再開します。
engine-obstacle-damaged = ダウンロードした思考用データが壊れていました。正しいデータが届くと自動で再開します。
engine-obstacle-loading = コンピューターを読み込めませんでした。通信が戻ると自動で再開します。
engine-obstacle-tables = 終盤データベースを読み込めませんでした。通信が戻ると自動で読み込みます。
engine-obstacle-crashed = コンピューターが途中で止まりました。端末のメモリーが足りないのかもしれません。
engine-obstacle-simd = コンピューターの思考には WebAssembly SIMD が必要ですが、このブラウザーは対応していません。ブラウザーを更新してください（iPhone は iOS 16.4 以降）。人との対局はこのままできます。

## What waits for it

engine-no-move = コンピューターは今は指せません。
engine-no-hint = 今はヒントを出せません。
engine-no-check = 今はこの手を確認できません。
engine-no-draw-answer = 今は引き分けの提案に返事ができません。
engine-lower-level = レベル{ $level }で続ける
engine-two-players = この端末で2人で対局
