/* tslint:disable */
/* eslint-disable */
/**
 * The state of a game in a drill.
 */
export interface Standing {
    goal: Goal;
    judgement: Judgement | undefined;
    done: boolean;
    /**
     * How many more moves the player makes with best play. Absent in a drawn position.
     */
    movesLeft: number | undefined;
    /**
     * The player's best moves, if it is their turn.
     */
    best: string[];
    /**
     * The opponent's move, if it is theirs.
     */
    reply: string | undefined;
}

/**
 * What the player has to do.
 */
export type Goal = { kind: "win"; best: number } | { kind: "hold"; moves: number } | { kind: "last"; moves: number; best: number };

/**
 * What the player's latest move has done. Any kind but `keeps` gives up the goal.
 */
export type Judgement = { kind: "keeps"; cost: number } | { kind: "draws" } | { kind: "too-slow" } | { kind: "loses"; moves: number } | { kind: "unproven" } | { kind: "too-short"; moves: number };


/**
 * The tables of one variant that have been built or read so far.
 */
export class Tables {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Builds a table, and any missing table that it depends on.
     */
    build(name: string): void;
    /**
     * The FEN of a random position of the drill, chosen by `seed`, which is any 32-bit integer.
     */
    deal(drill: string, side: string, seed: number): string;
    /**
     * A table as a file, if it is there.
     */
    file(name: string): Uint8Array | undefined;
    /**
     * Adds a table from its file, and returns its name. Returns nothing if the file is damaged or
     * outdated.
     */
    insert(file: Uint8Array | number[]): string | undefined;
    /**
     * Every table that a drill needs, in the order to build them.
     */
    neededForDrill(drill: string, side: string): string[];
    /**
     * Every table that the position needs, in the order to build them.
     */
    needed(fen: string): string[];
    /**
     * An empty set.
     */
    constructor(variant: string);
    /**
     * The state of the game after `moves`, or nothing if the tables prove no goal for `side` in
     * `fen`.
     */
    standing(side: string, fen: string, moves: string[]): Standing | undefined;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_tables_free: (a: number, b: number) => void;
    readonly tables_build: (a: number, b: number, c: number) => [number, number];
    readonly tables_deal: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly tables_file: (a: number, b: number, c: number) => [number, number, number, number];
    readonly tables_insert: (a: number, b: number, c: number) => [number, number];
    readonly tables_needed: (a: number, b: number, c: number) => [number, number, number, number];
    readonly tables_neededForDrill: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly tables_new: (a: number, b: number) => [number, number, number];
    readonly tables_standing: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_alloc: () => number;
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
