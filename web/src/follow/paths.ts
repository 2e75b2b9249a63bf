import type { Code } from '../protocol';
import { FOLLOW } from '../route.svelte';

export const PRIVACY = `${FOLLOW}/privacy`;
/** In the place of a lesson's id. */
export const NEW_LESSON = 'new';

export const childPath = (id: string): string => `${FOLLOW}/child/${id}`;
export const lessonPath = (id: string): string => `${FOLLOW}/lesson/${id}`;
export const observePath = (code: Code): string => `${FOLLOW}/table/${code}`;
