<!-- Takes the lock's code. It has no field, so no browser can save the code or fill it in. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import { t } from './messages';

  const { label, oncode }: { label: string; oncode: (code: string) => unknown } = $props();

  const DIGITS = 4;
  let typed = $state('');

  function press(digit: string): void {
    if (typed.length === DIGITS) return;
    typed += digit;
    if (typed.length === DIGITS) void Promise.resolve(oncode(typed)).then(() => (typed = ''));
  }

  function erase(): void {
    if (typed.length < DIGITS) typed = typed.slice(0, -1);
  }

  function listen({ key, code, target, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey || target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)
      return;
    // A French keyboard gives its digits only with Shift.
    const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
    if (digit) press(digit);
    else if (key === 'Backspace') erase();
  }
</script>

<svelte:window onkeydown={listen} />

<div class="keypad" role="group" aria-label={label} data-repeats>
  <p class="dots" role="status">
    {#each { length: DIGITS }, at (at)}<span class={{ filled: at < typed.length }}></span>{/each}
    <span class="unseen">{t.digitsTyped(typed.length, DIGITS)}</span>
  </p>
  {#each '1234567890' as digit (digit)}
    <button class={['pill', { zero: digit === '0' }]} type="button" onclick={() => press(digit)}>
      {digit}
    </button>
  {/each}
  <button class="pill" type="button" aria-label={t.eraseDigit} onclick={erase}>
    <Mark name="undo" size={22} />
  </button>
</div>

<style>
  .keypad {
    display: grid;
    grid-template-columns: repeat(3, 4.2rem);
    gap: 0.5rem;
    justify-content: center;
  }

  .keypad .pill {
    justify-content: center;
    font-size: 1.4rem;
    touch-action: manipulation;
  }

  .zero {
    grid-column: 2;
  }

  .dots {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.9rem;
    justify-content: center;
    margin-bottom: 0.4rem;
  }

  .dots span:not(.unseen) {
    width: 1rem;
    height: 1rem;
    border: 2px solid currentcolor;
    border-radius: 50%;
  }

  .filled {
    background: currentcolor;
  }
</style>
