import { cancelOnBack } from './back';

/**
 * Opens a dialog over the page. Returns the way to close it, which gives the focus back.
 * A dialog that is opened to type in marks its fields `data-start`: the first empty one gets the focus. A field that
 * is filled already does not, since a phone's keyboard would hide whatever else there is to change.
 */
export function modal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  const release = cancelOnBack(dialog);
  const fields = dialog.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>('[data-start]');
  [...fields].find(({ value }) => !value)?.focus();
  return () => {
    release();
    dialog.close();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}
