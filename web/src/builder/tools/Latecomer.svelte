<!-- Seats a child once the table is under way. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { useFollowUp } from '../follow-up';
  import { t } from '../messages';
  import { usePlay } from '../play.svelte';

  const { onclose, ondone }: { onclose: () => void; ondone: () => void } = $props();

  const play = usePlay();
  const { latecomers } = useFollowUp();
  const isFollowed = $derived(!!play.inside?.followed);
  let name = $state('');
  let busy = $state(false);

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    if (await play.send({ type: 'add_child', name, animal: null })) ondone();
    busy = false;
  }
</script>

<Sheet title={t.latecomer} {onclose}>
  {#if !play.inside?.lobby}<p>{t.latecomerHint}</p>{/if}
  {#if isFollowed}
    {@render latecomers(ondone)}
    <h3>{t.notFollowed}</h3>
  {/if}
  <form class="row" onsubmit={add}>
    <input
      bind:value={name}
      type="text"
      aria-label={t.firstName}
      placeholder={t.firstName}
      autocomplete="off"
      autocapitalize="words"
      data-start={isFollowed ? undefined : ''}
    />
    <button class="pill round green" aria-label={t.add} aria-busy={busy}><Mark name="add" /></button>
  </form>
</Sheet>

<style>
  input {
    flex: 1;
    width: 0;
  }
</style>
