<script lang="ts">
  import { STEADY_SAMPLE } from './figures';
  import { t } from './messages';

  const { stories, utterances, words }: { stories?: number; utterances: number; words: number } = $props();

  const isSmall = $derived(utterances < STEADY_SAMPLE);
  const size = $derived(
    [stories === undefined ? '' : `${t.stories(stories)}, `, t.size(utterances, words)].join(''),
  );
</script>

<p class={{ caution: isSmall }}>{t.sample(size)} {isSmall ? t.tooSmall : ''}</p>
