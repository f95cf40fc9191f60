import "./share.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import type { Color, Position, Route } from "../../model/rules";
import { settings } from "../../model/player/settings";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { Dialog } from "../../base/ui/Dialog";
import { Toggle } from "../../base/ui/Toggle";
import { useAsync } from "../../base/ui/useAsync";
import { Copyable } from "./Copyable";
import { Diagram } from "./Diagram";
import { pngFile, svgFile } from "./picture";
import { download } from "../../base/ui/download";
import { canCompressLinks } from "../../model/links/compression";
import { gameUrl } from "../../model/links/gameUrl";
import { LazyEmbedForm } from "./LazyEmbedForm";

const FORMS = ["link", "pdn", "picture", "embed"] as const;

/** What a board is showing. */
interface View {
  position: Position;
  lastMove: Route | undefined;
  bottom: Color;
}

interface Props extends View {
  pdn: () => Promise<string>;
  /** The path to the position, from `encodePath`. */
  at: string;
  first: (typeof FORMS)[number];
  onClose: () => void;
}

/** Shares a game or a position as a link, as PDN, as a picture or as a frame for another site. */
export function ShareDialog({ pdn, at, first, onClose, ...view }: Props): VNode {
  const { variant, fen } = view.position;
  const [form, setForm] = useState(first);
  const [tries, setTries] = useState(0);
  const { value: game, failed } = useAsync(async () => {
    const text = await pdn();
    return { text, url: location.origin + (await gameUrl({ pdn: text, at, bottom: view.bottom })) };
  }, [at, tries]);
  const save = (): void => download(new Blob([game?.text ?? ""], { type: "text/x-pdn" }), "pdn");
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <Choice
        label={t("share-form")}
        name="share-form"
        options={FORMS.map((value) => ({ value, label: t(`share-form-${value}`) }))}
        value={form}
        onChange={setForm}
      />
      {failed && (form === "link" || form === "pdn") && (
        <p class="banner" role="alert">
          {t(canCompressLinks() ? "share-failed" : "browser-too-old")}
          <Button label={t("try-again")} onClick={() => setTries(tries + 1)} />
        </p>
      )}
      {form === "link" && (
        <>
          <Copyable label={t("share-game-link")} text={game?.url} />
          <Copyable
            label={t("share-position-link")}
            text={location.origin + pageUrl("analysis", { variant, fen })}
          />
          <Copyable label={t("share-fen")} text={fen} />
          <p class="share-note">{t("share-link-note")}</p>
        </>
      )}
      {form === "pdn" && (
        <>
          <Copyable label={t("share-pdn")} text={game?.text} long />
          <Button
            look="primary"
            icon="download"
            label={t("share-save", { format: "PDN" })}
            disabled={!game}
            onClick={save}
          />
        </>
      )}
      {form === "embed" && <LazyEmbedForm pdn={pdn} at={at} {...view} />}
      {form === "picture" && <Picture {...view} />}
    </Dialog>
  );
}

function Picture({ position, lastMove, bottom }: View): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const [coordinates, setCoordinates] = useState(settings.value.coordinates);
  const [arrow, setArrow] = useState(false);
  const [failed, setFailed] = useState(false);
  const save = async (format: "png" | "svg"): Promise<void> => {
    if (!svg.current) return;
    download(format === "png" ? await pngFile(svg.current) : svgFile(svg.current), format);
  };
  return (
    <>
      <Diagram
        svg={svg}
        position={position}
        bottom={bottom}
        coordinates={coordinates}
        move={arrow ? lastMove : undefined}
      />
      <div>
        <Toggle label={t("coordinates")} checked={coordinates} onChange={setCoordinates} />
        {lastMove && <Toggle label={t("share-last-move")} checked={arrow} onChange={setArrow} />}
      </div>
      {failed && (
        <p class="notice" role="alert">
          {t("share-picture-failed")}
        </p>
      )}
      <div class="button-row share-files">
        {(["png", "svg"] as const).map((format) => (
          <Button
            key={format}
            look={format === "png" ? "primary" : "plain"}
            icon="download"
            label={t("share-save", { format: format.toUpperCase() })}
            onClick={() => void save(format).catch(() => setFailed(true))}
          />
        ))}
      </div>
    </>
  );
}
