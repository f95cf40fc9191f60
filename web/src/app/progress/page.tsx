import "./progress.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pagePath, pageQuery, pageUrl } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { BadAddress, orBadAddress, queryChoice } from "../../model/links/query";
import { setup } from "../../model/player/setup";
import { hasHistory, lastVariant } from "../../model/progress/history";
import { resultsOf } from "../../model/progress/results";
import { reviewLog } from "../../model/review/log";
import { type Variant, VARIANTS } from "../../model/rules";
import { CopyOffer } from "../../widgets/copy/CopyOffer";
import { Face } from "../../widgets/opponents/Face";
import { Today } from "../../widgets/progress/Today";
import { VariantSelect } from "../../widgets/variant/VariantSelect";
import { Accuracy } from "./Accuracy";
import { Mistakes } from "./Mistakes";
import { RecordTable } from "./RecordTable";
import { Strength } from "./Strength";
import { Study, Themes } from "./Training";

export function Page(): VNode {
  const [linked] = useState(() =>
    orBadAddress(() => queryChoice(pageQuery(), "variant", VARIANTS)),
  );
  if (linked instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{linked.message}</ErrorPage>;
  return (
    <div class="progress">
      {hasHistory() ? <Progress linked={linked} /> : <FirstSteps linked={linked} />}
    </div>
  );
}

interface Props {
  /** The variant in the page's address. */
  linked: Variant | undefined;
}

function FirstSteps({ linked }: Props): VNode {
  const { variant, level } = setup.value;
  const href = pageUrl("play", { variant: linked ?? variant, level: String(level) });
  return (
    <>
      <h1 class="title-row">{t("progress-title")}</h1>
      <section class="progress-start card">
        <Face level={level} mood="pleased" />
        <h2>{t("progress-start")}</h2>
        <p>{t("progress-start-about")}</p>
        <Button look="primary" label={t("progress-start-play")} href={href} />
        <a href={pagePath("guide")}>{t("guide-newcomer")}</a>
      </section>
    </>
  );
}

function Progress({ linked }: Props): VNode {
  const [variant, setVariant] = useState(() => linked ?? lastVariant());
  const choose = (next: Variant): void => {
    setVariant(next);
    replaceAddress(pageUrl("progress", { variant: next }));
  };
  const results = resultsOf(variant);
  const reviewed = reviewLog.value.filter((game) => game.variant === variant);
  return (
    <>
      <div class="title-row">
        <h1>{t("progress-title")}</h1>
        <VariantSelect value={variant} onChange={choose} />
      </div>
      <Today variant={variant} />
      <div class="progress-sections">
        <Strength variant={variant} results={results} />
        <Accuracy games={reviewed} />
        <Mistakes variant={variant} games={reviewed} />
        <RecordTable variant={variant} results={results} />
        <div>
          <Themes variant={variant} />
          <Study variant={variant} />
        </div>
      </div>
      <CopyOffer />
    </>
  );
}
