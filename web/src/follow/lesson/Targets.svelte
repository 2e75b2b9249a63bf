<!-- Target words, typed or pasted, and the usual linking words at a tap. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { toggled } from '../../lists';
  import { t } from '../messages';

  let { targets = $bindable() }: { targets: string[] } = $props();

  let typed = $state(untrack(() => targets.join(', ')));
  const isSame = (one: string, other: string): boolean => one.toLowerCase().replace(/'/g, '’') === other;

  function read(text: string): void {
    typed = text;
    targets = text
      .split(/[,;\t\r\n]/)
      .map((target) => target.trim())
      .filter(Boolean);
  }
</script>

<label class="labelled">
  {t.targets}
  <textarea rows="2" autocapitalize="none" bind:value={() => typed, read}></textarea>
  <small>{t.targetsHow}</small>
</label>
<fieldset>
  <legend>{t.linkingWords}</legend>
  <div class="row">
    {#each t.usualLinks as word (word)}
      <button
        class="pill"
        aria-pressed={targets.some((target) => isSame(target, word))}
        onclick={() => read(toggled(targets, word, (target) => isSame(target, word)).join(', '))}
      >
        {word}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 8px 6px;
  }
  .pill {
    padding-inline: 14px;
    font-weight: 400;
  }
</style>
