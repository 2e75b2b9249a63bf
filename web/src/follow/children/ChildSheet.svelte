<script lang="ts">
  import { untrack } from 'svelte';
  import { t as game } from '../../builder-kit/messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import { t as pointed } from '../../builder-kit/pointing/messages';
  import PointingChoice from '../../builder-kit/pointing/PointingChoice.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import type { FollowChild, ListedChild } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { monthName } from '../dates';
  import { useFollowUp } from '../follow-up.svelte';
  import { t } from '../messages';

  const { child, pictures, onclose }: { child: ListedChild; pictures: string[]; onclose: () => void } =
    $props();

  const [followUp, task] = [useFollowUp(), new Task()];
  const typed = $state(
    untrack(() => ({
      name: child.name,
      picture: child.picture,
      month: child.born?.month ?? '',
      year: child.born?.year ?? '',
      pointing: child.pointing,
    })),
  );
  const thisYear = new Date().getFullYear();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { name, picture, month, year, pointing } = typed;
    const born = month && year ? { month: Number(month), year: Number(year) } : null;
    const changed: FollowChild = { name, picture, born, pointing };
    void task.run(() => followUp.change('PUT', `children/${child.id}`, changed), onclose);
  }
</script>

<Sheet title={t.edit(child.name)} {onclose}>
  <form class="stack" onsubmit={submit}>
    <label class="labelled">
      {t.pseudonym}<input type="text" bind:value={typed.name} autocomplete="off" />
    </label>
    <fieldset>
      <legend>{t.picture}</legend>
      <div class="row">
        {#each pictures as picture (picture)}
          <label class="pill round choice">
            <input
              type="radio"
              value={picture}
              bind:group={typed.picture}
              aria-label={game.animals[picture]}
            />
            <Picture name={picture} size={36} />
          </label>
        {/each}
      </div>
    </fieldset>
    <fieldset>
      <legend>{t.born}</legend>
      <div class="born">
        <select bind:value={typed.month} aria-label={t.month} required={typed.year !== ''}>
          <option value="">{t.month}</option>
          {#each { length: 12 }, index (index)}<option value={index + 1}>
              {monthName(index + 1)}
            </option>{/each}
        </select>
        <select bind:value={typed.year} aria-label={t.year} required={typed.month !== ''}>
          <option value="">{t.year}</option>
          {#each { length: 100 }, age (age)}<option value={thisYear - age}>{thisYear - age}</option>{/each}
        </select>
      </div>
    </fieldset>
    <PointingChoice
      label={pointed.title}
      hint={pointed.how}
      value={typed.pointing}
      onchange={(pointing) => (typed.pointing = pointing ?? undefined)}
    />
    <Outcome {task} />
    <button class="pill go" aria-busy={task.busy}>{t.save}</button>
  </form>
</Sheet>

<style>
  .born {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 10px;
  }
</style>
