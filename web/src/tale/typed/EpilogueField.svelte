<!-- Where a loser types how their tale would have ended. It is kept until it is sent, or the next game is over. -->
<script lang="ts" module>
  import { DraftStore, type About } from '../../drafts/store.svelte';

  const drafts = new DraftStore<About & { game: number; text: string }>('epilogue.');
</script>

<script lang="ts">
  import type { Problem, Seat } from '../../protocol';
  import TextForm from '../../table/TextForm.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';

  const { game, seat }: { game: Game; seat: Seat } = $props();

  const name = $derived(`${game.session.code}.${seat}`);
  const label = $derived(game.isOnly(seat) ? t.mySentence : `${game.name(seat)} · ${t.mySentence}`);

  function kept(): string {
    const draft = drafts.get(name);
    return draft?.game === game.number ? draft.text : '';
  }

  function keep(text: string): void {
    drafts.set(name, text ? { game: game.number, text } : undefined);
  }

  async function submit(sentence: string): Promise<Problem | null> {
    // Once it is accepted, this field is gone.
    const sent = name;
    const problem = await game.session.send({ tale: { type: 'tell_epilogue', seat, sentence } });
    if (!problem) drafts.set(sent, undefined);
    return problem;
  }
</script>

<TextForm {label} button={t.sendSentence} {submit} bind:text={kept, keep} />
