/** The book that is open over the table. It outlives the end screen, which the host may leave at any time. */
export const reading: { book?: { id: string; game: number; tableMovedOn: boolean } } = $state({});
