<!-- One field and its button. A refusal shows beside the field, and leaves the text in it. -->
<script lang="ts">
  import { explain } from '../i18n/problems';
  import type { Problem } from '../protocol';

  interface Props {
    label: string;
    button: string;
    submit: (text: string) => Promise<Problem | null>;
    text?: string;
    problem?: Problem | null;
    primary?: boolean;
  }

  let {
    label,
    button,
    submit,
    text = $bindable(''),
    problem = $bindable(null),
    primary = false,
  }: Props = $props();

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await submit(text);
  }
</script>

<form class="stack" onsubmit={send}>
  <div class="row">
    <input
      class="field"
      bind:value={text}
      aria-label={label}
      placeholder={label}
      aria-invalid={!!problem}
      autocomplete="off"
      data-start
    />
    <button class={['button', { primary }]}>{button}</button>
  </div>
  {#if problem}<p class="trouble" role="alert">{explain(problem)}</p>{/if}
</form>

<style>
  .button {
    flex: none;
  }
</style>
