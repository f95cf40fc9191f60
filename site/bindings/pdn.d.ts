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
 * A game as a list shows it.
 */
export interface Row {
    /**
     * Counted from 1.
     */
    number: number;
    tags: [string, string][];
    result: Score | undefined;
    /**
     * The game's first fault.
     */
    fault: Finding | undefined;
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
 * A move, and the results of the games in which it was played.
 */
export interface Continuation {
    move: string;
    /**
     * All of those games, including the ones with no result.
     */
    games: number;
    white: number;
    draws: number;
    black: number;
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
export interface Batch {
    rows: Row[];
}

/**
 * The winner, or a draw.
 */
export type Score = "white" | "black" | "draw";

/**
 * What the games of a file played in one position.
 */
export interface Explored {
    /**
     * How many games reach it, including those that end in it.
     */
    games: number;
    /**
     * The most played first.
     */
    moves: Continuation[];
}

import type { Color, Variant } from "./rules";


/**
 * The games of a file.
 */
export class GameFile {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The moves that the main lines play in a position.
     */
    explore(variant: string, fen: string): Explored;
    /**
     * The game with this number, counted from 1.
     */
    game(number: number): Opened;
    /**
     * `text` must be UTF-8. `variant` overrides the reader's guess.
     */
    constructor(text: Uint8Array | number[], variant?: string | null);
    /**
     * The numbers of the games whose main lines reach a position.
     */
    reaching(variant: string, fen: string): Uint32Array;
    /**
     * Reads up to `count` more games.
     */
    read(count: number): Batch;
}

/**
 * Whether a file that starts with `head` is text, in an encoding that can be detected or chosen.
 */
export function isText(head: Uint8Array | number[]): boolean;

/**
 * Whether a file that starts with `head` looks like UTF-16 with no byte-order mark.
 */
export function isUnmarkedUtf16(head: Uint8Array | number[]): boolean;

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
    readonly __wbg_gamefile_free: (a: number, b: number) => void;
    readonly gamefile_explore: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly gamefile_game: (a: number, b: number) => [number, number, number];
    readonly gamefile_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly gamefile_reaching: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly gamefile_read: (a: number, b: number) => [number, number, number];
    readonly isText: (a: number, b: number) => number;
    readonly isUnmarkedUtf16: (a: number, b: number) => number;
    readonly utf8Length: (a: number, b: number) => number;
    readonly write: (a: any) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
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
