interface Reading {
  /** The book that is open over the table. It outlives the end screen, which the host may leave at any time. */
  book?: { id: string; game: number; tableMovedOn: boolean };
  /** The book that the host shows on this screen. */
  shown?: { id: string };
}

export const reading: Reading = $state({});
