// Which study an address of the analysis page means.
import { BadAddress, queryStart } from "../game/query";
import { setup } from "../game/setup";
import { t } from "../i18n";
import { reader } from "../records";
import { emptyTree, outline } from "../records/tree";
import { readSubject, subjectTree } from "../review/link";
import { readPosition } from "../rules";
import { follow, readLink } from "../share/link";
import { take, trouble, visit } from "./desk";
import { release } from "./library";
import { studyOf } from "./open";
import { isSound, newId, newStudy, recentStudies, studies } from "./study";

/** Throws `BadAddress`. An empty query goes on with the last study. */
export function followQuery(query: URLSearchParams): void {
  const subject = readSubject(query);
  const saved = query.get("saved");
  if (saved !== null) {
    const study = studies.all.peek().get(saved);
    if (!study) throw new BadAddress(t("analysis-not-here"));
    if (!isSound(study.tree)) throw new BadAddress(t("game-damaged"));
    return visit(saved, study);
  }
  if (subject) {
    const view = { at: subject.game.moves.length, bottom: subject.side };
    return visit(newId(), newStudy(subjectTree(subject), view));
  }
  if (query.has("variant") || query.has("fen")) {
    const { variant, fen, warning } = queryStart(query);
    visit(newId(), newStudy(emptyTree(variant, fen), { bottom: readPosition(variant, fen).turn }));
    trouble.value = warning;
    return;
  }
  const last = recentStudies().find(([, study]) => isSound(study.tree));
  return last ? take(...last) : visit(newId(), newStudy(emptyTree(setup.value.variant)));
}

/** Opens a shared game. Rejects with `BadAddress`, or with another error if the reader fails. */
export async function followLink(hash: string): Promise<void> {
  const shared = await readLink(hash);
  const id = newId();
  const opened = await reader.ask(async (calls) => {
    const progress = await calls.open({ id, name: "", blob: new Blob([shared.pdn]) }, 1);
    return progress?.games ? calls.game(id, 1) : undefined;
  });
  release(id);
  if (!opened) throw new BadAddress(t("link-damaged"));
  const study = studyOf(opened, undefined);
  const at = follow(outline(study.tree), shared.at).node.id;
  visit(id, { ...study, at, bottom: shared.bottom ?? study.bottom });
}
