import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { type Grade, GRADES } from "../../model/player/drills";

const STAR = "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-4.9-4.6 6.6-.8z";

/** One filled star for each grade reached. */
export function Stars({ grade }: { grade: Grade | undefined }): VNode {
  const earned = grade ? GRADES.indexOf(grade) + 1 : 0;
  return (
    <span class="stars" role="img" aria-label={t(`endgames-grade-${grade ?? "none"}`)}>
      {GRADES.map((known, index) => (
        <svg
          key={known}
          class={index < earned ? "earned" : undefined}
          viewBox="0 0 24 24"
          aria-hidden="true"
        >
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
