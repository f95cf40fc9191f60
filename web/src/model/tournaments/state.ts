import { keys } from "../../base/storage/device";

/** Whether this device is in any tournament. It reads no value, to keep a first visit small. */
export function hasPlaces(): boolean {
  return keys("tournament.").length > 0;
}
