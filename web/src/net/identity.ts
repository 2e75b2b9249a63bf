import type { Code } from '../protocol';
import { recall, remember } from '../storage';

/** `crypto.randomUUID` is missing on plain HTTP; this is not. */
export function randomHex(bytes: number): string {
  return [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

export function newToken(): string {
  return randomHex(16);
}

export function keepToken(code: Code, token: string): string {
  remember(`token.${code}`, token);
  return token;
}

/** This browser's identity at a table. */
export function tokenFor(code: Code): string {
  return recall<string | null>(`token.${code}`, null) ?? keepToken(code, newToken());
}
