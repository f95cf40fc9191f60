import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { Route } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import type { Entry } from "./entry";
import { useMessagePlace } from "./messagePlace";

interface Props {
  entry: Entry;
  onChoose: (route: Route) => void;
  onCancel: () => void;
}

/** Asks which of several moves was meant, or says that a capture is not finished. */
export function Prompt({ entry: { path, choices }, onChoose, onCancel }: Props): VNode | null {
  const place = useMessagePlace();
  if (choices.length === 0 && path.length < 2) return null;
  const label = ({ full, victims }: Route): string =>
    victims.length ? t("choice-capture", { route: full, count: victims.length }) : full;
  return place(
    <div class="prompt" onKeyDown={(event) => event.key === "Escape" && onCancel()}>
      <p class="prompt-text">{t(choices.length ? "prompt-choose" : "prompt-continue")}</p>
      <Button label={t("cancel")} onClick={onCancel} />
      {choices.length > 0 && (
        <div class="button-row">
          {choices.map((route) => (
            <Button
              key={route.text}
              look="primary"
              label={label(route)}
              onClick={() => onChoose(route)}
            />
          ))}
        </div>
      )}
    </div>,
  );
}
