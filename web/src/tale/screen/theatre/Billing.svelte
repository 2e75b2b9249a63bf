<!-- Under each of the front row: who it is, how it is, and what it holds. -->
<script lang="ts">
  import type { CardId } from '../../../protocol';
  import { fitted } from '../../../ui/fit';
  import { t } from '../messages';
  import type { Tableau } from './tableau';

  const { tableau, label }: { tableau: Tableau; label: (card: CardId) => string } = $props();

  /** A label of so few letters stays on one line. */
  const SHORT = 16;

  const width = $derived(tableau.room - 0.6);
  const unbroken = (text: string): string => (text.length > SHORT ? text : text.replaceAll(' ', '\u00a0'));
  /** From thousandths of the stage's width, to hundredths. */
  const fitting = (text: string, height: number, largest: number): number =>
    fitted(text, width * 10, height, largest) / 10;
</script>

<ul class="bare" aria-label={t.onStage} style:--width={width}>
  {#each tableau.actors as { card, aspects, items, x, upstage } (card)}
    {const name = $derived(card === undefined ? '' : label(card))}
    {const traits = $derived([...aspects, ...items].map(label).map(unbroken).join('\u00a0· '))}
    <li class={{ unseen: upstage }} style:--x={x}>
      <b dir="auto" style:--size={fitting(name, traits ? 23 : 46, 19)}>{name}</b>
      {#if traits}<span dir="auto" style:--size={fitting(traits, 30, 14.5)}>{traits}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  li:not(.unseen) {
    position: absolute;
    top: 0.5cqw;
    left: 50%;
    display: grid;
    width: calc(var(--width) * 1cqw);
    line-height: 1.05;
    overflow-wrap: anywhere;
    text-align: center;
    transform: translateX(calc(var(--x) * 1cqw - 50%));
    transition: transform 1.4s ease-in-out;
    animation: appear 1.4s ease-in;
  }

  b,
  span {
    font-size: calc(var(--size) * 1cqw);
  }

  span {
    color: var(--accent);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
