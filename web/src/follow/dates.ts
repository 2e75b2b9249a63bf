import { regional } from '../i18n/locale.svelte';
import type { Month } from '../protocol';

export { day } from '../i18n/dates';

export const monthName = (month: number): string =>
  new Date(2000, month - 1).toLocaleDateString(regional(), { month: 'long' });

export const monthAndYear = ({ year, month }: Month): string => `${monthName(month)} ${year}`;
