<script lang="ts">
  import LanguageSwitch from '../../i18n/LanguageSwitch.svelte';
  import { common } from '../../i18n/messages';
  import { HAS_SERVER } from '../../net/host';
  import DeleteTable from '../../table/DeleteTable.svelte';
  import Invite from '../../table/Invite.svelte';
  import Lock from '../../table/Lock.svelte';
  import { t as table } from '../../table/messages';
  import Seats from '../../table/Seats.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { HostAction } from '../../protocol';
  import { HOME } from '../../route.svelte';
  import type { Game } from '../game';
  import ListeningChoice from '../listening/ListeningChoice.svelte';
  import MyVoice from '../listening/MyVoice.svelte';
  import { t } from '../messages';
  import RulesDialog from '../RulesDialog.svelte';
  import PutRight from './PutRight.svelte';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();

  const { session, state: tableState } = $derived(game);
  let page: 'menu' | 'rules' | 'stop' = $state('menu');

  async function direct(action: HostAction): Promise<void> {
    if (await game.direct(action)) onclose();
  }
</script>

{#if page === 'rules'}
  <RulesDialog {onclose} />
{:else if page === 'stop'}
  <Dialog title={t.stop} {onclose}>
    <p>{t.stopHow}</p>
    <div class="row even">
      <button class="button" onclick={onclose}>{common.cancel}</button>
      <button class="button alarm" onclick={() => direct('stop')}>{table.confirm}</button>
    </div>
  </Dialog>
{:else}
  <Dialog title="{table.table} {session.code}" {onclose}>
    {#if tableState.you.host && !game.over}
      <PutRight {game} {direct} />
      <div class="row even">
        <button class="button" onclick={() => direct(game.view.paused ? 'resume' : 'pause')}>
          {game.view.paused ? t.resume : t.pause}
        </button>
        <button class="button" onclick={() => (page = 'stop')}>{t.stop}</button>
      </div>
    {/if}
    <Seats {session} state={tableState} orderable={game.over} />
    <ListeningChoice {session} state={tableState} />
    <MyVoice {session} />
    {#if HAS_SERVER}<details>
        <summary>{table.invite}</summary>
        <Invite {session} />
        <Lock {session} state={tableState} />
        <DeleteTable {session} />
      </details>{:else}<DeleteTable {session} />{/if}
    <nav class="row">
      <button class="link" onclick={() => (page = 'rules')}>{common.rules}</button>
      <a class="link" href={HOME}>{common.home}</a>
      <LanguageSwitch />
    </nav>
  </Dialog>
{/if}

<style>
  nav {
    justify-content: space-around;
  }
</style>
