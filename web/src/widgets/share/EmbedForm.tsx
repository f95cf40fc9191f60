import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { Toggle } from "../../base/ui/Toggle";
import { useAsync } from "../../base/ui/useAsync";
import { canCompressLinks } from "../../model/links/compression";
import type { Color, Position, Variant } from "../../model/rules";
import { Copyable } from "./Copyable";
import { type Embed, embedCode, embedUrl } from "./embedCode";
import { gameEmbed, positionEmbed, puzzleEmbed, treeOfPdn } from "./embeds";

const KINDS = ["game", "position"] as const;

interface GameProps {
  pdn: () => Promise<string>;
  /** The path to the position, from `encodePath`. */
  at: string;
  position: Position;
  bottom: Color;
}

type Props = GameProps | { variant: Variant; puzzleId: string };

/** The HTML that shows a game, a position or a puzzle on another site. */
export function EmbedForm(props: Props): VNode {
  if ("pdn" in props) return <GameForm {...props} />;
  return <Code embed={puzzleEmbed(props.variant, props.puzzleId)} />;
}

function GameForm({ pdn, at, position, bottom }: GameProps): VNode {
  const [chosen, setChosen] = useState<(typeof KINDS)[number]>("game");
  const [fromHere, setFromHere] = useState(false);
  const [tries, setTries] = useState(0);
  const record = useAsync(async () => treeOfPdn(await pdn()), [at, tries]);
  const { value: tree } = record;
  const hasMoves = tree?.nodes.length !== 1;
  const kind = hasMoves ? chosen : "position";
  const isRead = "value" in record || record.failed;
  const made = useAsync(async () => {
    if (!isRead) return undefined;
    if (kind === "position") return positionEmbed(position, bottom, tree, at);
    return tree && ((await gameEmbed(tree, bottom, fromHere ? at : "")) ?? "too-long");
  }, [record, kind, fromHere, position.fen, bottom]);
  const failed = made.failed || (kind === "game" && isRead && !tree);
  return (
    <>
      {hasMoves && (
        <Choice
          label={t("embed-what")}
          name="embed-what"
          options={KINDS.map((value) => ({ value, label: t(`embed-what-${value}`) }))}
          value={kind}
          onChange={setChosen}
        />
      )}
      {kind === "game" && at !== "0" && (
        <Toggle label={t("embed-from-here")} checked={fromHere} onChange={setFromHere} />
      )}
      {failed ? (
        <p class="banner" role="alert">
          {t(canCompressLinks() ? "share-failed" : "browser-too-old")}
          <Button label={t("try-again")} onClick={() => setTries(tries + 1)} />
        </p>
      ) : made.value === "too-long" ? (
        <p class="notice" role="alert">
          {t("embed-too-long")}
        </p>
      ) : (
        <Code embed={made.value} />
      )}
    </>
  );
}

function Code({ embed }: { embed: Embed | undefined }): VNode {
  return (
    <>
      <Copyable label={t("embed-code")} text={embed && embedCode(location.origin, embed)} />
      <p class="share-note">
        {t("embed-note")}{" "}
        {embed && (
          <a href={embedUrl(location.origin, embed)} target="_blank">
            {t("embed-preview")}
          </a>
        )}
      </p>
    </>
  );
}
