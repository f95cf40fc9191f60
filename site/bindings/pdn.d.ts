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
     * The code of the cause. That of a faulty FEN is `fen-` and the FEN's own.
     */
    cause: string;
    subject: string;
    /**
     * The cause in English, for one that the page has no sentence for.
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
     * The first, if it has any.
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
     * What the comment holds for programs, such as `[%clk 0:04:59]`.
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
     * Those with no result count only here.
     */
    games: number;
    white: number;
    draws: number;
    black: number;
}

/**
 * One game, and what the reader has to say of it.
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
     * The game as the file has it, and the part from the fault that ended its main line.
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
 * What a file knows of a position.
 */
export interface Explored {
    /**
     * The games that reach it, or end in it.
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
     * The encoding that was guessed, if the file is neither UTF-8 nor UTF-16.
     */
    guessedEncoding(): string | undefined;
    /**
     * `variant` and `encoding` overrule the reader's guesses.
     */
    constructor(bytes: Uint8Array | number[], variant?: string | null, encoding?: string | null);
    /**
     * The numbers of the games whose main lines reach a position.
     */
    reaching(variant: string, fen: string): Uint32Array;
    /**
     * Reads up to `count` more games. It throws if the file is not text.
     */
    read(count: number): Batch;
}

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
    readonly gamefile_guessedEncoding: (a: number) => [number, number];
    readonly gamefile_new: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly gamefile_reaching: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly gamefile_read: (a: number, b: number) => [number, number, number];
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
