<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import type { FollowView } from '../../protocol';
  import { unframedUrl } from '../../ui/art';
  import { t as words } from '../messages';
  import { modelPath, NEW } from '../paths';
  import { t } from './messages';

  const { models }: { models: FollowView['models'] } = $props();
</script>

<section class="leaf stack" aria-labelledby="models">
  <div class="row spread">
    <h2 id="models">{words.ownModels}</h2>
    <a class="pill" href={modelPath(NEW)}><Mark name="add" size={20} />{t.write}</a>
  </div>
  {#if models.length === 0}
    <p>{t.how}</p>
  {:else}
    <ul>
      {#each models as { id, title, picture } (id)}
        <li>
          <a href={modelPath(id)}><img src={unframedUrl({ kind: 'character', picture })} alt="" />{title}</a>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 10px;
  }
  li a {
    display: flex;
    gap: 12px;
    align-items: center;
    height: 100%;
    padding: 8px;
    border-radius: 18px;
    color: inherit;
    font-size: 1.15rem;
    font-weight: 700;
    text-decoration: none;
    background: var(--sand);
    overflow-wrap: anywhere;
  }
  li a:hover {
    background: var(--lit);
  }
  img {
    flex: none;
    width: 56px;
    height: 56px;
    border-radius: 12px;
    object-fit: cover;
  }
</style>
