import { type About, DraftStore } from '../drafts/store.svelte';
import type { Code, Seat, StoryId } from '../protocol';
import type { Drawing } from './drawing';

export interface DrawingDraft extends About {
  drawing: Drawing;
  /** A page that is drawn at a table is sent there by itself. */
  to?: { table: Code; story: StoryId; spot: string; seat: Seat };
}

/** Drawings that the host does not have yet. */
export const drawings = new DraftStore<DrawingDraft>('drawing.');
