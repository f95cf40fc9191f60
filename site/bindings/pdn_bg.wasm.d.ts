/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_indexer_free: (a: number, b: number) => void;
export const __wbg_lookup_free: (a: number, b: number) => void;
export const exportGame: (a: any) => [number, number, number, number];
export const indexer_finishBatch: (a: number) => [number, number];
export const indexer_new: (a: any, b: number, c: number) => [number, number, number];
export const indexer_read: (a: number, b: number) => [number, number, number];
export const isText: (a: number, b: number) => number;
export const isUnmarkedUtf16: (a: number, b: number) => number;
export const lookup_bucket: (a: number) => number;
export const lookup_moves: (a: number) => [number, number];
export const lookup_new: (a: number, b: number, c: number, d: number) => [number, number, number];
export const lookup_visits: (a: number, b: number, c: number) => [number, number];
export const openGame: (a: any, b: number) => [number, number, number];
export const utf8Length: (a: number, b: number) => number;
export const write: (a: any) => [number, number, number, number];
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __wbindgen_exn_store: (a: number) => void;
export const __externref_table_alloc: () => number;
export const __wbindgen_externrefs: WebAssembly.Table;
export const __externref_table_dealloc: (a: number) => void;
export const __externref_drop_slice: (a: number, b: number) => void;
export const __wbindgen_start: () => void;
