<!-- A question about the model, answered by pointing. Its choices are read out in their order. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { STEP_LOOKS } from '../../builder-kit/lesson';
  import type { LessonModel, LessonQuestion, LessonView } from '../../protocol';
  import { sound } from '../../ui/sound.svelte';
  import { FANFARE } from '../chimes';
  import Banner from '../parts/Banner.svelte';
  import Speak from '../parts/Speak.svelte';
  import { usePlay } from '../play.svelte';
  import type { Told } from '../spoken';
  import { t } from './messages';
  import { spoken } from './spoken';
  import { asking, encouragement, quoted } from './telling';
  import Tile from './Tile.svelte';
  import Tiles from './Tiles.svelte';
  import Ways from './Ways.svelte';

  const { view, model, question }: { view: LessonView; model: LessonModel; question: LessonQuestion } =
    $props();

  const play = usePlay();
  const { at, turn, missed, shown } = $derived(view.exercise);
  const player = $derived(turn === null ? undefined : play.player(turn));
  const answered = $derived(!player);
  const told = $derived.by((): Told => {
    const labels = question.choices.map(({ label }) => quoted(model, label));
    if (!player) return { text: spoken.right, speech: [spoken.right, labels[shown ?? -1] ?? ''] };
    const { text, speech } = asking(player, 'answer');
    const asked = quoted(model, question.text);
    return { text, speech: missed.length ? asked : [speech, asked, labels] };
  });
  const lookOf = (choice: number): 'right' | 'glowing' | 'missed' | 'plain' =>
    choice === shown
      ? answered
        ? 'right'
        : 'glowing'
      : answered || missed.includes(choice)
        ? 'missed'
        : 'plain';

  $effect(() => {
    if (answered) untrack(() => sound.play(FANFARE.slice(0, 4), 0.1));
  });
</script>

<Banner
  aloud={turn === null ? play.leads : play.plays(turn)}
  picture={player?.animal ?? 'glowing-star'}
  {...told}
  aside={encouragement(view.exercise) ?? { text: t.question(at + 1, model.questions), speech: '' }}
>
  <Ways />
</Banner>

<main class="lesson" style:--rows="auto minmax(0, 1fr)">
  {#key at}
    <h2 class="leaf" lang={model.lang} style:border-color={STEP_LOOKS.questions.colour}>{question.text}</h2>
    <Tiles count={question.choices.length} ratio={1.26} label={t.answers}>
      {#each question.choices as { label, picture }, choice (choice)}
        {const offer = $derived(play.lessonOffers('pick').find((offer) => offer.choice === choice))}
        <li>
          <Tile {picture} {label} look={lookOf(choice)} onclick={offer && (() => play.learn(offer))} />
          <span class="speak" data-unscanned><Speak text={label} speech={quoted(model, label)} /></span>
        </li>
      {/each}
    </Tiles>
  {/key}
</main>

<style>
  h2.leaf {
    justify-self: center;
    padding: 0.35em 0.9em;
    border: 3px solid;
    font-size: clamp(1.3rem, 3.4vw, 3.8rem);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
    animation: fabrique-pop 0.4s;
  }
  .speak {
    position: absolute;
    top: -10px;
    right: -8px;
  }
</style>
