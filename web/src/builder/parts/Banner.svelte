<!-- Whose turn it is and what to do, said aloud and to screen readers each time that it changes. -->
<script lang="ts">
  import { type Snippet, onMount, untrack } from 'svelte';
  import ObserveButton from '../tools/ObserveButton.svelte';
  import type { Speech } from '../../narrator/narrator.svelte';
  import { notices } from '../../ui/notices.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { usePlay } from '../play.svelte';
  import { asWritten, type Told } from '../spoken';
  import Tools from '../tools/Tools.svelte';
  import { voice } from '../voice.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Speak from './Speak.svelte';

  interface Props {
    picture: string;
    text: string;
    /** The text as it is said. */
    speech: Speech;
    /** What has just happened, or where the game stands. */
    aside?: Told;
    silent?: boolean;
    /** Off on the devices of those who wait, or a whole class would speak at once. */
    aloud?: boolean;
    /** Keeps the buttons from floating over a page that is being typed on. */
    typing?: boolean;
    /** Off where the page has its own « Oui » and « Non ». */
    answers?: boolean;
    children?: Snippet;
  }
  const {
    picture,
    text,
    speech,
    aside = asWritten(''),
    silent = false,
    aloud = true,
    typing = false,
    answers = true,
    children,
  }: Props = $props();

  const play = usePlay();
  const sentence = $derived(silent ? '' : `${aside.text} ${text}`.trim());
  let heading: HTMLElement | undefined;

  onMount(() => scrollTo({ top: 0 }));
  $effect(() => {
    if (!sentence) return;
    untrack(() => {
      notices.announce(sentence);
      if (aloud) voice.announce([aside.speech, speech]);
      // The control that had the focus has gone with the last step. Focusing lays the page out, as the frame will.
      requestAnimationFrame(() => {
        if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
      });
    });
  });
</script>

<header class={{ typing }}>
  {#key picture}<span class="who"><Picture name={picture} size="100%" /></span>{/key}
  <div class="words">
    {#if aside.text}<p class="hint one-line">{aside.text}</p>{/if}
    <h1 bind:this={heading} tabindex="-1">{text}</h1>
  </div>
  <div class="dock">{@render children?.()}</div>
  <ObserveButton />
  <Speak {text} {speech} />
  <Tools />
</header>
{#if answers && play.pointers.length > 0}
  <div class="answers"><Lazy load={() => import('../pointing/YesNo.svelte')} props={{}} /></div>
{/if}

<style>
  header {
    display: flex;
    position: sticky;
    top: 0;
    z-index: 8;
    flex: none;
    gap: 10px;
    align-items: center;
    min-height: clamp(84px, 10vh, 120px);
    padding: 4px 10px;
    border-radius: 0 0 26px 26px;
    background: var(--page);
    box-shadow: var(--lift);
  }
  .answers {
    display: flex;
    position: sticky;
    top: clamp(92px, 10vh, 120px);
    z-index: 7;
    flex: none;
    gap: 16px;
    align-self: center;
    height: 64px;
    padding-top: 6px;
  }
  .who {
    flex: none;
    width: clamp(48px, min(8vh, 12vw), 96px);
    aspect-ratio: 1;
    animation: fabrique-pop 0.4s;
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: clamp(1.05rem, 2.3vw, 2.7rem);
    line-height: 1.15;
    text-wrap: pretty;
  }
  p {
    font-size: clamp(0.8rem, 1.45vw, 1.5rem);
    line-height: 1.15;
  }
  .dock {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  /* On a phone, under the thumb. */
  @media (max-width: 700px) {
    header {
      gap: 6px;
      min-height: 92px;
    }
    .dock {
      position: fixed;
      inset: auto 10px 12px;
      justify-content: center;
      pointer-events: none;
    }
    .dock > :global(*) {
      pointer-events: auto;
    }
    .typing {
      position: relative;
      flex-wrap: wrap;
      padding-bottom: 10px;
    }
    .typing .dock {
      position: static;
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
