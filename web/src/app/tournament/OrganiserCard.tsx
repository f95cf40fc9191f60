import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Confirm, Dialog } from "../../base/ui/Dialog";
import { Toggle } from "../../base/ui/Toggle";
import type { TournamentView } from "../../model/server/protocol";
import { ROUND_BREAK } from "../../model/tournaments/places";
import { PrivateLink } from "./Invitation";
import { PairDialog } from "./PairDialog";
import { playersByNumber, sidesOf } from "./pairings";
import { RequestDialog } from "./Request";
import type { TournamentProps } from "./session";

function describeWork(view: TournamentView, present: number): string {
  const count = view.rounds.at(-1)?.filter(({ result }) => result === null).length ?? 0;
  if (view.round_in_play) return t("organiser-in-play", { count });
  if (present < 2) return t("organiser-too-few");
  if (view.system === "arena" || view.round > 0) return t("organiser-present", { count: present });
  return t("organiser-plan", { count: present, rounds: view.planned_rounds });
}

export function OrganiserCard(props: TournamentProps): VNode {
  const { session, view } = props;
  const [open, setOpen] = useState<"pair" | "manage">();
  const close = (): void => setOpen(undefined);
  const present = view.standings.filter(({ attendance }) => attendance === "present").length;
  const [isArena, round] = [view.system === "arena", view.round + 1];
  const canStart = !view.round_in_play && !(isArena && view.round > 0);
  return (
    <section class="card tournament-card">
      <h2>{t("organiser")}</h2>
      <p>{describeWork(view, present)}</p>
      <Reserved {...props} />
      {canStart && (
        <Button
          key={round}
          look={present < 2 ? "plain" : "primary"}
          label={isArena ? t("organiser-start-arena") : t("organiser-start-round", { round })}
          disabled={present < 2 || session.busy.value}
          onClick={() => void session.startRound(round)}
        />
      )}
      <div class="button-row">
        <Button
          icon="people"
          label={t("organiser-pair")}
          disabled={present < 2}
          onClick={() => setOpen("pair")}
        />
        <Button icon="settings" label={t("organiser-manage")} onClick={() => setOpen("manage")} />
      </div>
      {open === "pair" && <PairDialog {...props} onClose={close} />}
      {open === "manage" && <ManageDialog {...props} onClose={close} />}
    </section>
  );
}

function Reserved({ session, view }: TournamentProps): VNode {
  const players = playersByNumber(view);
  return (
    <>
      {view.reserved.map(([white, black]) => {
        const [first = "", second = ""] = sidesOf(view).map(
          (side) => players.get({ white, black }[side])?.name,
        );
        return (
          <p key={white} class="banner">
            {t("organiser-reserved", { first, second })}
            <Button
              look="icon"
              icon="close"
              label={t("organiser-unpair")}
              onClick={() => void session.act({ type: "unpair", player: white })}
            />
          </p>
        );
      })}
    </>
  );
}

function ManageDialog({
  session,
  view,
  onClose,
}: TournamentProps & { onClose: () => void }): VNode {
  const [open, setOpen] = useState<"link" | "end">();
  const close = (): void => setOpen(undefined);
  return (
    <RequestDialog session={session} title={t("organiser-manage")} onClose={onClose}>
      <p class="muted">{t("organiser-how")}</p>
      <div>
        <Toggle
          label={t("organiser-entry")}
          checked={view.entry_open}
          onChange={(isOpen) => void session.act({ type: "set_entry", open: isOpen })}
        />
        {view.system !== "arena" && (
          <Toggle
            label={t("tournament-automatic", { seconds: view.round_break ?? ROUND_BREAK })}
            checked={view.round_break !== null}
            onChange={(isOn) =>
              void session.act({ type: "set_round_break", seconds: isOn ? ROUND_BREAK : null })
            }
          />
        )}
      </div>
      <Button icon="link" label={t("organiser-move")} onClick={() => setOpen("link")} />
      <Button icon="flag" label={t("organiser-end")} onClick={() => setOpen("end")} />
      {open === "link" && (
        <Dialog title={t("organiser-move")} onClose={close}>
          <PrivateLink
            id={view.id}
            token={session.place.value?.organiser ?? ""}
            about={t("organiser-move-how")}
          />
        </Dialog>
      )}
      {open === "end" && (
        <Confirm
          question={t(view.round_in_play ? "organiser-end-in-play" : "organiser-end-question")}
          yes={t("organiser-end-yes")}
          onYes={() => void session.act({ type: "end" })}
          onClose={close}
        />
      )}
    </RequestDialog>
  );
}
