<script lang="ts">
  import { onMount } from 'svelte';
  import Mark from '../builder-kit/Mark.svelte';
  import Picture from '../builder-kit/Picture.svelte';
  import Sheet from '../builder-kit/Sheet.svelte';
  import Switch from '../builder-kit/Switch.svelte';
  import { listed } from '../i18n/locale.svelte';
  import { HAS_SERVER } from '../net/host';
  import type { FollowView } from '../protocol';
  import BinButton from '../shelf/BinButton.svelte';
  import Reminder from '../shelf/copy/Reminder.svelte';
  import { SHELF } from '../shelf/paths';
  import { follow, isShared, setShared } from './api';
  import AddChildren from './children/AddChildren.svelte';
  import GroupCard from './children/GroupCard.svelte';
  import GroupSheet from './children/GroupSheet.svelte';
  import WaitingDrafts from './children/WaitingDrafts.svelte';
  import { day } from './dates';
  import { withTheirDrafts } from './erased-drafts';
  import { useFollowUp } from './follow-up.svelte';
  import ChooseCode from './lock/ChooseCode.svelte';
  import { t as lockWords } from './lock/messages';
  import { t } from './messages';
  import OwnModels from './models/OwnModels.svelte';
  import { childPath, observePath, PRIVACY } from './paths';
  import Lessons from './plans/Lessons.svelte';
  import Unsent from './unsent/Unsent.svelte';

  const { view }: { view: FollowView } = $props();

  const REFRESH_EVERY = 5000;
  const followUp = useFollowUp();
  let sheet: 'children' | 'group' | 'code' | undefined = $state();
  let shared = $state(isShared());
  const close = (): void => (sheet = undefined);
  const names = (ids: string[]): string => listed(followUp.children(ids).map(({ name }) => name));

  // A game that is started on another device must appear here, to be observed.
  onMount(() => {
    const timer = setInterval(() => document.hidden || void followUp.load(), REFRESH_EVERY);
    return () => clearInterval(timer);
  });
</script>

{#snippet tile(href: string, picture: string, title: string, detail: string)}
  <li>
    <a {href}>
      <Picture name={picture} size={44} />
      <span><b>{title}</b> <span class="hint">{detail}</span></span>
    </a>
  </li>
{/snippet}

<h1>{t.title}</h1>
{#if view.erasing}<p class="alert" role="status">{t.erasing}</p>{/if}
{#if !view.has_recovery_code}
  <p class="alert">{t.noRecoveryCode} <a class="link" href={SHELF}>{t.getRecoveryCode}</a></p>
{/if}

{#if !HAS_SERVER}<Reminder />{/if}
<Unsent />
<WaitingDrafts names={view.children.map(({ name }) => name)} />

{#if view.tables.length > 0}
  <section class="leaf stack" aria-labelledby="in-play">
    <h2 id="in-play">{t.inPlay}</h2>
    <ul class="wide">
      {#each view.tables as table (table.code)}
        {@render tile(
          observePath(table.code),
          'memo',
          t.observeThem(names(table.children)),
          [table.lesson, table.code].filter(Boolean).join(' · '),
        )}
      {/each}
    </ul>
  </section>
{/if}

{#if view.children.length > 0}
  <section class="stack" aria-labelledby="groups">
    <div class="row spread">
      <h2 id="groups">{t.groups}</h2>
      <button class="pill" onclick={() => (sheet = 'group')}>
        <Mark name="add" size={20} />{t.newGroup}
      </button>
    </div>
    <div class="groups">
      {#each view.groups as { id, value } (id)}
        <GroupCard {id} group={value} {view} />
      {:else}
        <p class="leaf">{t.noGroups}</p>
      {/each}
    </div>
    <Switch
      label={t.shared}
      hint={shared ? t.sharedHow : t.ownHow}
      checked={shared}
      onchange={(on) => setShared((shared = on))}
    />
  </section>
{/if}

{#if view.children.length > 0}<Lessons {view} />{/if}

<section class="leaf stack" aria-labelledby="children">
  <div class="row spread">
    <h2 id="children">{t.children}</h2>
    <button class={['pill', { go: view.children.length === 0 }]} onclick={() => (sheet = 'children')}>
      <Mark name="add" size={20} />{t.addChildren}
    </button>
  </div>
  {#if view.children.length === 0}<p>{t.noChildren}</p>{/if}
  <ul>
    {#each view.children as { id, name, picture, stories, last_story } (id)}
      {@render tile(
        childPath(id),
        picture,
        name,
        last_story === null ? t.noStoryYet : `${t.storyCount(stories)} · ${day(last_story)}`,
      )}
    {/each}
  </ul>
</section>

{#if view.children.length === 0}<Lessons {view} />{/if}
<OwnModels models={view.models} />

<div class="wrapping">
  <a class="link" href={PRIVACY}>{t.privacy}</a>
  <button class="link" onclick={() => (sheet = 'code')}>{lockWords.change}</button>
  <BinButton
    count={view.in_bin}
    ask={(method, path) =>
      method === 'DELETE' ? withTheirDrafts(follow(method, `bin${path}`)) : follow(method, `bin${path}`)}
    changed={() => followUp.load()}
  />
</div>

{#if sheet === 'children'}
  <AddChildren {view} onclose={close} />
{:else if sheet === 'group'}
  <GroupSheet {view} onclose={close} />
{:else if sheet === 'code'}
  <Sheet title={lockWords.change} onclose={close}><ChooseCode ondone={close} /></Sheet>
{/if}

<style>
  .groups,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 10px;
  }
  ul:empty {
    display: none;
  }
  .groups,
  .wide {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr));
  }
  .groups {
    gap: 16px;
  }
  li a {
    display: flex;
    gap: 12px;
    align-items: center;
    height: 100%;
    padding: 8px 14px;
    border-radius: 18px;
    color: inherit;
    text-decoration: none;
    background: var(--sand);
    overflow-wrap: anywhere;
  }
  li a:hover {
    background: var(--lit);
  }
  b {
    display: block;
    font-size: 1.15rem;
  }
</style>
