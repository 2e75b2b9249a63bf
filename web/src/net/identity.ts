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

/** Nothing, unless this browser has been to the table. */
export function keptToken(code: Code): string | undefined {
  return recall<string | null>(`token.${code}`, null) ?? undefined;
}

/** This browser's identity at a table. */
export function tokenFor(code: Code): string {
  return keptToken(code) ?? keepToken(code, newToken());
}

/** This browser's identity as a table screen. It is not the player's, so no hand can reach the screen. */
export function screenTokenFor(code: Code): string {
  const token = recall<string | null>(`screen.${code}`, null) ?? newToken();
  remember(`screen.${code}`, token);
  return token;
}
