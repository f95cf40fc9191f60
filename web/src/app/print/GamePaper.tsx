import "./paper.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../base/i18n";
import { inStandardWords } from "../../base/i18n/sideWords";
import { classes } from "../../base/ui/classes";
import { type LinkedNode, lineTo, tagOf, type Tree } from "../../model/records/tree";
import { describeScore, glyphs, moveNumber, nameNode, playersOf } from "../../model/records/words";
import { replay } from "../../model/rules";
import type { GameOptions } from "./gameOptions";
import { PaperDiagram } from "./PaperDiagram";
import { Turn } from "./Turn";
import type { Block, Word } from "./typeset";

interface Props {
  tree: Tree;
  title: string;
  blocks: Block[];
  diagrams: ReadonlySet<number>;
  options: GameOptions;
  /** Adds or removes the diagram of a node. */
  onToggle: (id: number) => void;
}

const HEADING_TAGS = ["White", "Black", "Event", "Site", "Date", "Result"];

/** The tags that the heading shows in its own way, or that are only for programs. */
const UNLISTED_TAGS = new RegExp(
  `^(${HEADING_TAGS.join("|")}|GameType|Variant|FEN|SetUp|PlyCount|P[12])$`,
  "i",
);

function Heading({ tree, title }: Pick<Props, "tree" | "title">): VNode {
  const { tags, variant } = tree;
  const players = playersOf(tags, variant).map(({ color, name }) =>
    inStandardWords(() => t("print-tag", { name: t("color", { color }), value: name })),
  );
  const occasion = ["Event", "Site", "Date"].map((name) => tagOf(tags, name));
  const others = tags.map(([name]) => {
    const value = !UNLISTED_TAGS.test(name) && tagOf(tags, name);
    return value && t("print-tag", { name, value });
  });
  const lines = [
    [...occasion, t(`variant-${variant}-full`)],
    [...players, ...others],
  ].map((parts) => parts.filter((part) => part && part !== title).join(" · "));
  return (
    <div class="paper-heading">
      <h2>{title}</h2>
      {lines.map((line) => line && <p>{line}</p>)}
    </div>
  );
}

function Figure({
  tree,
  of,
  options,
}: Pick<Props, "tree" | "options"> & { of: LinkedNode }): VNode {
  const { variant, fen, turn, routes } = useMemo(() => replay(lineTo(tree, of)).position, [of]);
  const { bottom, names } = options;
  return (
    <>
      <PaperDiagram
        variant={variant}
        fen={fen}
        bottom={bottom}
        commands={of.node.commands}
        names={names}
      />
      <figcaption>
        {of.node.move && <span>{t("print-after", { move: nameNode(of) + glyphs(of.node) })}</span>}
        {routes.length > 0 && <Turn color={turn} />}
      </figcaption>
    </>
  );
}

/** The printed game. On the screen, each move is a button that adds or removes its diagram. */
export function GamePaper({ tree, title, blocks, diagrams, options, onToggle }: Props): VNode {
  const renderWord = (word: Word): ComponentChildren => {
    if (typeof word === "string") return word;
    if ("comment" in word) return <span class="paper-comment">{word.comment}</span>;
    const { node } = word.move;
    const number = word.numbered ? `${moveNumber(word.move)} ` : "";
    return (
      <button type="button" aria-pressed={diagrams.has(node.id)} onClick={() => onToggle(node.id)}>
        {number + (node.move ?? t("analysis-setup")) + glyphs(node)}
      </button>
    );
  };
  const renderBlock = (block: Block): VNode => {
    if (block.kind === "diagram") {
      return (
        <figure
          key={block.of.node.id}
          class={classes("paper-figure", block.inVariation && "smaller")}
        >
          <Figure tree={tree} of={block.of} options={options} />
        </figure>
      );
    }
    const { kind, words } = block;
    // The key keeps the paragraph, and so the focus, when a diagram is put in after one of its moves.
    const first = words.find((word) => typeof word === "object" && "move" in word);
    return (
      <p key={first && `from ${first.move.node.id}`} class={`paper-${kind}`}>
        {words.map((word, index) => (
          <>
            {index > 0 && word !== ")" && words[index - 1] !== "(" && " "}
            {renderWord(word)}
          </>
        ))}
      </p>
    );
  };
  const { result } = tree;
  return (
    <article class="paper paper-game">
      <Heading tree={tree} title={title} />
      <div class="paper-columns">
        {blocks.map(renderBlock)}
        {result && <p class="paper-result">{inStandardWords(() => describeScore(result))}</p>}
      </div>
    </article>
  );
}
