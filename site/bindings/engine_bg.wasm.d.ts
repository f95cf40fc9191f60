/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_engine_free: (a: number, b: number) => void;
export const engine_acceptsDraw: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
export const engine_addTable: (a: number, b: number, c: number, d: number, e: number) => [number, number];
export const engine_chooseMove: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number, k: number, l: number) => [number, number, number, number];
export const engine_hasTables: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
export const engine_hint: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
export const engine_infiniteLines: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: any) => [number, number];
export const engine_lines: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
export const engine_new: () => number;
export const engine_nextVerdict: (a: number) => [number, number, number];
export const engine_review: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
export const engine_searchNodes: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
export const engine_setWeights: (a: number, b: number, c: number) => [number, number];
export const engine_startReview: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
export const engine_usesBook: (a: number) => [number, number, number];
export const engine_usesWeights: (a: number) => [number, number, number];
export const engine_warning: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __externref_table_alloc: () => number;
export const __wbindgen_externrefs: WebAssembly.Table;
export const __externref_drop_slice: (a: number, b: number) => void;
export const __externref_table_dealloc: (a: number) => void;
export const __wbindgen_start: () => void;
