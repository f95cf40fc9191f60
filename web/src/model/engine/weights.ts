// Fetches a variant's learned evaluation, once, when that variant is first played.
import brazilian from "../../../../crates/engine/weights/brazilian.weights?url";
import czech from "../../../../crates/engine/weights/czech.weights?url";
import english from "../../../../crates/engine/weights/english.weights?url";
import international from "../../../../crates/engine/weights/international.weights?url";
import italian from "../../../../crates/engine/weights/italian.weights?url";
import pool from "../../../../crates/engine/weights/pool.weights?url";
import russian from "../../../../crates/engine/weights/russian.weights?url";
import spanish from "../../../../crates/engine/weights/spanish.weights?url";
import { DamagedFile, downloadOnce } from "../../base/worker/download";
import type { Engine } from "../../generated/engine";
import type { Variant } from "../rules";
import { engineError } from "./errors";

const URLS: Record<Variant, string> = {
  english,
  russian,
  brazilian,
  international,
  pool,
  italian,
  spanish,
  czech,
};

/**
 * Returns a function that resolves once `engine` has a variant's weights. After a failure, its next
 * call tries again.
 */
export function weightsLoader(engine: Promise<Engine>): (variant: Variant) => Promise<void> {
  const download = downloadOnce(async (file) => (await engine).setWeights(file));
  return (variant) =>
    download(URLS[variant]).catch((error: unknown) => {
      throw engineError(error instanceof DamagedFile ? "damaged" : "weights", error);
    });
}
