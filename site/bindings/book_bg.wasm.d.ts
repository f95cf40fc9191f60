/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_book_free: (a: number, b: number) => void;
export const book_choose: (a: number, b: number, c: number, d: number) => [number, number, number, number];
export const book_line: (a: number, b: number, c: number, d: number) => [number, number, number, number];
export const book_new: (a: number, b: number) => [number, number, number];
export const book_scores: (a: number, b: number, c: number) => [number, number, number, number];
export const __wbindgen_externrefs: WebAssembly.Table;
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __externref_table_dealloc: (a: number) => void;
export const __externref_drop_slice: (a: number, b: number) => void;
export const __wbindgen_start: () => void;
