## For `naname review`, which also uses the messages of the review page.

cli-review-heading = { $mark }（勝率 { $before }% → { $after }%）。
cli-review-ending = 双方が最善を尽くすと「{ $before }」でしたが、「{ $now }」になりました。
