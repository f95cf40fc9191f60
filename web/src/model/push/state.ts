import * as v from "valibot";
import { ownValue } from "../../base/storage/own";

/**
 * Present while the player wants notifications. It says what the server was last told, and when it
 * was told of each token.
 */
export const pushState = ownValue(
  "push",
  v.object({ endpoint: v.string(), language: v.string(), sent: v.record(v.string(), v.number()) }),
);
