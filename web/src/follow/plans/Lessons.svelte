<!-- The ready-made plans and the adult's own lessons, each one tap from its table. With no `view`, nobody is followed. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import { t as game } from '../../builder-kit/messages';
  import { common } from '../../i18n/messages';
  import type { Answer } from '../../net/api';
  import type { FollowView, Lesson, WithId } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { recall, remember } from '../../storage';
  import { playsAsClass, whoIsHere } from '../children/class';
  import ClassSheet from '../children/ClassSheet.svelte';
  import { useFollowUp } from '../follow-up.svelte';
  import { t as words } from '../messages';
  import { lessonPath, NEW } from '../paths';
  import { startGame } from '../start';
  import LessonTile from './LessonTile.svelte';
  import { t } from './messages';
  import { ready, startUnfollowed } from './ready.svelte';
  import Themes from './Themes.svelte';

  const { view }: { view?: FollowView } = $props();

  const NOBODY = 'nobody';
  const followUp = useFollowUp();
  let wanted = $state(recall('follow.players', ''));
  let theme: string | undefined = $state();
  /** The lesson for which the tablets are being asked. */
  let forClass: WithId<Lesson> | undefined = $state();

  const ids = $derived(
    [...(view?.groups ?? []), ...(view?.children ?? []), { id: NOBODY }].map(({ id }) => id),
  );
  const players = $derived(ids.includes(wanted) ? wanted : (ids[0] ?? NOBODY));
  const group = $derived(view?.groups.find(({ id }) => id === players));
  const last = $derived(
    group ? group.value.lesson : players === NOBODY ? recall('follow.tried', null) : null,
  );
  const plan = $derived(
    ready.plans.find((one) => (theme ? one.theme === theme : one.lessons.some(({ id }) => id === last))) ??
      ready.plans[0],
  );

  async function start(lesson: WithId<Lesson>): Promise<Answer<unknown>> {
    if (players === NOBODY) {
      remember('follow.tried', lesson.id);
      return startUnfollowed(lesson.id);
    }
    if (!group) return startGame([players], lesson.id);
    const chosen = await followUp.change('PUT', `groups/${group.id}`, { ...group.value, lesson: lesson.id });
    // A shelf that is too full to remember the choice can still play.
    if (chosen.trouble?.code === 'unreachable' || !group) return chosen;
    if (!playsAsClass(group)) return startGame(whoIsHere(group), lesson.id);
    forClass = lesson;
    return { value: null };
  }
</script>

<section class="leaf stack" aria-labelledby="lessons">
  <div class="row spread">
    <h2 id="lessons">{words.lessons}</h2>
    {#if view}<a class="pill" href={lessonPath(NEW)}><Mark name="add" size={20} />{words.newLesson}</a>{/if}
  </div>
  {#if view && ids.length > 1}
    <label class="labelled whom">
      {t.forWhom}
      <select bind:value={() => players, (id) => remember('follow.players', (wanted = id))}>
        {#each view.groups as { id, value } (id)}<option value={id}>{value.title}</option>{/each}
        {#each view.children as { id, name } (id)}<option value={id}>{name}</option>{/each}
        <option value={NOBODY}>{t.unfollowed}</option>
      </select>
      {#if players === NOBODY}<small>{t.notFiled}</small>{/if}
    </label>
  {/if}
  {#if view?.lessons.length}
    <ul aria-label={t.own}>
      {#each view.lessons as lesson (lesson.id)}
        <LessonTile
          {lesson}
          detail={[game.modes[lesson.value.rules.mode][0], lesson.value.targets.join(', ')]
            .filter(Boolean)
            .join(' · ')}
          start={players === NOBODY ? undefined : () => start(lesson)}
        />
      {/each}
    </ul>
  {/if}
  <p>{t.how}</p>
  {#if plan}
    <Themes value={plan.theme} onchange={(chosen) => (theme = chosen)} />
    <p class="hint">{plan.summary}</p>
    <ol aria-label={plan.title}>
      {#each plan.lessons as lesson, index (lesson.id)}
        <LessonTile
          {lesson}
          place={{
            number: index + 1,
            picture: lesson.picture,
            isLast: lesson.id === last,
            adaptable: !!view,
          }}
          detail={t.about(lesson.story, lesson.level, lesson.minutes)}
          start={() => start(lesson)}
        />
      {/each}
    </ol>
  {:else if ready.trouble}
    <Outcome task={ready} />
    <div class="row"><button class="pill" onclick={() => ready.load()}>{common.retry}</button></div>
  {:else}
    <p class="hint" role="status">{common.loading}</p>
  {/if}
</section>
{#if group && forClass}
  <ClassSheet
    {group}
    lesson={forClass.id}
    rules={forClass.value.rules}
    onclose={() => (forClass = undefined)}
  />
{/if}

<style>
  ul,
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
    gap: 12px;
  }
  .whom {
    max-width: 26rem;
  }
</style>
