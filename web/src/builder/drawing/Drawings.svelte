<!-- The table's easel. It is above the game, so that a turn that passes does not take it from the child. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Drawing } from '../../drawing/drawing';
  import Easel from '../../drawing/Easel.svelte';
  import { t } from '../../drawing/messages';
  import { sending } from '../../drawing/sending.svelte';
  import { drawings, pageDraft, type TablePage } from '../../drawing/stored';
  import UnsentDrawings from '../../drawing/UnsentDrawings.svelte';
  import { voicesOf } from '../../listening/voices.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const { code } = play.session;

  function keep(to: TablePage, drawing: Drawing): void {
    const name = pageDraft(to.story, to.spot);
    drawings.noteRefusal(name, undefined);
    drawings.set(name, { about: [to.story], to, drawing, drawnAt: Date.now() });
  }

  function putAway(): void {
    const name = play.easel ? pageDraft(play.easel.to.story, play.easel.to.spot) : '';
    const draft = drawings.get(name);
    if (draft) drawings.set(name, { ...draft, drawnAt: undefined });
    play.easel = undefined;
    void sending.send();
  }

  onMount(() => {
    // After a reload, the child goes on where they were.
    const [, left] = drawings.entries().find(([, { to, drawnAt }]) => to?.table === code && drawnAt) ?? [];
    if (left?.to) play.easel = { to: left.to, drawing: left.drawing };
    const stop = sending.onSent((table, story) => table === code && voicesOf(play.session).changed(story));
    return () => (stop(), putAway());
  });
</script>

<UnsentDrawings {code} />
{#if play.easel}
  {const { to, drawing } = play.easel}
  <Easel title={t.drawPage} first={drawing} photos onchange={(next) => keep(to, next)} ondone={putAway} />
{/if}
