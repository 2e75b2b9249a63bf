import { regional } from './locale.svelte';

export const day = (at: number): string =>
  new Date(at).toLocaleDateString(regional(), { dateStyle: 'medium' });

export const dayAndTime = (at: number): string =>
  new Date(at)
    .toLocaleString(regional(), { dateStyle: 'medium', timeStyle: 'short' })
    .replaceAll('\u202f', '\u00a0');
