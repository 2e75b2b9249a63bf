<script lang="ts">
  import { locale } from '../i18n/locale.svelte';
  import { common } from '../i18n/messages';
  import type { Face } from '../ui/art';
  import CardFan from '../ui/CardFan.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { Slide } from '../ui/slide.svelte';
  import type { Faces } from './api';
  import Closer from './Closer.svelte';
  import Endings from './Endings.svelte';
  import { after, takenBack, type Hand, type Move } from './hand';
  import HeldUp from './HeldUp.svelte';
  import Menu from './Menu.svelte';
  import { t } from './messages';
  import type { Phone } from './phone.svelte';
  import Reminder from './Reminder.svelte';
  import Screen from './Screen.svelte';
  import Stacks from './Stacks.svelte';

  interface Props {
    phone: Phone;
    hand: Hand;
    faces: Faces;
    redeal: () => void;
  }

  const { phone, hand, faces, redeal }: Props = $props();

  let open: 'endings' | 'rules' | 'menu' | 'played' | { card: number } | undefined = $state.raw();
  const piles = $derived(hand.piles);
  const last = $derived(hand.past.at(-1)?.move);
  const drawn = $derived(last?.type === 'draw' ? piles.hand.slice(-1) : []);
  const news = $derived.by(() => {
    // Two friends who scanned the same code can tell by its number.
    if (!last) return hand.place > 0 ? `${t.fromCode(hand.place)} ${t.firstHint}` : t.firstHint;
    const card = 'card' in last ? last.card : drawn[0];
    return t.done[last.type](card === undefined ? '' : face(card).label[locale.lang]);
  });

  const slide = new Slide<Move>({
    turn: () => 0,
    offer: (card) => ({ type: 'play', card }),
    play: make,
    tap: (card) => (open = { card }),
  });

  /** Only a return to an earlier release can leave a phone with a card that the deck lacks. */
  function face(card: number): Face {
    return faces[card] ?? { kind: 'aspect', label: { fr: '?', en: '?' }, interrupt: false, picture: null };
  }

  function make(move: Move): void {
    phone.change((hand) => after(hand, move));
    open = move.type === 'play' ? 'played' : move.type === 'change_ending' ? 'endings' : undefined;
  }

  function takeBack(): void {
    phone.change(takenBack);
    close();
  }

  function close(): void {
    open = undefined;
  }
</script>

<Screen full>
  <header class="row">
    <button class="button quiet" aria-label={t.menu} onclick={() => (open = 'menu')}>
      <Glyph name="menu" />
    </button>
    <h1>{t.inHand(piles.hand.length)}</h1>
    <button class="button quiet" aria-label={common.rules} onclick={() => (open = 'rules')}>
      <Glyph name="help" />
    </button>
  </header>
  {#if !phone.lasts}<p class="trouble" role="alert">{t.notStored}</p>{/if}
  {#if piles.hand.length > 0}
    <CardFan label={t.hand} cards={piles.hand} {face} glowing={drawn} {slide} verb={() => t.play} />
  {:else}
    <p class="empty">{t.emptyHand}</p>
  {/if}
  <div class="row news">
    <p class="soft" role="status">{news}</p>
    {#if last}<button class="link" onclick={takeBack}>{t.undo}</button>{/if}
  </div>
  <Stacks {piles} {make} showEndings={() => (open = 'endings')} />

  {#if piles.told !== null}
    {const card = $derived(piles.told)}
    <HeldUp card={face(card)} onclose={takeBack}>
      <button class="button" onclick={takeBack}>{t.takeBack}</button>
      <button class="button" onclick={() => make({ type: 'change_ending', card })}>{t.refused}</button>
      <button class="button primary" onclick={redeal}>{t.newDeal}</button>
    </HeldUp>
  {:else if open === 'played' && last?.type === 'play'}
    <HeldUp card={face(last.card)} onclose={close}>
      <button class="button" onclick={takeBack}>{t.takeBack}</button>
      <button class="button primary" onclick={close}>{t.putDown}</button>
    </HeldUp>
  {:else if typeof open === 'object'}
    <Closer card={open.card} face={face(open.card)} {make} onclose={close} />
  {:else if open === 'endings'}
    <Endings {piles} {face} {make} changed={last?.type === 'change_ending'} onclose={close} />
  {:else if open === 'rules'}
    <Dialog title={t.reminderTitle} onclose={close}><Reminder /></Dialog>
  {:else if open === 'menu'}
    <Menu {phone} {redeal} onclose={close} />
  {/if}
</Screen>

<style>
  h1 {
    flex: 1;
    font-size: 1.25rem;
  }

  .empty {
    display: grid;
    flex: 1;
    place-items: center;
    padding: 0 1.5rem;
    color: var(--accent);
    font-size: 1.3rem;
  }

  .news {
    justify-content: center;
    min-height: var(--target);
    padding-inline: 0.5rem;
    line-height: 1.1;
  }

  .link {
    flex: none;
  }
</style>
