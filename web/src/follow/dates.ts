import { regional } from '../i18n/locale.svelte';
import type { Month } from '../protocol';

export const day = (at: number): string =>
  new Date(at).toLocaleDateString(regional(), { dateStyle: 'medium' });

export const monthName = (month: number): string =>
  new Date(2000, month - 1).toLocaleDateString(regional(), { month: 'long' });

export const monthAndYear = ({ year, month }: Month): string => `${monthName(month)} ${year}`;
