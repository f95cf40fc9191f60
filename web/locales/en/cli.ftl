## For `naname review`, which also uses the messages of the review page.

cli-review-heading = { $mark } ({ $before }% to { $after }%).
cli-review-ending = { review-ending-changed }.
