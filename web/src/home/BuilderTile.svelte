<script lang="ts">
  import { CLASSES, FOLLOW } from '../route.svelte';
  import { recall } from '../storage';
  import { unframedUrl } from '../ui/art';
  import { BUILDER_SAMPLES } from '../ui/samples';
  import { t } from './messages';

  const PICTURES = [BUILDER_SAMPLES.forest, BUILDER_SAMPLES.dragon, BUILDER_SAMPLES.ladder];
  const hasClass = recall('class.used', false) || recall('builder.class', null) !== null;
</script>

<section class="panel stack game">
  <h2>{t.builder}</h2>
  <p class="soft">{t.builderPitch}</p>
  <div class="row pictures">
    {#each PICTURES as card (card.kind)}<img
        src={unframedUrl(card)}
        alt=""
        width="72"
        height="72"
        loading="lazy"
      />{/each}
  </div>
  <div class="row">
    <a class="button primary" href="#/fabrique">{t.playWithChildren}</a>
    {#if recall('follow.used', false)}<a class="link" href={FOLLOW}>{t.followUp}</a>{/if}
    {#if hasClass}<a class="link" href={CLASSES}>{t.myClass}</a>{/if}
  </div>
</section>

<style>
  .pictures {
    flex: 1;
    justify-content: center;
  }

  .link {
    flex: 0 1 5rem;
    line-height: 1.1;
    text-align: center;
  }

  img {
    border: 3px solid #fffaf0;
    border-radius: 0.8rem;
    rotate: -5deg;
  }

  img:nth-child(even) {
    rotate: 4deg;
  }

  @media (max-width: 40rem) and (max-height: 60rem) {
    .pictures {
      display: none;
    }
  }
</style>
