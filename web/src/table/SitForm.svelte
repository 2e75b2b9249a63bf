<!-- Seats someone by name. The name of a player who is offline is first offered that seat, which the host must grant. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Session, TableState } from '../net/session.svelte';
  import type { Problem } from '../protocol';
  import ClaimButtons from './ClaimButtons.svelte';
  import { t } from './messages';
  import TextForm from './TextForm.svelte';

  interface Props {
    session: Session;
    state: TableState;
    label: string;
    button: string;
    name?: string;
    /** Whether `name` has been given already, and needs no tap. */
    given?: boolean;
    onsat: (name: string) => void;
  }

  let { session, state: table, label, button, name = $bindable(''), given = false, onsat }: Props = $props();

  const SAME_NAME = new Intl.Collator('fr', { sensitivity: 'base', ignorePunctuation: true });

  let problem: Problem | null = $state(null);
  let doubted = $state(false);
  const namesakes = $derived(session.absent().filter((sitter) => SAME_NAME.compare(sitter.name, name) === 0));

  async function sit(): Promise<Problem | null> {
    doubted = false;
    const sitting = name;
    problem = await session.send({ room: { type: 'sit', name: sitting } });
    if (!problem) onsat(sitting);
    return problem;
  }

  async function submit(): Promise<Problem | null> {
    doubted = namesakes.length > 0;
    return doubted ? null : sit();
  }

  onMount(() => {
    if (given) void submit();
  });
</script>

{#if doubted && namesakes[0]}
  <p role="alert">{t.hasSeat(namesakes[0].name)}</p>
  <ClaimButtons {session} state={table} sitters={namesakes} primary />
  <button class="button" onclick={sit}>{t.newSeat}</button>
{:else}
  <TextForm {label} {button} primary {submit} bind:text={name} bind:problem />
{/if}
