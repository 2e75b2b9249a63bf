<!-- Seats a child in the middle of a game. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { t } from '../messages';
  import { usePlay } from '../play.svelte';

  const { onclose, ondone }: { onclose: () => void; ondone: () => void } = $props();

  const play = usePlay();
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
  <p>{t.latecomerHint}</p>
  <form class="row" onsubmit={add}>
    <input
      bind:value={name}
      type="text"
      aria-label={t.firstName}
      placeholder={t.firstName}
      autocomplete="off"
      autocapitalize="words"
      data-start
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
