/** Lists are shown a page at a time, so that a long one does not make a large DOM. */
export const PAGE_SIZE = 50;
