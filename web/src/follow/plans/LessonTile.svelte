<script lang="ts">
  import { t as game } from '../../builder-kit/messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import type { Answer } from '../../net/api';
  import type { Lesson, WithId } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { unframedUrl } from '../../ui/art';
  import { lessonPath } from '../paths';
  import { t } from './messages';
  import { saveSheet } from './sheet';

  interface Props {
    lesson: WithId<Lesson>;
    /** In its plan. The adult's own lessons have none. */
    place?: { number: number; picture: string | null; isLast: boolean; adaptable: boolean };
    detail: string;
    start?: () => Promise<Answer<unknown>>;
  }
  const { lesson, place, detail, start }: Props = $props();

  const [starting, printing] = [new Task(), new Task()];
  const { title, aim, rules, teaching } = $derived(lesson.value);
  const icon = $derived(
    teaching.steps.length > 0 ? 'open-book' : rules.mode === 'draft' ? 'game-die' : 'wrapped-gift',
  );
</script>

<li class={{ last: place?.isLast }}>
  <div class="head">
    {#if place}
      <span class="cover">
        <img src={unframedUrl({ kind: 'character', picture: place.picture })} alt="" loading="lazy" />
        <b>{place.number}</b>
      </span>
    {:else}
      <Picture name={icon} size={44} />
    {/if}
    <div>
      {#if place?.isLast}<small>{t.last}</small>{/if}
      <h3>
        {#if place}{title}{:else}<a href={lessonPath(lesson.id)}>{title}</a>{/if}
      </h3>
      <p class="hint">{detail}</p>
    </div>
  </div>
  <p class="aim">{aim}</p>
  <div class="row">
    <button
      class="link"
      aria-label={t.sheetOf(title)}
      aria-busy={printing.busy}
      onclick={() => printing.run(() => saveSheet(lesson.id, title))}
    >
      {t.sheet}
    </button>
    {#if place?.adaptable}<a class="link" href={lessonPath(lesson.id)} aria-label={t.adaptIt(title)}>
        {t.adapt}
      </a>{/if}
    {#if start}
      <button
        class="pill green"
        aria-label={t.startIt(title)}
        aria-busy={starting.busy}
        onclick={() => starting.run(start)}
      >
        {t.start}
      </button>
    {/if}
  </div>
  {#if starting.trouble?.code === 'builder_setup'}
    <p class="alert" role="alert">{game.obstacle(starting.trouble.error)}</p>
  {:else}
    <Outcome task={{ trouble: starting.trouble ?? printing.trouble }} />
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 12px 12px 14px;
    border-radius: 20px;
    background: var(--sand);
    overflow-wrap: anywhere;
  }
  .last {
    box-shadow: inset 0 0 0 3px var(--honey);
  }
  .head {
    display: flex;
    gap: 12px;
    align-items: center;
  }
  .cover {
    position: relative;
    flex: none;
  }
  img {
    display: block;
    width: 96px;
    height: 96px;
    border: 3px solid #fff;
    border-radius: 16px;
    object-fit: cover;
  }
  .cover b {
    display: grid;
    position: absolute;
    top: -6px;
    left: -6px;
    place-content: center;
    width: 30px;
    height: 30px;
    border-radius: 50%;
    color: #fff;
    background: var(--pen);
  }
  h3 {
    font-size: 1.15rem;
    line-height: 1.15;
  }
  h3 a {
    display: inline-flex;
    align-items: center;
    min-width: 44px;
    min-height: 44px;
    margin-block: -8px;
    color: var(--accent);
  }
  small {
    font-weight: 700;
  }
  .aim {
    flex: 1;
    font-size: 0.95rem;
  }
  .row {
    gap: 4px 16px;
  }
  .link {
    min-width: 44px;
  }
  .green {
    margin-left: auto;
  }
</style>
