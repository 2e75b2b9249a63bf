<!-- One name or a whole class. Only what the preview shows is sent: surnames stay in this page. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t as game } from '../../builder-kit/messages';
  import Choices from '../../builder-kit/Choices.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import type { Answer } from '../../net/api';
  import type { FollowChild, FollowGroup, FollowView, NewChildren } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { follow } from '../api';
  import { monthAndYear } from '../dates';
  import { useFollowUp } from '../follow-up.svelte';
  import { t } from '../messages';
  import { type Keep, readClassList } from './class-list';

  const { view, onclose }: { view: FollowView; onclose: () => void } = $props();

  const KEEPS: Keep[] = ['auto', 'first', 'last', 'whole'];
  const MOST_AT_ONCE = 64;
  /** Far more than a class, whatever columns come with it. */
  const LONGEST = { lines: 300, characters: 50_000 };
  const [followUp, task] = [useFollowUp(), new Task()];
  let pasted = $state('');
  let keep: Keep = $state('auto');
  let children: FollowChild[] = $state([]);
  /** A group's id, `new`, or nothing for no group. */
  let group = $state(untrack(() => (view.groups.length > 0 ? '' : 'new')));
  let title = $state('');
  const isTooLong = $derived(
    pasted.length > LONGEST.characters || pasted.split(/[\r\n]+/).length > LONGEST.lines,
  );
  const list = $derived(isTooLong ? '' : pasted);
  const hasLongNames = $derived(readClassList(list, 'whole').some(({ name }) => name.includes(' ')));
  const isKnown = (name: string): boolean =>
    view.children.some((child) => child.name.localeCompare(name, 'fr', { sensitivity: 'base' }) === 0);

  function read(): void {
    const uses = (picture: string): number =>
      view.children.filter((child) => child.picture === picture).length;
    const pictures = [...view.pictures].sort((a, b) => uses(a) - uses(b));
    children = readClassList(list, keep).map((child, index) => ({
      ...child,
      picture: pictures[index % pictures.length] ?? '',
    }));
  }

  async function add(): Promise<Answer<unknown>> {
    if (group === 'new') {
      const made: FollowGroup = { title: title.trim() || t.myGroup, children: [], lesson: null };
      const { value, trouble } = await follow<string>('POST', 'groups', made);
      if (trouble) return { trouble };
      // If the children are refused, the next try fills this group and makes no other.
      await followUp.load();
      group = value;
    }
    return followUp.change('POST', 'children', { children, group: group || undefined } satisfies NewChildren);
  }
</script>

<Sheet title={t.addChildren} {onclose}>
  <label class="labelled">
    {t.classList}
    <textarea
      rows="4"
      data-start
      spellcheck="false"
      autocomplete="off"
      placeholder={t.classListExample}
      bind:value={() => pasted, (text) => ((pasted = text), read())}></textarea>
    <small>{t.classListHow}</small>
  </label>
  {#if hasLongNames}
    <Choices
      legend={t.keepWhat}
      options={KEEPS.map((option) => [option, t.keeps[option]])}
      value={keep}
      onchange={(option) => ((keep = option), read())}
    />
  {/if}
  {#if isTooLong || children.length > MOST_AT_ONCE}
    <p class="alert" role="alert">{t.tooManyAtOnce(MOST_AT_ONCE)}</p>
  {:else if children.length > 0}
    <ul class="stack">
      {#each children as child, index (child)}
        <li>
          <Picture name={child.picture} size={40} />
          <div>
            <input
              type="text"
              bind:value={child.name}
              aria-label={t.pseudonymOf(index + 1)}
              autocomplete="off"
            />
            {#if child.born}<span class="hint">{monthAndYear(child.born)}</span>{/if}
            {#if isKnown(child.name)}<b class="trouble">{t.alreadyThere}</b>{/if}
          </div>
          <button
            class="pill round"
            aria-label={game.remove(child.name)}
            onclick={() => children.splice(index, 1)}
          >
            <Mark name="no" size={18} />
          </button>
        </li>
      {/each}
    </ul>
    <label class="labelled">
      {t.inGroup}
      <select bind:value={group}>
        <option value="">{t.noGroup}</option>
        {#each view.groups as { id, value } (id)}<option value={id}>{value.title}</option>{/each}
        <option value="new">{t.aNewGroup}</option>
      </select>
    </label>
    {#if group === 'new'}
      <label class="labelled">
        {t.groupName}<input type="text" bind:value={title} placeholder={t.myGroup} autocomplete="off" />
      </label>
    {/if}
    <Outcome {task} />
    <button class="pill go" aria-busy={task.busy} onclick={() => task.run(add, onclose)}>
      {t.addThem(children.length)}
    </button>
  {:else if pasted.trim()}
    <p role="status">{t.noNameFound}</p>
  {/if}
</Sheet>

<style>
  ul {
    gap: 6px;
  }
  li,
  div {
    display: flex;
    gap: 0 10px;
    align-items: center;
  }
  div {
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
  }
  input {
    flex: 1 1 8rem;
  }
  .go {
    position: sticky;
    bottom: 10px;
  }
  label input {
    flex: none;
  }
</style>
