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


/**
 * How many bytes `guessEncoding` looks at.
 */
export function guessBytes(): number;

/**
 * The likeliest encoding of `bytes`, by a name that `TextDecoder` knows. `language` is a hint.
 */
export function guessEncoding(bytes: Uint8Array | number[], language: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly guessBytes: () => number;
    readonly guessEncoding: (a: number, b: number, c: number, d: number) => [number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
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
