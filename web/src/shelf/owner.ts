// Several adults may open their shelves in one browser, and each sees only their own drafts.

import { shelfName } from './keys';

export interface Owned {
  /** The name of the shelf that was open. An unnamed one is the browser's own. */
  owner?: string;
}

export const owner = (): string | undefined => shelfName()?.toLowerCase();

export const isOurs = (draft: Owned): boolean => draft.owner === undefined || draft.owner === owner();
