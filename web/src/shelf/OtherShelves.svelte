<!-- The shelves that this browser has a key to, beside the one in use. Most often there is none. -->
<script lang="ts">
  import { hasSecureShelf } from '../secure/luggage';
  import { bringShelfBack, mergeShelf } from './account';
  import { adopt, type Held, isEmpty, maySend, others, tryOthers } from './keys';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import SecureStep from './SecureStep.svelte';
  import { Task } from './task.svelte';

  interface Offer {
    words: string;
    button?: [label: string, act: () => void];
  }

  /** They are looked for again whenever `loaded` changes. */
  const { loaded, changed }: { loaded: unknown; changed: () => void } = $props();

  const task = new Task();
  let offers: Offer[] = $state.raw([]);
  let leaving = $state(false);

  async function find(): Promise<Offer[]> {
    const found = (await tryOthers()).flatMap(([held, { value, trouble }]): Offer[] => {
      if (value?.name)
        return [
          { words: t.alsoNamed(value.name), button: [t.openIt, () => open({ ...held, name: value.name })] },
        ];
      if (value && !isEmpty(value))
        return [
          { words: t.alsoUnnamed, button: [t.mergeIt, () => void task.run(() => mergeShelf(held), changed)] },
        ];
      if (trouble?.code !== 'shelf' || trouble.refusal.code !== 'shelf_in_bin') return [];
      if (trouble.refusal.by_operator) return [{ words: t.removedShelf }];
      return [
        {
          words: t.binnedShelf,
          button: [t.bringBack, () => void task.run(() => bringShelfBack(held), changed)],
        },
      ];
    });
    const isElsewhere = !isSecureContext && (hasSecureShelf() || !others().every(maySend));
    return isElsewhere
      ? [{ words: t.onSecurePage, button: [t.goThere, () => (leaving = true)] }, ...found]
      : found;
  }

  function open(held: Held): void {
    void adopt(held).then(changed);
  }

  $effect(() => {
    let isLatest = true;
    if (loaded) void find().then((found) => isLatest && (offers = found));
    return () => (isLatest = false);
  });
</script>

{#each offers as { words, button }, at (at)}
  <div class="panel wrapping">
    <p>{words}</p>
    {#if button}<button class="button primary" aria-busy={task.busy} onclick={button[1]}>
        {button[0]}
      </button>{/if}
  </div>
{/each}
<Outcome {task} />
{#if leaving}<SecureStep purpose="shelf" onclose={() => (leaving = false)} />{/if}

<style>
  p {
    flex: 1 1 16rem;
  }
</style>
