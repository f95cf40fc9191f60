import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { durationText } from "../../base/ui/durationText";
import { useSecondsUntil } from "../../base/ui/useSecondsUntil";
import type { TournamentProps } from "./session";
import { describeStage, describeTerms } from "./words";

/** The tournament's name, its terms, and how far it has come. */
export function Heading(props: TournamentProps): VNode {
  const { view } = props;
  return (
    <header class="tournament-heading">
      <h1>{view.name}</h1>
      <p class="tournament-stage">
        <span class="chip">{describeStage(view)}</span>
        <Countdown {...props} />
      </p>
      <p class="muted">{describeTerms(view)}</p>
    </header>
  );
}

function Countdown({ session, view }: TournamentProps): VNode | null {
  const time = view.status === "playing" ? (view.ends_at ?? view.next_round_at) : null;
  const seconds = useSecondsUntil(session.localTime(time));
  if (seconds === undefined) return null;
  const isArena = view.system === "arena";
  const running = t(isArena ? "tournament-ends-in" : "tournament-next-in", {
    time: durationText(seconds),
  });
  const over = t(isArena ? "tournament-last-games" : "tournament-next-due");
  return <span role="timer">{seconds > 0 ? running : over}</span>;
}
