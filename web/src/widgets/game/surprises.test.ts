import { expect, test } from "vitest";
import { loadLanguage, LANGUAGES, t } from "../../base/i18n";
import { replay } from "../../model/rules";
import { surpriseOf, SURPRISES } from "./surprises";

test.each([
  ["english", "B:W30:B11", "11-15", ""],
  ["english", "B:W30:BK11", "11-7", ""],
  ["english", "B:W18,30:B15", "15x22", "compulsory"],
  ["english", "W:WK15:B18,1", "15x22", "compulsory"],
  ["english", "B:W15,23:B11", "11x27", "multiple-jumps compulsory"],
  ["english", "W:W5:B12", "5-1", "crowning"],
  ["english", "B:W26,12:B22", "22x31", "crowning compulsory"],
  ["english", "B:W26,27:B22", "22x31", "crowning-ends-the-move crowning compulsory"],
  ["russian", "W:Wd4:Bc3", "d4xb2", "backward-captures compulsory"],
  ["russian", "B:Wc5:Bd4", "d4xb6", "backward-captures compulsory"],
  ["russian", "W:WKa1:Bb8", "a1-b2", ""],
  ["russian", "W:WKa1:Bb8", "a1-c3", "flying-kings"],
  ["russian", "W:Wb6:Bc7,e7", "b6xf6", "crowning-in-passing crowning multiple-jumps compulsory"],
  ["russian", "W:Wb2,h2:Bc3,c5,g3", "b2xb6", "multiple-jumps compulsory"],
  ["brazilian", "W:Wb6:Bc7,e7", "b6xf6", "passing-through multiple-jumps compulsory"],
  ["brazilian", "W:Wb2,h2:Bc3,c5,g3", "b2xb6", "majority multiple-jumps compulsory"],
  [
    "international",
    "W:WK26:B9,12,13,23,24",
    "26x18",
    "turkish-strike majority flying-kings multiple-jumps compulsory",
  ],
  ["pool", "W:W9:B6,7", "9x11", "passing-through multiple-jumps compulsory"],
  ["italian", "W:W30:BK26", "30-27", "men-spare-kings"],
  ["italian", "W:W31:B28,K20", "31x24", "men-spare-kings compulsory"],
  ["italian", "W:WK21,32:B18,28", "21x14", "king-must-capture compulsory"],
  ["italian", "W:WK23:B19,K28", "23x32", "most-kings compulsory"],
  ["italian", "W:WK30:B10,12,18,K20,K26,27", "30x5", "kings-first multiple-jumps compulsory"],
  ["spanish", "W:W10:B13,K14", "10x19", "most-kings compulsory"],
  ["spanish", "W:W10:BK13,14,23", "10x28", "majority multiple-jumps compulsory"],
  ["czech", "W:Wa3,Kf2:Bd6,b4,g3", "f2xh4", "king-must-capture compulsory"],
] as const)("%s %s %s shows: %s", (variant, fen, move, expected) => {
  const [route] = replay({ variant, fen, moves: [move] }).routes;
  const known: string[] = [];
  for (let next; (next = surpriseOf(variant, route!, known));) known.push(next);
  expect(known.join(" ")).toBe(expected);
});

test.each(LANGUAGES)("each surprise has a sentence in %s", async (language) => {
  await loadLanguage(language);
  for (const name of Object.keys(SURPRISES)) expect(t(`surprise-${name}`)).not.toBe("");
});
