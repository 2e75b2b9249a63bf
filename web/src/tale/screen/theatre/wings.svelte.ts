// Where each card's stage form waits, once the host has sent it.

import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { request } from '../../../net/api';
import type { Card, Look, Setting, Staging, Weather } from '../../../protocol';
import { stagingAddress } from '../../../ui/art';
import { addressOf, cutOut, type Cutout } from './cutout';

/** What its family does not have is absent, and all of it is until it has come. */
export interface Piece {
  backdrop?: string;
  setting?: Setting;
  figure?: Cutout;
  flies?: boolean;
  stands?: boolean;
  look?: Look;
  weather?: Weather;
}

const RETRY_AFTER = 2000;

const pieces = new SvelteMap<string, Piece>();
const requested: string[] = [];

async function prepare(staging: Staging): Promise<Piece> {
  if (staging.type === 'event') return staging;
  if (staging.type === 'place') return { backdrop: addressOf(staging.svg), setting: staging.setting };
  const { svg, ...cues } = staging;
  return { ...cues, figure: await cutOut(svg) };
}

async function load(address: string): Promise<void> {
  const { value } = await request<Staging>(address);
  if (value) pieces.set(address, await prepare(value));
  else setTimeout(() => void load(address), RETRY_AFTER);
}

export function pieceOf(card: Pick<Card, 'kind' | 'picture'>): Piece {
  const address = stagingAddress(card);
  if (!requested.includes(address)) {
    requested.push(address);
    untrack(() => void load(address));
  }
  return pieces.get(address) ?? {};
}

/** Until the tale names a place. */
export const NOWHERE: Pick<Card, 'kind' | 'picture'> = { kind: 'place', picture: 'afterglow' };
