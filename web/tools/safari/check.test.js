import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { missingFrom } from './check.js';

const COMPONENT = `<script lang="ts">
  const { sets }: { sets: Set<number>[] } = $props();
  const signal = AbortSignal.any([AbortSignal.timeout(1)]);
  const last = [1, 2].findLast((one) => one > 1);
  const word = /(?<=l’)\\w+/;
  // Not in Safari 16: the screen may dim.
  const lock = navigator.wakeLock;
  requestIdleCallback(() => new Map().keys().map(String));
  const own = [{ union: 1 }.union, new Response().json()];
</script>
{#each sets as set}<p popover="auto">{set.union(set).size}</p>{/each}
<style>
  p:has(b) { height: 1dvh; backdrop-filter: blur(1px); }
  p { color: color-mix(in srgb, red, blue); }
  p:user-invalid { height: 2lh; }
  @starting-style { p { opacity: 0; } }
</style>`;

test('what came after Safari 16.0 is found in scripts, markup and styles, and nothing else', () => {
  const found = missingFrom(new Map([[resolve('src/Sample.svelte'), COMPONENT]]));
  expect(found.map(({ line, feature }) => `${line} ${feature}`).sort()).toEqual([
    '11 html.global_attributes.popover',
    '11 javascript.builtins.Set.union',
    '14 css.types.color.color-mix',
    '15 css.selectors.user-invalid',
    '15 css.types.length.lh',
    '16 css.at-rules.starting-style',
    '3 api.AbortSignal.any_static',
    '5 javascript.regular_expressions.lookbehind_assertion',
    '8 api.Window.requestIdleCallback',
    '8 javascript.builtins.Iterator.map',
  ]);
}, 120_000);
