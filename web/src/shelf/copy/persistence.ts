import { HAS_SERVER } from '../../net/host';

let asked: Promise<boolean> | undefined;

/** Resolves to whether the browser promises not to clear Veillée's data by itself. Firefox asks the person, so once a visit. */
export function askToPersist(): Promise<boolean> {
  return (asked ??=
    HAS_SERVER || !navigator.storage?.persist
      ? Promise.resolve(false)
      : navigator.storage.persist().catch(() => false));
}
