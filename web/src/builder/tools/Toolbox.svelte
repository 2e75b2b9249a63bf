<script lang="ts">
  import { toggled } from '../../lists';
  import { HAS_SERVER } from '../../net/host';
  import type { BuilderAction } from '../../protocol';
  import DeleteTable from '../../table/DeleteTable.svelte';
  import ObserveButton from './ObserveButton.svelte';
  import { classPath, FOLLOW } from '../../route.svelte';
  import { sound } from '../../ui/sound.svelte';
  import { t } from '../messages';
  import Careful from '../../builder-kit/Careful.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import Switch from '../../builder-kit/Switch.svelte';
  import Ways from '../parts/Ways.svelte';
  import { usePlay } from '../play.svelte';
  import RealDie from '../table/RealDie.svelte';
  import { voice } from '../voice.svelte';
  import AllowSwitch from '../studio/AllowSwitch.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Latecomer from './Latecomer.svelte';
  import Devices from './Devices.svelte';
  import PromptChoice from '../../builder-kit/PromptChoice.svelte';

  const play = usePlay();
  const phase = $derived(play.game?.phase);
  const best = $derived(phase?.type === 'gallery' ? phase.best : []);
  const rollers = $derived([...new Set(play.offers('enter_roll').map((offer) => offer.seat))]);
  const stories = $derived(play.offers('name_best').flatMap((offer) => offer.seats));
  const knocked = play.knocking.length > 0;
  let seating = $state(false);
  const close = (): void => void (play.toolsOpen = false);

  function act(action: BuilderAction): void {
    play.actAtOnce(action);
    close();
  }
</script>

{#snippet child(seat: number, onclick: () => void, pressed?: boolean)}
  <button class="pill" aria-pressed={pressed} {onclick}>
    <Picture name={play.player(seat).animal} />{play.player(seat).name}
  </button>
{/snippet}

<Sheet title={play.adult ? t.tools : t.deviceSettings} onclose={close}>
  {#if play.adult}
    {#if play.lesson ?? play.inside?.followed}
      <Lazy load={() => import('../lesson/Tools.svelte')} props={{ onclose: close }} />
    {/if}
    <div class="row">
      <button class="pill" disabled={!play.offers('undo').length} onclick={() => act({ type: 'undo' })}>
        <Mark name="undo" />{t.undo}
      </button>
      {#if phase?.type === 'tell'}
        <button class="pill" onclick={() => act({ type: 'skip_story' })}>
          {t.skip(play.player(phase.seat).name)}
        </button>
      {/if}
      <ObserveButton inTools />
      {#each play.offers('close_vote') as offer (offer.type)}
        <button class="pill" onclick={() => act(offer)}>{t.closeVote}</button>
      {/each}
    </div>
    {#if play.offers('choose_teller').length}
      <fieldset>
        <legend>{t.whoTells}</legend>
        <div class="row">
          {#each play.offers('choose_teller') as offer (offer.seat)}{@render child(offer.seat, () =>
              act(offer),
            )}{/each}
        </div>
      </fieldset>
    {/if}
    {#if stories.length}
      <fieldset>
        <legend>{t.bestTitle}</legend>
        <div class="row">
          {#each stories as seat (seat)}
            {const seats = $derived(toggled(best, seat))}
            {@render child(seat, () => play.actAtOnce({ type: 'name_best', seats }), best.includes(seat))}
          {/each}
          <button class="pill" onclick={() => act({ type: 'open_vote' })}>
            <Picture name="ballot-box-with-ballot" />{t.openVote}
          </button>
        </div>
      </fieldset>
    {/if}
    {#if rollers.length === 1 && rollers[0] !== undefined}<RealDie
        seat={rollers[0]}
        wide
        ondone={close}
      />{/if}
    <PromptChoice value={play.settings.prompts} onchange={(prompts) => play.set({ prompts })} />
    <AllowSwitch />
    {#if play.settings.recording && play.session.welcome?.speech}
      <Lazy load={() => import('../listening/ModelChoice.svelte')} props={{}} />
    {/if}
    <Switch label={t.realDieSwitch} checked={play.realDie} onchange={(real_die) => play.set({ real_die })} />
  {/if}
  {#if play.leads && !play.inside?.lobby}
    <div>
      <button class="pill" onclick={() => (seating = true)}>
        <Mark name="add" size={20} />{t.latecomer}
      </button>
    </div>
  {/if}
  <Switch label={t.announce} checked={voice.announces} onchange={(on) => (voice.announces = on)} />
  <Switch label={t.sounds} checked={!sound.muted} onchange={() => sound.toggle()} />
  <div class="row ways">
    <Ways />
    {#if play.inside?.followed}<a class="link" href={FOLLOW}>{t.followUp}</a>{/if}
    {#if play.adult && play.group}<a class="link" href={classPath(play.session.code)}>
        {t.backToClass}
      </a>{/if}
    {#if play.adult && !play.inside?.lobby}
      <Careful
        label={t.abandon}
        warning={t.abandonSure}
        onconfirm={() => (void play.send({ type: 'abandon' }), close())}
      />
    {/if}
  </div>
  {#if play.adult}<Lazy load={() => import('../pointing/WhoPoints.svelte')} props={{}} />{/if}
  {#if !HAS_SERVER}<div><DeleteTable session={play.session} /></div>{:else if play.adult}
    <details open={knocked}>
      <summary>{t.devices}</summary>
      <div class="stack"><Devices /></div>
    </details>
  {/if}
</Sheet>
{#if seating}<Latecomer onclose={() => (seating = false)} ondone={close} />{/if}

<style>
  .ways {
    gap: 10px 20px;
  }
</style>
