import "./face.css";
import type { VNode } from "preact";
import { classes } from "../../base/ui/classes";

export type Mood = "thinking" | "pleased" | "beaten";

/** A level's face, as wide as `--face-size`. It is decoration, so put the name beside it. */
export function Face({ level, mood }: { level: number; mood?: Mood | undefined }): VNode {
  return <span class={classes("face", `face-${level}`, mood && `face-${mood}`)} />;
}
