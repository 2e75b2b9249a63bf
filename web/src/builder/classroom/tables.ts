import { locale } from '../../i18n/locale.svelte';
import { type Answer, openTable } from '../../net/api';
import { keepToken, newToken } from '../../net/identity';
import type { Code, TableFound } from '../../protocol';
import { recall, remember } from '../../storage';
import type { Setup } from '../lobby/remembered';

export const CLASS_PATH = '#/class';

/** Tables opened together. The server knows no class: this device is the adult of each table. */
interface Class {
  codes: Code[];
  /** None where the server set the tables up. */
  setup?: Setup;
}

export const lastClass = (): Class | null => recall<Class | null>('builder.class', null);

export function rememberClass(codes: Code[], setup?: Setup): void {
  remember('builder.class', { codes, setup } satisfies Class);
}

export async function openOneTable(): Promise<Answer<TableFound>> {
  const token = newToken();
  const answer = await openTable({ game: 'builder', lang: locale.lang, token });
  if (answer.value) keepToken(answer.value.code, token);
  return answer;
}

export async function openClass(groups: number, { settings, packs }: Setup): Promise<Answer<Code[]>> {
  const codes: Code[] = [];
  while (codes.length < groups) {
    const { value, trouble } = await openOneTable();
    if (trouble) return { trouble };
    codes.push(value.code);
  }
  rememberClass(codes, { settings: { ...settings, first: null }, packs, children: [] });
  return { value: codes };
}
