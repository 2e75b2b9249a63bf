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
 * @param {string} path
 * @param {object} body
 */
export async function post(port, path, body) {
  const response = await fetch(`http://${HOST}:${port}/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}
