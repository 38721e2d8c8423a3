// Where a user's program is cut. The engines enforce these, and the catalogues quote them.

/** Enough for 16 disks with a helper and a counter, twice over. */
export const MAX_STEPS = 2_000_000;
/** In characters: more than the moves of 18 disks, and little enough to keep as one string. */
export const MAX_OUTPUT = 20_000_000;
export const MAX_SECONDS = 30;
export const MAX_MEMORY_MB = 256;
export const MAX_MEMORY_BYTES = MAX_MEMORY_MB * 2 ** 20;
/** In frames above the top level. A flood fill of 100×100 takes half of them. */
export const MAX_PROGRAM_DEPTH = 20_000;
/** In characters. An engine sends a longer string once, and then refers to it. */
export const MAX_INLINE_STRING = 40;
/** Of the items that subscripts pick. Past it a program runs on, and its reads are not marked. */
export const MAX_ACCESSES = 300_000;
/** In bytes, as `weightOf` counts them. Such a trace fits in a file, and a tab opens it in under 1 GB. */
export const MAX_TRACE_WEIGHT = 610_000_000;
