import { hostTable, type Answer } from '../../net/api';
import type { Code } from '../../protocol';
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

export const isInClass = (code: Code): boolean => lastClass()?.codes.includes(code) ?? false;

export function rememberClass(codes: Code[], setup?: Setup): void {
  remember('builder.class', { codes, setup } satisfies Class);
}

export async function openClass(groups: number, { settings, packs }: Setup): Promise<Answer<Code[]>> {
  const codes: Code[] = [];
  while (codes.length < groups) {
    const { value, trouble } = await hostTable('builder');
    if (trouble) return { trouble };
    codes.push(value.code);
  }
  rememberClass(codes, { settings: { ...settings, first: null }, packs, children: [] });
  return { value: codes };
}
