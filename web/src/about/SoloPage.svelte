<script lang="ts">
  import Frame from './Frame.svelte';
  import Challenges from '../home/Challenges.svelte';
  import { t } from '../tellers/goals';
</script>

<Frame title={t.title}><Challenges /></Frame>
