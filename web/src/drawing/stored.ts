import { type About, DraftStore } from '../drafts/store.svelte';
import type { Code, Seat, Spot, StoryId } from '../protocol';
import type { Drawing } from './drawing';

export interface TablePage {
  table: Code;
  story: StoryId;
  spot: Spot;
  seat: Seat;
}

export interface DrawingDraft extends About {
  drawing: Drawing;
  /** A page that is drawn at a table is sent there by itself. */
  to?: TablePage;
  /** The date of its last stroke, while its easel is open. */
  drawnAt?: number;
}

/** Drawings that the host does not have yet. */
export const drawings = new DraftStore<DrawingDraft>('drawing.');

export const pageDraft = (story: StoryId, spot: Spot): string => `${story}.${spot}`;
