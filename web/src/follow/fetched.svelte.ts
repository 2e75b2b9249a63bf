import type { Trouble } from '../i18n/problems';
import { follow } from './api';

/** What is at a path, read again whenever anything that `path` looks at changes. */
export class Fetched<T> {
  value: T | undefined = $state.raw();
  trouble: Trouble | undefined = $state.raw();

  constructor(path: () => string) {
    $effect(() => {
      let isWanted = true;
      void follow<T>('GET', path()).then(({ value, trouble }) => {
        if (isWanted) [this.value, this.trouble] = [value, trouble];
      });
      return () => (isWanted = false);
    });
  }
}
