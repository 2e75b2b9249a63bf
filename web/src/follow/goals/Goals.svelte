<!-- A child's goals, each with the latest stories that could show it. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { locale, regional } from '../../i18n/locale.svelte';
  import type { Answer } from '../../net/api';
  import type { ChildGoal, ChildProgress, GoalProgress, StoryMark } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { follow } from '../api';
  import { Fetched } from '../fetched.svelte';
  import { kinds } from '../kinds';
  import Disc from '../observe/Disc.svelte';
  import GoalSheet from './GoalSheet.svelte';
  import { describeAim, t } from './messages';

  const { child, progress }: { child: string; progress: ChildProgress } = $props();

  const MOST = 3;
  const MARKS: StoryMark[] = ['alone', 'helped', 'absent'];
  const task = new Task();
  const path = (): string => `children/${child}/goals?told_in=${progress.told_in}`;
  const goals = new Fetched<GoalProgress[]>(path);
  let adding = $state(false);
  const id = $props.id();

  /** From the goals as they are now, since another device may have changed them. */
  async function change(changed: (goals: ChildGoal[]) => ChildGoal[]): Promise<Answer<unknown>> {
    const now = await follow<GoalProgress[]>('GET', path());
    if (now.trouble) return now;
    const saved = await follow('PUT', path(), changed(now.value.map(({ goal }) => goal)));
    const after = saved.trouble ? saved : await follow<GoalProgress[]>('GET', path());
    if (after.value) goals.value = after.value;
    return after;
  }

  function remove(goal: ChildGoal): void {
    void task.run(() => change((all) => all.filter((one) => JSON.stringify(one) !== JSON.stringify(goal))));
  }
</script>

<section class="leaf stack" aria-labelledby={id}>
  <div class="row spread">
    <h2 {id}>{t.goals}</h2>
    {#if goals.value && goals.value.length < MOST}
      <button class="pill" onclick={() => (adding = true)}><Mark name="add" size={20} />{t.add}</button>
    {/if}
  </div>
  <Outcome task={{ trouble: task.trouble ?? goals.trouble }} />
  {#if goals.value?.length === 0}
    <p class="hint">{t.none}</p>
  {:else if goals.value}
    <ul class="goals">
      {#each goals.value as { goal, tries, reached } (JSON.stringify(goal))}
        <li class={['goal', { reached }]}>
          <div class="row what">
            {#if goal.aim.type === 'part'}<PartPictogram part={goal.aim.part} />
            {:else}<Picture
                name={goal.aim.type === 'parts' ? 'puzzle-piece' : 'speech-balloon'}
                size={40}
              />{/if}
            <p><b>{describeAim(goal.aim)}</b> <span class="hint">{kinds.many[goal.kind]}</span></p>
          </div>
          <ol>
            {#each tries as { at, mark, value }, place (place)}
              <li>
                <Disc {mark} /><span class="unseen">{t.tries[mark]}</span>
                {#if value !== null}<b>
                    {value.toLocaleString(locale.lang, { maximumFractionDigits: 1 })}
                  </b>{/if}
                <small>
                  {new Date(at).toLocaleDateString(regional(), { day: 'numeric', month: 'short' })}
                </small>
              </li>
            {/each}
          </ol>
          <div class="row spread">
            <b class="row standing">
              {#if reached}<Picture name="star" size={26} />{/if}
              {reached ? t.reached : tries.length > 0 ? t.underWay : t.unseen}
            </b>
            <button class="link" aria-label={t.removeIt(describeAim(goal.aim))} onclick={() => remove(goal)}>
              {t.remove}
            </button>
          </div>
        </li>
      {/each}
    </ul>
    <p class="row hint legend">
      {#each MARKS as mark (mark)}<span><Disc {mark} /> {t.tries[mark]}</span>{/each}
      <span>{t.rule}</span>
    </p>
  {/if}
</section>
{#if adding}
  <GoalSheet
    kind={progress.kind}
    save={(goal) => change((all) => [...all, goal])}
    onclose={() => (adding = false)}
  />
{/if}

<style>
  .goals {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 12px;
  }
  .goal {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 8px;
    padding: 12px 12px 2px;
    border: 2px solid var(--edge);
    border-radius: 16px;
    background: #fff;
  }
  .reached {
    border-color: var(--place);
    background: #f0faee;
  }
  .what {
    flex-wrap: nowrap;
    overflow-wrap: anywhere;
  }
  .what b {
    display: block;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
  }
  ol li {
    display: grid;
    align-content: start;
    justify-items: center;
    font-size: 0.9rem;
    text-align: center;
  }
  .standing {
    gap: 6px;
  }
  .legend {
    gap: 4px 16px;
  }
</style>
