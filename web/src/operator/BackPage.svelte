<!-- Where a device takes back a shelf or a table, with the code that the operator's page shows. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { request, type Answer } from '../net/api';
  import { keepToken, newToken } from '../net/identity';
  import { operatorKey } from '../net/operator';
  import type { Code } from '../protocol';
  import { OPERATOR, tablePath } from '../route.svelte';
  import { init } from '../shelf/api';
  import { adopt, findShelf, isEmpty, look, setAside } from '../shelf/keys';
  import { t as shelf } from '../shelf/messages';
  import Outcome from '../shelf/Outcome.svelte';
  import Page from '../shelf/Page.svelte';
  import { SHELF } from '../shelf/paths';
  import { Task } from '../shelf/task.svelte';
  import { forget, recall, remember } from '../storage';
  import { t } from './messages';

  const { ticket }: { ticket: string } = $props();

  const task = new Task();
  let typed = $state(untrack(() => ticket));

  async function spend(): Promise<Answer<Code | null>> {
    // The same one is sent again if the answer was lost, since the code works for no other.
    const token = recall('back.token', newToken());
    remember('back.token', token);
    const answer = await request<Code | null>('api/tickets', init('POST', '', { ticket: typed, token }));
    if (answer.trouble) return answer;
    if (answer.value) keepToken(answer.value, token);
    else await takeShelf(token);
    forget('back.token');
    location.replace(answer.value ? tablePath(answer.value) : SHELF);
    return answer;
  }

  /** Where this device has a shelf of its own, the shelf's page offers to put the two together. */
  async function takeShelf(key: string): Promise<void> {
    const own = await findShelf();
    const view = own && (await look(own.key)).value;
    if (view && !isEmpty(view)) setAside({ key, name: null });
    else await adopt({ key, name: null });
  }

  onMount(() => {
    if (typed) void task.run(spend);
  });
</script>

<Page back={shelf.shelf} href={SHELF}>
  <form class="panel stack" onsubmit={(event) => (event.preventDefault(), task.run(spend))}>
    <h1>{t.back}</h1>
    <p>{t.backHow}</p>
    {#if operatorKey()}<a class="button" href={OPERATOR}>{t.title}</a>{/if}
    <label class="labelled">
      {t.ticket}
      <input
        class="field"
        bind:value={typed}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
        required
      />
    </label>
    <Outcome {task} />
    <button class="button primary" aria-busy={task.busy}>{t.takeBack}</button>
    <p class="soft">{t.namedBack}</p>
  </form>
</Page>

<style>
  form {
    width: min(100%, 34rem);
    margin-inline: auto;
  }

  h1 {
    font-size: 1.6rem;
  }
</style>
