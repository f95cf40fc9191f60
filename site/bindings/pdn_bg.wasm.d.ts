/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_gamefile_free: (a: number, b: number) => void;
export const gamefile_explore: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
export const gamefile_game: (a: number, b: number) => [number, number, number];
export const gamefile_new: (a: number, b: number, c: number, d: number) => [number, number, number];
export const gamefile_reaching: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
export const gamefile_read: (a: number, b: number) => [number, number, number];
export const isText: (a: number, b: number) => number;
export const isUnmarkedUtf16: (a: number, b: number) => number;
export const utf8Length: (a: number, b: number) => number;
export const write: (a: any) => [number, number, number, number];
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __wbindgen_exn_store: (a: number) => void;
export const __externref_table_alloc: () => number;
export const __wbindgen_externrefs: WebAssembly.Table;
export const __externref_table_dealloc: (a: number) => void;
export const __wbindgen_start: () => void;
