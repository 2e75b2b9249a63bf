import type { Code } from '../protocol';
import { FOLLOW } from '../route.svelte';

export const PRIVACY = `${FOLLOW}/privacy`;
/** In the place of a lesson's id, or a model story's. */
export const NEW = 'new';

export const childPath = (id: string): string => `${FOLLOW}/child/${id}`;
export const groupPath = (id: string): string => `${FOLLOW}/group/${id}`;
export const modelPath = (id: string): string => `${FOLLOW}/model/${id}`;
export const lessonPath = (id: string): string => `${FOLLOW}/lesson/${id}`;
export const observePath = (code: Code): string => `${FOLLOW}/table/${code}`;
