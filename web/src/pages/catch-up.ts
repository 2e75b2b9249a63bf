import { sending } from '../drawing/sending.svelte';
import { sweepErased } from '../follow/erased-drafts';
import { outbox } from '../follow/unsent/outbox.svelte';
import { outbox as takes } from '../listening/outbox.svelte';

/** What this browser's drafts need on any page. Resolves to whether all that was erased has left it. */
export async function catchUp(): Promise<boolean> {
  const isSwept = await sweepErased();
  void outbox.send();
  void takes.send();
  void sending.send();
  return isSwept;
}
