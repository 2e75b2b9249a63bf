import { hostTable, type Answer } from '../net/api';
import type { BuilderPointing, BuilderSettings, Code, PackId } from '../protocol';
import { recall, remember } from '../storage';

export const CLASS_PATH = '#/class';

export interface Setup {
  /** `first` is a position among the children, which is also their seat at a new table. */
  settings: BuilderSettings;
  /** What the numbers of the cards set aside refer to. */
  packs: PackId[];
  children: { name: string; animal: string }[];
  /** For each of the children. */
  pointing?: (BuilderPointing | null)[];
}

/** Tables opened together. The server knows no class: this device is the adult of each table. */
interface Class {
  codes: Code[];
  /** None where the server set the tables up. */
  setup?: Setup;
  /** That of the follow-up's group. */
  name?: string;
}

export const lastClass = (): Class | null => recall<Class | null>('builder.class', null);

export const isInClass = (code: Code): boolean => lastClass()?.codes.includes(code) ?? false;

export function rememberClass(opened: Class): void {
  remember('builder.class', opened);
}

export async function openClass(groups: number, { settings, packs }: Setup): Promise<Answer<Code[]>> {
  const codes: Code[] = [];
  while (codes.length < groups) {
    const { value, trouble } = await hostTable('builder');
    if (trouble) return { trouble };
    codes.push(value.code);
  }
  rememberClass({ codes, setup: { settings: { ...settings, first: null }, packs, children: [] } });
  return { value: codes };
}
