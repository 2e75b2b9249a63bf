<!-- Every table of a class at a glance. -->
<script lang="ts">
  import ClassBookButton from '../../book/ClassBookButton.svelte';
  import Careful from '../../builder-kit/Careful.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { keepToken, newToken } from '../../net/identity';
  import type { Code, ListedClass } from '../../protocol';
  import { classPath, FOLLOW } from '../../route.svelte';
  import { ask } from '../../shelf/api';
  import { explainShelf } from '../../shelf/problems';
  import { Task } from '../../shelf/task.svelte';
  import { t } from '../messages';
  import Group from './Group.svelte';

  const { listed }: { listed: ListedClass } = $props();

  const task = new Task();
  const codes = $derived(listed.tables.filter((code) => code !== null));
  let address = $state('');
  let isShutOut = $state(false);
  /** This device's at every table, once it has taken them over. */
  let token = $state('');

  function takeOver(): void {
    const fresh = newToken();
    void task.run(
      () => ask<Code[]>('PUT', `shelf/classes/${listed.id}/adult`, fresh),
      (taken) => {
        for (const code of taken) keepToken(code, fresh);
        [token, isShutOut] = [fresh, false];
      },
    );
  }
</script>

<main class="roomy">
  {#if isShutOut}
    <div class="leaf row across">
      <p>{t.runElsewhere}</p>
      <Careful label={t.runHere} warning={t.runHereSure} onconfirm={takeOver} />
      {#if task.trouble}<p class="alert" role="alert">{explainShelf(task.trouble)}</p>{/if}
    </div>
  {:else if address}
    <p class="how across">{t.howToJoin(address)}</p>
  {/if}
  {#key token}
    {#each listed.tables as code, index (code ?? index)}
      {#if code}
        <Group
          {code}
          number={index + 1}
          onaddress={(known) => (address = known)}
          onshutout={() => (isShutOut = true)}
        />
      {/if}
    {/each}
  {/key}
  <footer class="row across">
    <ClassBookButton tables={codes} name={listed.class.title} class="pill">
      <Picture name="open-book" />
    </ClassBookButton>
    {#if listed.class.seating}
      <a class="pill" href="{classPath(listed.id)}/groups"><Picture name="school" />{t.regroup}</a>
    {:else}
      <a class="pill" href={FOLLOW}><Picture name="chart-increasing" />{t.followUp}</a>
    {/if}
  </footer>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(310px, 23vw)), 1fr));
    gap: 14px;
    width: 100%;
    padding: 0 14px 20px;
  }
  .across {
    grid-column: 1 / -1;
    justify-content: center;
  }
  .how {
    font-size: clamp(1rem, 1.5vw, 2rem);
    overflow-wrap: anywhere;
  }
</style>
