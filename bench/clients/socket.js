import { once } from 'node:events';
import WebSocket from 'ws';
import { HOST } from '../load/process.js';

/** @returns {never} */
export function dropped() {
  throw new Error('the server dropped a seat');
}

/**
 * @param {number} port
 * @returns {Promise<WebSocket>}
 */
export async function openSocket(port) {
  const socket = new WebSocket(`ws://${HOST}:${port}/socket`, { perMessageDeflate: false });
  await once(socket, 'open');
  return socket.on('close', dropped);
}

/**
 * @param {number} port
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Record<string, string>} headers
 */
export async function ask(port, method, path, body, headers = {}) {
  const response = await fetch(`http://${HOST}:${port}/${path}`, {
    method,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}
