// The names that were found on a line, before it is known which of them are children.

import type { Line } from './lines';
import type { Order } from './names';

/** Text that may be a child's name. */
export interface Part {
  column: number;
  text: string;
  /** Text that holds the date of birth. */
  born: string;
  /** Where a heading says that `text` is the first name. */
  surname?: string;
  order?: Order;
}

export interface Row {
  line: Line;
  /** With none, the line is left out. */
  parts: Part[];
  /** Whether it is a heading or a title. */
  isTitle?: boolean;
  /** How many children it holds, where that is known. */
  holds?: 'one' | 'each';
}

export const title = (line: Line): Row => ({ line, parts: [], isTitle: true });
