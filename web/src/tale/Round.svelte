<!-- One game from the deal to the end, and what its news looks, sounds and feels like. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { TaleNews } from '../protocol';
  import { keep } from '../tellers/progress';
  import { notices } from '../ui/notices.svelte';
  import { signal } from './cues';
  import Finale from './Finale.svelte';
  import type { Game } from './game';
  import { narrate } from './narrate';
  import Flash from './play/Flash.svelte';
  import Phone from './play/Phone.svelte';
  import CurtainCall from './screen/CurtainCall.svelte';
  import TableScreen from './screen/TableScreen.svelte';
  import Desk from './typed/Desk.svelte';
  import { readAloud } from './typed/reader';
  import Narration from './young/Narration.svelte';

  const { game, screen }: { game: Game; screen: boolean } = $props();

  /** It hides the page of a typed tale, on which the words go on at once. */
  const flashLasts = $derived(game.typed ? 800 : 1500);

  let latest: TaleNews[] = $state.raw([]);
  let interrupt: Extract<TaleNews, { type: 'interrupted' }> | undefined = $state.raw();
  const caption = $derived(narrate(game, latest));

  // First, so that the words that were cut off are read before the news of the interrupt.
  onMount(() => (game.typed ? readAloud(() => game) : undefined));

  onMount(() =>
    game.onNews((all) => {
      const news = all.flatMap((item) => ('tale' in item ? [item.tale] : []));
      const words = narrate(game, news);
      if (words) {
        latest = news;
        // A move that is taken back must be seen, whatever question comes back with it.
        if (news.some(({ type }) => type === 'undone' || type === 'name_alone')) notices.tell(words);
        else notices.announce(words);
      }
      interrupt = news.find((item) => item.type === 'interrupted') ?? interrupt;
      for (const item of news) signal(game, item, screen);
    }),
  );

  $effect(() => {
    if (game.goal && game.hands.length > 0) keep(game.goal);
  });

  $effect(() => {
    if (!interrupt) return;
    const timer = setTimeout(() => (interrupt = undefined), flashLasts);
    return () => clearTimeout(timer);
  });
</script>

{#if screen && game.over}
  <CurtainCall {game} />
{:else if screen}
  <TableScreen {game} {caption} {interrupt} {flashLasts} />
{:else if game.over}
  <Finale {game} />
{:else if game.typed}
  <Desk {game} {caption} />
{:else}
  <Phone {game} {caption} />
{/if}
{#each game.typed ? [] : game.hands.filter(({ seat }) => game.isYoung(seat)) as hand (hand.seat)}
  <Narration {game} {hand} />
{/each}
{#if interrupt && !screen}
  {#key interrupt}<Flash {game} {interrupt} lasts={flashLasts} />{/key}
{/if}
