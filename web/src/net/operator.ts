import { recall, remember } from '../storage';

/** The key of whoever looks after the server, if this browser was opened from there. */
export const operatorKey = (): string | undefined => recall<string | undefined>('operator', undefined);

export const keepOperatorKey = (key: string): void => remember('operator', key);
