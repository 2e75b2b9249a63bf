<!-- One of a child's stories, by its number, date and lesson. -->
<script lang="ts">
  import { regional } from '../../i18n/locale.svelte';
  import type { ProgressRow } from '../../protocol';
  import { t } from './messages';

  interface Props {
    label: string;
    stories: ProgressRow[];
    value: string | undefined;
    onchange: (id: string) => void;
  }
  const { label, stories, value, onchange }: Props = $props();

  const dates = $derived(new Intl.DateTimeFormat(regional(), { dateStyle: 'medium' }));
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} {value} onchange={({ currentTarget }) => onchange(currentTarget.value)}>
    {#each stories as story, index (story.id)}
      <option value={story.id}>
        {t.numbered(index + 1)} · {dates.format(story.at)}{story.lesson ? ` · ${story.lesson}` : ''}
      </option>
    {/each}
  </select>
</div>

<style>
  label {
    font-weight: 700;
  }
</style>
