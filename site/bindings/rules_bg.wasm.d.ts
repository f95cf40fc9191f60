/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const attempt: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
export const checkFen: (a: number, b: number, c: number, d: number) => [number, number, number];
export const drawRuleMoves: (a: number, b: number, c: number, d: number) => [number, number, number];
export const drawRules: () => [number, number];
export const layout: (a: number, b: number) => [number, number, number];
export const position: (a: number, b: number, c: number, d: number) => [number, number, number];
export const refusals: () => [number, number];
export const replay: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __wbindgen_externrefs: WebAssembly.Table;
export const __externref_table_dealloc: (a: number) => void;
export const __externref_drop_slice: (a: number, b: number) => void;
export const __externref_table_alloc: () => number;
export const __wbindgen_start: () => void;
