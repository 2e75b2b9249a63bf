<script lang="ts">
  import Switch from '../../builder-kit/Switch.svelte';
  import { usePlay } from '../play.svelte';
  import { t } from './messages';

  const play = usePlay();
</script>

{#if play.session.welcome?.voices}
  <Switch
    label={t.allow}
    hint={t.allowHint}
    checked={play.settings.recording}
    onchange={(recording) => play.set({ recording })}
  />
{/if}
