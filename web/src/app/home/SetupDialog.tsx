import "./setup.css";
import type { TargetedSubmitEvent, VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { Dialog } from "../../base/ui/Dialog";
import { Icon } from "../../base/ui/Icon";
import { Toggle } from "../../base/ui/Toggle";
import { changeSetup, clockField, setup, MODES, SIDE_CHOICES } from "../../model/player/setup";
import { type Color, opponent } from "../../model/rules";
import { ClockChoice } from "../../widgets/clock-choice/ClockChoice";
import { PaceChoice } from "../../widgets/clock-choice/PaceChoice";
import { Challenges } from "../../widgets/challenges/Challenges";
import { ThinkChoice } from "../../widgets/clock-choice/ThinkChoice";
import { NameField } from "../../widgets/game/NameField";
import { BallotField } from "../../widgets/openings/BallotField";
import { ChosenOpening } from "../../widgets/openings/ChosenOpening";
import { Ladder } from "../../widgets/opponents/Ladder";
import { VariantList } from "../../widgets/variant/VariantList";
import { type NewGame, startLabel } from "./newGame";

const MODE_ICONS = { computer: "computer", device: "people", online: "globe" } as const;

interface Props {
  game: NewGame;
  /** The side that will move first. */
  first: Color;
  onStart: () => void;
  onClose: () => void;
}

/** Every choice for a new game. Each is stored as it is made, so closing loses nothing. */
export function SetupDialog({ game, first, onStart, onClose }: Props): VNode {
  const { mode, variant, anyone, fen } = game;
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onClose();
    onStart();
  };
  return (
    <Dialog title={t("new-game")} onClose={onClose}>
      <form class="setup" autocomplete="off" onSubmit={submit}>
        <div>
          {game.opening && <ChosenOpening game={game.opening} />}
          <OpponentFields game={game} />
        </div>
        <div>
          <VariantList value={variant} onChange={(value) => changeSetup({ variant: value })} />
          {mode !== "device" && !anyone && <SideChoice side={game.side} first={first} />}
        </div>
        <div>
          {mode === "online" ? (
            <PaceChoice clock={setup.value.clock} days={game.days} onChange={changeSetup} />
          ) : (
            <ClockChoice
              clock={game.clock}
              onChange={(clock) => changeSetup({ [clockField(mode)]: clock })}
            />
          )}
          {!anyone && <BallotField fen={fen} />}
        </div>
        <div class="setup-start">
          <Button look="primary" label={startLabel(game)} submit />
        </div>
      </form>
    </Dialog>
  );
}

function OpponentFields({ game }: { game: NewGame }): VNode {
  const { mode, variant, level, anyone, tableTop, fen } = game;
  return (
    <>
      <Choice
        label={t("mode")}
        name="mode"
        options={MODES.map((value) => ({
          value,
          label: t(`mode-${value}`),
          picture: <Icon name={MODE_ICONS[value]} />,
        }))}
        value={mode}
        onChange={(value) => changeSetup({ mode: value })}
      />
      {mode === "computer" && (
        <Ladder variant={variant} level={level} onChoose={(next) => changeSetup({ level: next })} />
      )}
      <ThinkChoice />
      {mode === "device" && (
        <Toggle
          label={t("table-top-long")}
          checked={tableTop}
          onChange={(value) => changeSetup({ tableTop: value })}
        />
      )}
      {mode === "online" && !fen && (
        <Choice
          label={t("online-whom")}
          name="whom"
          options={(["friend", "anyone"] as const).map((value) => ({
            value,
            label: t(`online-whom-${value}`),
            note: t(`online-whom-${value}-note`),
          }))}
          value={anyone ? "anyone" : "friend"}
          onChange={(value) => changeSetup({ anyone: value === "anyone" })}
        />
      )}
      {mode === "online" && <NameField />}
      {anyone && <Challenges />}
    </>
  );
}

function SideChoice({ side, first }: { side: NewGame["side"]; first: Color }): VNode {
  const notes = {
    first: t("color", { color: first }),
    second: t("color", { color: opponent(first) }),
    random: undefined,
  };
  return (
    <Choice
      label={t("side")}
      name="side"
      options={SIDE_CHOICES.map((value) => ({
        value,
        label: t(`side-${value}`),
        note: notes[value],
      }))}
      value={side}
      onChange={(value) => changeSetup({ side: value })}
    />
  );
}
