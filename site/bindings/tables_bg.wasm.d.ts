/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_tables_free: (a: number, b: number) => void;
export const tables_build: (a: number, b: number, c: number) => [number, number];
export const tables_deal: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
export const tables_file: (a: number, b: number, c: number) => [number, number, number, number];
export const tables_insert: (a: number, b: number, c: number) => [number, number];
export const tables_needed: (a: number, b: number, c: number) => [number, number, number, number];
export const tables_neededForDrill: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
export const tables_new: (a: number, b: number) => [number, number, number];
export const tables_standing: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __wbindgen_externrefs: WebAssembly.Table;
export const __externref_table_dealloc: (a: number) => void;
export const __externref_drop_slice: (a: number, b: number) => void;
export const __externref_table_alloc: () => number;
export const __wbindgen_start: () => void;
