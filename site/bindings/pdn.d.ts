/* tslint:disable */
/* eslint-disable */
/**
 * A fault or a warning.
 */
export interface Finding {
    fault: boolean;
    line: number;
    /**
     * The move, with its number.
     */
    at?: string;
    /**
     * The cause's code. For a bad FEN it is `fen-` followed by the code of the FEN's error.
     */
    cause: string;
    subject: string;
    /**
     * The cause in English, in case the page has no translation for it.
     */
    message: string;
}

/**
 * A game is kept as text, which is far smaller than its tree, and read again when it is opened.
 */
export interface StoredGame {
    text: string;
    /**
     * Absent if it is in none of the variants, or its FEN cannot be read.
     */
    variant?: Variant;
    assumed: boolean;
    findings: Finding[];
}

/**
 * A move, a change of position, or the root.
 */
export interface Node {
    id: number;
    parent?: number;
    move?: string;
    /**
     * The FEN from which play goes on, in place of a move.
     */
    setup?: string;
    /**
     * Such as `!?`.
     */
    mark?: string;
    nags?: number[];
    /**
     * The comment before the first move of a variation.
     */
    lead?: string;
    comment?: string;
    /**
     * The comment's commands, such as `[%clk 0:04:59]`.
     */
    commands?: string;
    /**
     * The milliseconds that the mover had left.
     */
    clock?: number;
}

/**
 * One game, with its faults and warnings.
 */
export interface Opened {
    number: number;
    /**
     * Absent if it is in none of the variants, or its FEN cannot be read.
     */
    tree: Tree | undefined;
    /**
     * Whether the variant is a guess or the caller's, and not the game's own.
     */
    assumed: boolean;
    findings: Finding[];
    /**
     * The game as the file has it, and the parts of it that follow a fault.
     */
    text: string;
    unread: string | undefined;
}

/**
 * One game, with its variations.
 */
export interface Tree {
    variant: Variant;
    fen: string;
    firstNumber: number;
    tags: [string, string][];
    result?: Score;
    /**
     * The root, whose id is 0, and then each node somewhere after its parent. Of a node's
     * children, the first is the main line.
     */
    nodes: Node[];
}

/**
 * The games that one call has read.
 */
export interface Progress {
    games: [Summary, StoredGame][];
    /**
     * Whether the batch has no room for more.
     */
    full: boolean;
    /**
     * Whether the file has ended.
     */
    done: boolean;
}

/**
 * The winner, or a draw.
 */
export type Score = "white" | "black" | "draw";

/**
 * What a list needs of a game.
 */
export interface Summary {
    tags: [string, string][];
    result: Score | undefined;
    /**
     * The game's first fault.
     */
    fault: Finding | undefined;
    plies: number;
    /**
     * The first moves, if the game begins in the usual position.
     */
    opening: string | undefined;
    /**
     * Equal for games with the same main line. A game with a fault has none, since its unread
     * part may differ, and nor has one with neither moves nor a position.
     */
    movesHash: number | undefined;
    /**
     * How many comments, marks and variations it has.
     */
    notes: number;
}

import type { Color, Variant } from "./rules";


/**
 * Reads a file into batches of games, each with an index of its positions.
 */
export class Indexer {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Ends the batch, and returns the buckets of its index.
     */
    finishBatch(): Uint8Array[];
    /**
     * The text must be UTF-8. `variant` overrides the reader's guess.
     */
    constructor(chunks: { next(): Uint8Array }, variant?: string | null);
    /**
     * Adds up to `count` more games to the batch.
     */
    read(count: number): Progress;
}

/**
 * A position to look for in the indexes.
 */
export class Lookup {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Which bucket of an index holds it.
     */
    bucket(): number;
    /**
     * Its legal moves, by rank.
     */
    moves(): string[];
    /**
     * Throws on a faulty FEN.
     */
    constructor(variant: string, fen: string);
    /**
     * Two numbers for each game that reaches it: the game's place in the batch, and the rank of
     * the move played, or -1 if there is none.
     */
    visits(bucket: Uint8Array | number[]): Int32Array;
}

/**
 * A stored game as PDN 3.0.
 */
export function exportGame(game: StoredGame): string;

/**
 * Whether a file that starts with `head` is text, in an encoding that can be detected or chosen.
 */
export function isText(head: Uint8Array | number[]): boolean;

/**
 * Whether a file that starts with `head` looks like UTF-16 with no byte-order mark.
 */
export function isUnmarkedUtf16(head: Uint8Array | number[]): boolean;

/**
 * Reads a stored game again. `number` is its place in its file.
 */
export function openGame(game: StoredGame, number: number): Opened;

/**
 * The offset of the first line that is not valid UTF-8, or the length of `bytes` if all are.
 */
export function utf8Length(bytes: Uint8Array | number[]): number;

/**
 * A game as PDN 3.0.
 */
export function write(tree: Tree): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_indexer_free: (a: number, b: number) => void;
    readonly __wbg_lookup_free: (a: number, b: number) => void;
    readonly exportGame: (a: any) => [number, number, number, number];
    readonly indexer_finishBatch: (a: number) => [number, number];
    readonly indexer_new: (a: any, b: number, c: number) => [number, number, number];
    readonly indexer_read: (a: number, b: number) => [number, number, number];
    readonly isText: (a: number, b: number) => number;
    readonly isUnmarkedUtf16: (a: number, b: number) => number;
    readonly lookup_bucket: (a: number) => number;
    readonly lookup_moves: (a: number) => [number, number];
    readonly lookup_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly lookup_visits: (a: number, b: number, c: number) => [number, number];
    readonly openGame: (a: any, b: number) => [number, number, number];
    readonly utf8Length: (a: number, b: number) => number;
    readonly write: (a: any) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
