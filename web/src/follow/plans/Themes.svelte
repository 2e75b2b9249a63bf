<script lang="ts">
  import { BUILT_IN } from '../../shelf/built-in';
  import { unframedUrl } from '../../ui/art';
  import { t } from './messages';
  import { ready } from './ready.svelte';

  const { value, onchange }: { value: string; onchange: (theme: string) => void } = $props();

  const name = $props.id();
</script>

<div role="radiogroup" aria-label={t.theme}>
  {#each ready.plans as { theme, title } (theme)}
    {const hero = $derived(BUILT_IN[theme]?.cover.at(-1))}
    <label class="pill choice">
      <input type="radio" {name} checked={theme === value} onchange={() => onchange(theme)} />
      {#if hero}<img src={unframedUrl(hero)} alt="" />{/if}
      {title}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px 8px;
  }
  @media (min-width: 720px) {
    div {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
  .pill {
    gap: 8px;
    justify-content: start;
    padding: 5px 8px 5px 5px;
    border-radius: 20px;
    line-height: 1.1;
  }
  img {
    flex: none;
    width: clamp(44px, 6vw, 64px);
    aspect-ratio: 1;
    border-radius: 14px;
    object-fit: cover;
  }
</style>
