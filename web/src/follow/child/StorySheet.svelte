<!-- One story: its transcript to correct, its measures, and the adult's marks and note. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import PointedLine from '../../builder-kit/pointing/PointedLine.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { common } from '../../i18n/messages';
  import type { ObservedStory, ProgressRow } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { day } from '../dates';
  import { Heard } from '../hearing/heard.svelte';
  import Player from '../hearing/Player.svelte';
  import Recordings from '../hearing/Recordings.svelte';
  import StoryMarks from '../observe/StoryMarks.svelte';
  import Cards from './Cards.svelte';
  import { Desk } from './desk.svelte';
  import Editor from './Editor.svelte';
  import Exports from './Exports.svelte';
  import Measures from './Measures.svelte';
  import { t } from './messages';

  interface Props {
    child: string;
    name: string;
    story: ProgressRow;
    onchange: () => void;
    onclose: () => void;
  }
  const props: Props = $props();
  // A save may end after the sheet has closed, when the props can no longer be read.
  const { child, name, story, onchange, onclose } = untrack(() => ({ ...props }));

  const desk = new Desk(story.id, child, onchange);
  const heard = new Heard(story.id);
  let kind = $state(story.manner.kind);

  function observed(saved: ObservedStory | undefined): void {
    onchange();
    if (saved) kind = saved.kind;
    else onclose();
  }

  void desk.load();
  onDestroy(() => desk.close());
</script>

<Sheet title={t.storyOf(day(story.at))} wide {onclose}>
  {#if desk.story}
    <Cards cards={desk.story.cards} />
    <Player {heard} keys />
    <Recordings story={story.id} {heard} {onchange} />
    <h3>{t.text}</h3>
    {#if desk.story.pointed}
      <PointedLine cards={desk.story.pointed} />
      <p class="hint">{t.noSpeech}</p>
    {:else}
      <Editor {desk} />
    {/if}
    {#if desk.story.transcript.utterances.length > 0 && kind !== 'model'}
      <h3>{t.measures}</h3>
      <Measures measures={desk.story.measures} />
      <Exports
        {child}
        name="{name} {day(story.at)}"
        formats={['chat', 'salt']}
        scope={{ from: story.id, to: story.id }}
      />
    {/if}
    <h3>{t.marksAndNote}</h3>
    <StoryMarks id={story.id} onchange={observed} />
  {:else if desk.trouble}
    <Outcome task={desk} />
    <div class="row"><button class="pill" onclick={() => desk.load()}>{common.retry}</button></div>
  {/if}
</Sheet>

<style>
  h3 {
    margin-top: 8px;
    font-size: 1.2rem;
  }
</style>
