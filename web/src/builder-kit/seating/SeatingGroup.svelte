<script lang="ts">
  import { fromAction } from 'svelte/attachments';
  import { dragHandle, dragHandleZone, type DndEvent } from 'svelte-dnd-action';
  import Glyph from '../../ui/Glyph.svelte';
  import { MOST_BOARDS } from '../duration';
  import Picture from '../Picture.svelte';
  import { t } from './messages';
  import type { Pupil } from './seating';

  interface Props {
    number: number;
    pupils: Pupil[];
    absent: string[];
    ondrag: (pupils: Pupil[]) => void;
    ondrop: () => void;
    onchoose: (pupil: Pupil) => void;
  }
  const { number, pupils, absent, ondrag, ondrop, onchoose }: Props = $props();

  const here = $derived(pupils.filter(({ id }) => !absent.includes(id)).length);

  function follow(list: HTMLElement): void {
    const drag = (event: Event): void => ondrag((event as CustomEvent<DndEvent<Pupil>>).detail.items);
    list.addEventListener('consider', drag);
    list.addEventListener('finalize', (event) => (drag(event), ondrop()));
  }

  /** The keyboard moves a child from their name, so the handle is for fingers and mice alone. */
  function handle(grip: HTMLElement): () => void {
    const { destroy } = dragHandle(grip);
    const hide = (): void => void (grip.hasAttribute('tabindex') && grip.removeAttribute('tabindex'));
    const watcher = new MutationObserver(hide);
    watcher.observe(grip, { attributeFilter: ['tabindex'] });
    hide();
    return () => (watcher.disconnect(), destroy?.());
  }
</script>

<section class={{ full: here > MOST_BOARDS }} aria-label={t.group(number)}>
  <p class="row"><b>{t.group(number)}</b> <span class="hint">{t.count(here)}</span></p>
  {#if here > MOST_BOARDS}<p role="alert">{t.tooFull(MOST_BOARDS)}</p>{/if}
  <ul
    {@attach fromAction(dragHandleZone<Pupil>, () => ({
      items: pupils,
      type: 'pupils',
      dropTargetStyle: {},
      autoAriaDisabled: true,
      zoneTabIndex: -1,
      zoneItemTabIndex: -1,
      dropAnimationDisabled: true,
      useCursorForDetection: true,
    }))}
    {@attach follow}
  >
    {#each pupils as pupil (pupil.id)}
      <li class={{ away: absent.includes(pupil.id) }}>
        <span class="grip" aria-hidden="true" {@attach handle}><Glyph name="grip" /></span>
        <button data-pupil={pupil.id} onclick={() => onchoose(pupil)}>
          {#if pupil.picture}<Picture name={pupil.picture} size={26} />{/if}
          <span>
            <bdi>{pupil.name}</bdi>
            {#if absent.includes(pupil.id)}<small>{t.away}</small>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 8px 6px;
    border: 2px solid transparent;
    border-radius: 18px;
    background: var(--sand);
  }
  .full {
    border-color: var(--problem);
  }
  p {
    gap: 0 8px;
    justify-content: space-between;
    padding-inline: 6px;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    align-content: start;
    min-height: 48px;
  }
  /* The copy under the finger is outside the page's frame, so a child's look is all here. */
  li {
    display: flex;
    border-radius: 12px;
    color: #2a2540;
    font:
      700 1rem/1.1 Andika,
      system-ui,
      sans-serif;
    background: #fff;
    box-shadow: 0 2px 0 #e6d8bb;
  }
  .grip {
    display: grid;
    flex: none;
    place-content: center;
    width: 36px;
    color: #5b5570;
    touch-action: none;
  }
  button {
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    min-width: 0;
    min-height: 46px;
    padding: 2px 4px 2px 0;
    border-radius: 12px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .away {
    color: #5b5570;
    background: none;
    box-shadow: inset 0 0 0 2px #e6d8bb;
    filter: grayscale(1);
  }
  .away bdi {
    text-decoration: line-through;
  }
  small {
    font-weight: 400;
    white-space: nowrap;
  }
</style>
