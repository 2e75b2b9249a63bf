/** `unfinished` while this browser may still hold something of what was erased from it. */
export const erasure = $state({ unfinished: false });
