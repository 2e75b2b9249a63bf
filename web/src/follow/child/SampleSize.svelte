<script lang="ts">
  import { type Size, STEADY_SAMPLE } from './figures';
  import { t } from './messages';

  const { stories, size }: { stories?: number; size: Size } = $props();

  const isSmall = $derived(size.utterances < STEADY_SAMPLE);
  const isGuessed = $derived(size.guessed_cuts > 0);
  const told = $derived(stories === undefined ? '' : `${t.stories(stories)}, `);
</script>

<p class={{ caution: isSmall || isGuessed }}>
  {t.sample(told + t.size(size))}
  {isSmall ? t.tooSmall : ''}
  {isGuessed ? t.estimated : ''}
</p>
