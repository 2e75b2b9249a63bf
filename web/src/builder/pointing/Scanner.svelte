<!-- Lets one switch press any button of the game. A switch sends Space, Enter or a click, so all three count. -->
<script lang="ts">
  import { inRows, type Light, lit, step } from './scan';

  /** How long each row and each button stays lit. */
  const { millis }: { millis: number } = $props();

  const BUTTONS = 'button:not(:disabled, [aria-disabled="true"])';
  /** A hand that shakes presses twice. */
  const BOUNCE = 250;
  /** After a press, the hand needs time to come back. */
  const FIRST_STEP = 1.5;

  let light: Light = { row: 0 };
  let shown: HTMLElement[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pressedAt = -Infinity;
  /** Whoever moves the focus with Tab has a keyboard, and its keys do what they always do. */
  let tabbing = false;

  function rows(): HTMLElement[][] {
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const found = dialog
      ? dialog.querySelectorAll<HTMLElement>(BUTTONS)
      : document.querySelectorAll<HTMLElement>(`.fabrique :is(main, .dock, .answers) ${BUTTONS}`);
    const seen = [...found].filter((button) => button.offsetWidth > 0 && !button.closest('[data-unscanned]'));
    // What stays in place while the page scrolls under it shares no row with the page.
    const pinned = seen.filter((button) => button.closest('.dock, .answers, .pinned'));
    return [pinned, seen.filter((button) => !pinned.includes(button))].flatMap((buttons) =>
      inRows(buttons, (button) => button.getBoundingClientRect()),
    );
  }

  function mark(buttons: HTMLElement[]): void {
    shown.forEach((button) => delete button.dataset.scan);
    shown = buttons;
    shown.forEach((button) => (button.dataset.scan = shown.length > 1 ? 'row' : 'one'));
    if (!tabbing) shown[0]?.scrollIntoView({ block: 'nearest' });
  }

  function move(to: Light, steps = 1): void {
    light = to;
    mark(lit(rows(), light));
    clearTimeout(timer);
    timer = setTimeout(
      () =>
        move(
          step(
            rows().map(({ length }) => length),
            light,
          ),
        ),
      millis * steps,
    );
  }

  function press(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.timeStamp - pressedAt < BOUNCE) return;
    pressedAt = event.timeStamp;
    const [chosen, ...others] = shown;
    if (others.length > 0) return move({ row: light.row, along: 0 }, FIRST_STEP);
    clearTimeout(timer);
    mark([]);
    chosen?.click();
    // What a tab has opened is right below it.
    const row = chosen?.hasAttribute('aria-controls') ? light.row + 1 : 0;
    timer = setTimeout(() => move({ row }, FIRST_STEP));
  }

  function isSwitch({ key, target }: KeyboardEvent): boolean {
    const typing = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    return [' ', 'Enter'].includes(key) && !tabbing && !typing;
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.key === 'Tab' || event.key === 'Escape') tabbing = event.key === 'Tab';
    if (!isSwitch(event)) return;
    if (event.repeat) event.preventDefault();
    else press(event);
  }

  /** The banner stays the adult's. A click with no `detail` is ours, or a screen reader's. */
  function click(event: MouseEvent): void {
    if (event.detail === 0) return;
    tabbing = false;
    if (event.target instanceof Element && !event.target.closest('header, input, textarea, [data-unscanned]'))
      press(event);
  }

  $effect(() => {
    move({ row: 0 }, FIRST_STEP);
    return () => {
      clearTimeout(timer);
      mark([]);
    };
  });
</script>

<svelte:window
  onkeydowncapture={keyDown}
  onkeyupcapture={(event) => isSwitch(event) && event.preventDefault()}
  onclickcapture={click}
/>

<style>
  :global(.fabrique button[data-scan]) {
    z-index: 2;
    outline: 5px solid var(--pen);
    outline-offset: -1px;
    box-shadow: 0 0 0 8px var(--sun);
    scroll-margin: 260px 0 20px;
  }
  :global(.fabrique button[data-scan='one']) {
    outline: 7px solid var(--problem);
    box-shadow: 0 0 0 12px var(--sun);
  }
</style>
