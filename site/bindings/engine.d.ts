/* tslint:disable */
/* eslint-disable */

export type Weakness =
| "win_thrown"
| "draw_thrown"
| "exchange_when_behind"
| "trapped_king"
| "long_diagonal"
| "the_move"
| "open_back_row"
| "stranded_man"
| "few_safe_moves"
| "weak_wing"
| "centre"
| "held_man";
export type Idea =
| "only_move"
| "tactic"
| "choose_capture"
| "defend"
| "crown"
| "exchange"
| "careful"
| "simplify"
| "threaten"
| "inflict"
| "avoid"
| "run"
| "centre"
| "support"
| "restrict"
| "connect"
| "advance"
| "approach"
| "balance"
| "develop"
| "quiet";


/**
 * A gain that one side can force, and the line that shows it.
 */
export interface Tactic {
    motif: "capture" | "shot" | "threat" | "breakthrough" | "finish";
    line: string[];
    gives: number;
    takes: number;
    kingsTaken: number;
    crowns: boolean;
    wins: boolean;
    /**
     * Whether it holds against every defence. If not, it is what happens with best play.
     */
    proven: boolean;
}

/**
 * A good move, and the idea that leads to it.
 */
export interface Hint {
    /**
     * The code of the idea.
     */
    idea: Idea;
    /**
     * For the ideas `inflict` and `avoid`.
     */
    weakness: Weakness | undefined;
    /**
     * The squares that the idea is about.
     */
    squares: string[];
    tactic: Tactic | undefined;
    move: string;
}

/**
 * A move, the play expected after it, and its score from White's side.
 */
export interface BestLine {
    moves: string[];
    /**
     * The score, in hundredths of a man.
     */
    hundredths: number;
    /**
     * From 0 to 1.
     */
    chances: number;
    /**
     * The number of moves that the winner needs, if the result is forced.
     */
    winsIn: number | undefined;
    /**
     * The result, if the endgame tables prove it.
     */
    proven: Proven | undefined;
}

/**
 * The coach's judgement of a move. The chances are the player's, from 0 to 1.
 */
export interface Verdict {
    before: number;
    after: number;
    /**
     * The chances with the best of the other moves. Only the review of a whole game gives it.
     */
    alternative: number | undefined;
    /**
     * What the endgame tables prove of the positions before and after the move.
     */
    provenBefore: Proven | undefined;
    provenAfter: Proven | undefined;
    forced: boolean;
    mark: "inaccuracy" | "mistake" | "blunder" | undefined;
    reason: Reason | undefined;
    /**
     * The best move, and the play expected after it.
     */
    best: string[];
    /**
     * The play expected after the move played.
     */
    replies: string[];
}

/**
 * The result of a search, for the analysis board.
 */
export interface BestLines {
    /**
     * Best first.
     */
    lines: BestLine[];
    depth: number;
    /**
     * The positions searched in a second.
     */
    speed: number;
    /**
     * Whether more time would change nothing.
     */
    certain: boolean;
}

/**
 * The result of perfect play, under all the draw rules.
 */
export interface Proven {
    winner: "white" | "black" | undefined;
    /**
     * The number of moves that the winner needs.
     */
    moves: number;
}

/**
 * Why a move is marked.
 */
export type Reason = { kind: "allows"; tactic: Tactic } | { kind: "misses"; tactic: Tactic } | { kind: "draws"; rule: string } | { kind: "concedes"; motif: Weakness; line: string[]; squares: string[] };


/**
 * The computer opponent, for every variant.
 */
export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Whether the computer, which plays `side`, takes a draw.
     */
    acceptsDraw(variant: string, fen: string, moves: string[], side: "white" | "black"): boolean;
    /**
     * Adds an endgame table from its file, and uses it from now on.
     */
    addTable(variant: string, file: Uint8Array | number[]): void;
    /**
     * The move that `level`, from 1 to 10, plays. `seed` is any 32-bit integer, and decides its
     * random choices. It thinks for no longer than `most`, and shares out a clock that shows
     * `remaining` and gains `increment`. All three are in milliseconds.
     */
    chooseMove(variant: string, fen: string, moves: string[], level: number, seed: number, most?: number | null, remaining?: number | null, increment?: number | null): string;
    /**
     * Whether it has the tables for this position, and for all that can follow.
     */
    hasTables(variant: string, fen: string): boolean;
    /**
     * A hint for the side to move.
     */
    hint(variant: string, fen: string, moves: string[]): Hint;
    /**
     * As `lines`, but reports each depth, and returns only if there is nothing more to find.
     */
    infiniteLines(variant: string, fen: string, moves: string[], count: number, listener: { report: (lines: BestLines) => void }): void;
    /**
     * The `count` best lines after `moves`, or nothing if there is no move. The engine remembers
     * its searches, so asking again goes deeper.
     */
    lines(variant: string, fen: string, moves: string[], count: number, milliseconds: number): BestLines | undefined;
    /**
     * An engine with the built-in evaluation.
     */
    constructor();
    /**
     * The verdict on the next move of that review, which goes from the last move to the first.
     * Nothing if none is left, or if no review was begun.
     */
    nextVerdict(): Verdict | undefined;
    /**
     * Judges `played` as the move that follows `moves`.
     */
    review(variant: string, fen: string, moves: string[], played: string): Verdict;
    /**
     * Searches about `nodes` positions with a cleared engine, and returns how many it searched.
     * For benchmarks.
     */
    searchNodes(variant: string, fen: string, moves: string[], nodes: number): number;
    /**
     * Loads a weight file, and evaluates its variant with it from now on.
     */
    setWeights(file: Uint8Array | number[]): void;
    /**
     * Begins the review of a whole game, in place of any earlier one.
     */
    startReview(variant: string, fen: string, moves: string[]): void;
    /**
     * Whether `level` plays from the opening book.
     */
    static usesBook(level: number): boolean;
    /**
     * Whether `level` needs the weight file.
     */
    static usesWeights(level: number): boolean;
    /**
     * How the opponent would win material if `played` followed `moves`.
     */
    warning(variant: string, fen: string, moves: string[], played: string): Tactic | undefined;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly engine_acceptsDraw: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
    readonly engine_addTable: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly engine_chooseMove: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number, k: number, l: number) => [number, number, number, number];
    readonly engine_hasTables: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly engine_hint: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly engine_infiniteLines: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: any) => [number, number];
    readonly engine_lines: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
    readonly engine_new: () => number;
    readonly engine_nextVerdict: (a: number) => [number, number, number];
    readonly engine_review: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
    readonly engine_searchNodes: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
    readonly engine_setWeights: (a: number, b: number, c: number) => [number, number];
    readonly engine_startReview: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly engine_usesBook: (a: number) => [number, number, number];
    readonly engine_usesWeights: (a: number) => [number, number, number];
    readonly engine_warning: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
