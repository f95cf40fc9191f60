import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Confirm, Dialog } from "../../base/ui/Dialog";
import { TextField } from "../../base/ui/TextField";
import { ApiError } from "../../model/server/api";
import type { Standing, TournamentAction } from "../../model/server/protocol";
import { replaceToken } from "../../model/tournaments/api";
import { savePlace } from "../../model/tournaments/places";
import { PrivateLink } from "./Invitation";
import { RequestDialog } from "./Request";
import type { TournamentProps } from "./session";

interface Props extends TournamentProps {
  row: Standing;
  onClose: () => void;
}

/** What the organiser can do about one player. */
export function PlayerDialog({ session, view, row, onClose }: Props): VNode {
  const { player, attendance } = row;
  const [name, setName] = useState(row.name);
  const [asking, setAsking] = useState<"remove" | "link">();
  const [token, setToken] = useState<string>();
  const stopAsking = (): void => setAsking(undefined);
  const act = (action: TournamentAction): void =>
    void session.act(action).then((isDone) => isDone && onClose());
  const rename = (event: Event): void => {
    event.preventDefault();
    act({ type: "rename", player, name });
  };
  const makeLink = async (): Promise<unknown> => {
    const place = session.place.peek();
    const answer = await replaceToken(view.id, place?.organiser ?? "", player);
    if (answer instanceof ApiError) return answer;
    // An organiser who plays keeps their own place.
    if (place?.player?.number === player)
      savePlace(view.id, view.name, { player: { number: player, ...answer }, game: undefined });
    return setToken(answer.token);
  };
  const isOver = view.status === "finished";
  return (
    <RequestDialog session={session} title={row.name} onClose={onClose}>
      <form class="field-with-button" onSubmit={rename}>
        <TextField label={t("standings-player")} maxLength={40} value={name} onInput={setName} />
        <Button label={t("organiser-rename")} disabled={name === row.name} submit />
      </form>
      {attendance === "present" && !isOver && (
        <Button
          icon="pause"
          label={t("organiser-pause")}
          onClick={() => act({ type: "pause", player })}
        />
      )}
      {attendance !== "present" && (!isOver || attendance === "removed") && (
        <Button
          icon="play"
          label={t("organiser-resume")}
          onClick={() => act({ type: "resume", player })}
        />
      )}
      {attendance !== "removed" && !isOver && (
        <Button icon="link" label={t("organiser-new-link")} onClick={() => setAsking("link")} />
      )}
      {attendance !== "removed" && (
        <Button icon="trash" label={t("organiser-remove")} onClick={() => setAsking("remove")} />
      )}
      {asking === "remove" && (
        <Confirm
          question={t("organiser-remove-question", { name: row.name })}
          yes={t("organiser-remove-yes")}
          onYes={() => act({ type: "remove", player })}
          onClose={stopAsking}
        />
      )}
      {asking === "link" && (
        <Confirm
          question={t("organiser-new-link-question", { name: row.name })}
          yes={t("organiser-new-link-yes")}
          onYes={() => void session.send(makeLink)}
          onClose={stopAsking}
        />
      )}
      {token && (
        <Dialog title={t("tournament-private-link")} onClose={onClose}>
          <PrivateLink
            id={view.id}
            token={token}
            about={t("organiser-new-link-how", { name: row.name })}
          />
        </Dialog>
      )}
    </RequestDialog>
  );
}
