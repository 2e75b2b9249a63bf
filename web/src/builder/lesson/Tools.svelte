<!-- The adult's tools for teaching. A table that only plays has none of them. -->
<script lang="ts">
  import FadingChoice from '../../builder-kit/FadingChoice.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Switch from '../../builder-kit/Switch.svelte';
  import type { LessonAction, Seat, Telling } from '../../protocol';
  import { usePlay } from '../play.svelte';
  import { t } from './messages';

  const { onclose }: { onclose: () => void } = $props();

  const play = usePlay();
  const choices = $derived(play.offers('choose_telling'));
  const boards = $derived(
    play.game?.boards.filter(({ seat }) => choices.some((offer) => offer.seat === seat)) ?? [],
  );
  const choose = (seat: Seat, telling: Telling): void =>
    play.actAtOnce({ type: 'choose_telling', seat, telling });

  /** The host offers a model its ways back, the most helped first. */
  function setModel(seat: Seat, on: boolean): void {
    const offer = choices.find((offer) => offer.seat === seat && (offer.telling.type === 'model') === on);
    if (offer) play.actAtOnce(offer);
  }

  function learn(action: LessonAction): void {
    void play.learn(action);
    onclose();
  }
</script>

{#if play.lesson && (play.game || play.lessonOffers('pass').length)}
  <div class="row">
    {#if play.game}
      <button class="pill" onclick={() => learn({ type: 'go', place: 'path' })}>
        <Picture name="world-map" />{t.path}
      </button>
    {/if}
    {#each play.lessonOffers('pass') as offer (offer.type)}
      <button class="pill" onclick={() => learn(offer)}>{t.pass}</button>
    {/each}
  </div>
{/if}
{#each boards as { seat, telling } (seat)}
  {const { name } = $derived(play.player(seat))}
  <Switch
    label={play.game?.phase.type === 'tell' ? t.tellModel : t.isModel(name)}
    hint={t.modelHint}
    checked={telling.type === 'model'}
    onchange={(on) => setModel(seat, on)}
  />
  {#if telling.type === 'retelling'}
    <FadingChoice
      legend={t.helpFor(name)}
      value={telling.fading}
      onchange={(fading) => choose(seat, { type: 'retelling', fading })}
    />
  {/if}
{/each}
{#if play.lesson && !play.game && play.lessonOffers('fade').length}
  <FadingChoice value={play.lesson.view.fading} onchange={(fading) => play.learn({ type: 'fade', fading })} />
{/if}
