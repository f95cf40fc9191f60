/* tslint:disable */
/* eslint-disable */

/**
 * One variant's book.
 */
export class Book {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The move for the computer to play, or nothing if it should search.
     */
    choose(fen: string, seed: number): string | undefined;
    /**
     * The line of the move that has this `rank` in `scores`.
     */
    line(fen: string, rank: number): string[];
    /**
     * Reads a book file.
     */
    constructor(file: Uint8Array | number[]);
    /**
     * The score of each move, best first, in hundredths of a man for the side to move.
     */
    scores(fen: string): Int32Array;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_book_free: (a: number, b: number) => void;
    readonly book_choose: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly book_line: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly book_new: (a: number, b: number) => [number, number, number];
    readonly book_scores: (a: number, b: number, c: number) => [number, number, number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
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
