<!-- The ready-made lessons, which need nothing. Then what the follow-up is, and the passphrase that it needs. -->
<script lang="ts">
  import Picture from '../builder-kit/Picture.svelte';
  import { current } from '../shelf/keys';
  import Safety from '../shelf/Safety.svelte';
  import { useFollowUp } from './follow-up.svelte';
  import { t } from './messages';
  import { PRIVACY } from './paths';
  import Lessons from './plans/Lessons.svelte';

  const PICTURES = ['school', 'memo', 'chart-increasing'];
  const followUp = useFollowUp();
</script>

<h1>{t.lessonsAndFollowUp}</h1>
{#if !followUp.lost}<Lessons />{/if}
<section class="leaf stack narrow">
  <h2>{t.title}</h2>
  {#if !followUp.lost}
    <p>{t.pitch}</p>
    <ul class="stack">
      {#each PICTURES as name, index (name)}<li><Picture {name} size={44} />{t.promises[index]}</li>{/each}
    </ul>
  {/if}
  <Safety
    shelf={undefined}
    lost={followUp.lost}
    holdsSomething={current() !== null}
    changed={() => followUp.load()}
    heading={t.firstStep}
    why={t.whyPassphrase}
  />
  <a class="link" href={PRIVACY}>{t.privacy}</a>
</section>
{#if followUp.lost}<Lessons />{/if}

<style>
  li {
    display: flex;
    gap: 14px;
    align-items: center;
  }
</style>
