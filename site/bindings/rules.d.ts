/* tslint:disable */
/* eslint-disable */

export type Variant = import("./variants").Variant;
export type Color = "white" | "black";


/**
 * A FEN that was read, or its fault.
 */
export type FenCheck = { fen: string; crowned: string[] } | { fault: string; subject: string };

/**
 * A piece on its square.
 */
export interface Piece {
    square: string;
    color: Color;
    king: boolean;
}

/**
 * A playable square. Row 0 is Black's back row, and column 0 is on White's left.
 */
export interface BoardSquare {
    name: string;
    row: number;
    column: number;
}

/**
 * A variant's board.
 */
export interface Layout {
    firstMover: Color;
    /**
     * The FEN of the starting position.
     */
    start: string;
    /**
     * In numeric order.
     */
    squares: BoardSquare[];
}

/**
 * How a game ended.
 */
export interface Ending {
    /**
     * Absent for a draw.
     */
    winner: Color | undefined;
    /**
     * The code of the rule.
     */
    reason: string;
}

/**
 * One way to make a move.
 */
export interface Route {
    /**
     * The move as it is written. Routes with the same text have the same effect.
     */
    text: string;
    /**
     * With every landing square, so that it reads back as this very route.
     */
    full: string;
    color: Color;
    /**
     * The start, then each landing square.
     */
    squares: string[];
    /**
     * The piece jumped by each hop of a capture.
     */
    victims: string[];
    crowns: boolean;
    /**
     * The FEN of the position in which it is played.
     */
    before: string;
    /**
     * The FEN of the position that it leads to.
     */
    after: string;
}

/**
 * The count that will draw the game first.
 */
export interface Countdown {
    rule: string;
    pliesLeft: number;
}

/**
 * The moves of a game, and where they have left it.
 */
export interface History {
    routes: Route[];
    ending: Ending | undefined;
    countdown: Countdown | undefined;
    /**
     * How often the last position has stood on the board.
     */
    occurrences: number;
}

/**
 * The pieces, and what may be done with them.
 */
export interface Position {
    variant: Variant;
    fen: string;
    turn: Color;
    pieces: Piece[];
    /**
     * Every route of every legal move.
     */
    routes: Route[];
}

/**
 * The result of parsing a move that a player entered.
 */
export type ParsedMove = { fits: Route[] } | { refused: string };


/**
 * The moves that `text` could mean, or why it means none.
 */
export function attempt(variant: string, fen: string, text: string): ParsedMove;

/**
 * Reads a FEN that a person supplied.
 */
export function checkFen(variant: string, fen: string): FenCheck;

/**
 * The moves by each player that a draw rule allows, if the variant counts them.
 */
export function drawRuleMoves(variant: string, code: string): number | undefined;

/**
 * The codes of the draw rules, each of which the page must be able to explain.
 */
export function drawRules(): string[];

/**
 * The board of a variant, and how a game on it begins.
 */
export function layout(variant: string): Layout;

/**
 * The pieces and the legal routes of a position.
 */
export function position(variant: string, fen: string): Position;

/**
 * The codes of the reasons for refusing a move, each of which the page must be able to explain.
 */
export function refusals(): string[];

/**
 * Plays `moves` from `fen`. A record may go on past a draw, so only illegal moves throw.
 */
export function replay(variant: string, fen: string, moves: string[]): History;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly attempt: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly checkFen: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly drawRuleMoves: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly drawRules: () => [number, number];
    readonly layout: (a: number, b: number) => [number, number, number];
    readonly position: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly refusals: () => [number, number];
    readonly replay: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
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
