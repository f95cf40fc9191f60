import { ApiError, request } from "./api";
import type { Features } from "./protocol";

let known: Features | undefined;

/** What the host has turned on. A page asks until it has an answer. */
export async function getFeatures(): Promise<Features | ApiError> {
  const features = known ?? (await request<Features>("/features"));
  if (!(features instanceof ApiError)) known = features;
  return features;
}
