// The Back button closes the dialog on top, and leaves the page only once none is open.
//
// An open dialog has a step of its own in the history, at the page's address. Closing the dialog leaves that step, since
// going back takes time and would undo a link that was followed meanwhile. It serves the next dialog, or is passed over.

const STEP = 'dialog';
const open: HTMLDialogElement[] = [];
const isOnStep = (): boolean => history.state === STEP;
/** The page's address, while the history is at such a step. */
let stepAt: string | undefined;

function addStep(): void {
  if (!isOnStep()) history.pushState(STEP, '');
  stepAt = location.href;
}

function onTravel(): void {
  const cameOffStep = stepAt === location.href && !isOnStep();
  stepAt = isOnStep() ? location.href : undefined;
  if (!cameOffStep) return;
  const top = open.at(-1);
  if (!top) return history.back();
  top.dispatchEvent(new Event('cancel', { cancelable: true }));
  // Once the page has been drawn again, another dialog may be left.
  setTimeout(() => open.length > 0 && addStep());
}

if (globalThis.history) {
  if (isOnStep()) stepAt = location.href;
  addEventListener('popstate', onTravel);
}

/** Has Back do what Escape does. Returns the way to stop. */
export function cancelOnBack(dialog: HTMLDialogElement): () => void {
  open.push(dialog);
  addStep();
  return () => void open.splice(open.indexOf(dialog), 1);
}
