<!-- Among the adult's tools, and closed until it is wanted. -->
<script lang="ts">
  import { t } from '../../builder-kit/pointing/messages';
  import PointingChoice from '../../builder-kit/pointing/PointingChoice.svelte';
  import type { BuilderPointing, Seat } from '../../protocol';
  import { rememberSetup } from '../lobby/remembered';
  import { usePlay } from '../play.svelte';

  const play = usePlay();

  async function set(seat: Seat, pointing: BuilderPointing | null): Promise<void> {
    if (await play.send({ type: 'set_pointing', seat, pointing })) rememberSetup(play);
  }
</script>

<details>
  <summary>{t.title}</summary>
  <p class="hint">{t.how}</p>
  {#each play.players as { seat, name } (seat)}
    <PointingChoice label={name} value={play.pointing(seat)} onchange={(pointing) => set(seat, pointing)} />
  {/each}
</details>
