// Speaks docs/protocol.md, as web/src/net/connection.ts does.

import { randomBytes } from 'node:crypto';
import { SEATS } from '../load/script.js';
import { ask, openSocket } from './socket.js';

const PING_AFTER = 3000;
/** Milliseconds, since a connection may send 40 messages a second. */
export const BETWEEN_MESSAGES = 27;
const NEWS = { sentence: '"written"', card: '"card_played"', interrupt: '"interrupted"', pass: '"passed"' };
const OFFERS = { card: 'play_card', interrupt: 'interrupt', pass: 'pass' };
const STATE = '{"type":"state"';
const TYPING = '{"type":"typing';

export const randomHex = (bytes) => randomBytes(bytes).toString('hex');

/** It parses a state only when it has to act on it, which leaves the machine to the server. */
export class Device {
  onState = () => undefined;
  onTyping = () => undefined;
  #state;
  #stateWithHand;
  #socket;
  #answered = () => undefined;
  #ping = setTimeout(() => this.say({ type: 'ping' }), PING_AFTER);

  /** @param {import('ws').WebSocket} socket */
  constructor(socket) {
    this.#socket = socket.on('message', (bytes) => this.#receive(bytes));
  }

  get state() {
    return this.#state();
  }

  get you() {
    return this.#stateWithHand().you;
  }

  /** @param {object} message */
  say(message) {
    this.#socket.send(JSON.stringify(message));
  }

  /** @param {Int16Array} samples */
  sendSound(samples) {
    this.#socket.send(samples);
  }

  /** @param {object} command */
  ask(command) {
    this.say({ type: 'command', id: randomHex(8), command });
    return new Promise((resolve) => (this.#answered = resolve));
  }

  /** @param {Buffer} bytes */
  #receive(bytes) {
    this.#ping.refresh();
    const start = bytes.toString('latin1', 0, STATE.length);
    if (start === TYPING) return this.onTyping();
    if (start === STATE) {
      let parsed;
      this.#state = () => (parsed ??= JSON.parse(bytes));
      if (bytes.includes('"you":')) this.#stateWithHand = this.#state;
      return this.onState(bytes);
    }
    const { type, problem, fault } = JSON.parse(bytes);
    if (problem ?? fault) throw new Error(`Veillée refused: ${bytes}`);
    if (type === 'ack') this.#answered();
  }
}

/**
 * Resolves once the device has been shown the table.
 * @param {import('ws').WebSocket} socket
 * @param {string} table
 * @param {string} token
 */
export async function visit(socket, table, token) {
  const device = new Device(socket);
  device.say({ type: 'hello', protocol: 1, table, token });
  await new Promise((shown) => (device.onState = shown));
  return device;
}

/**
 * The host's node runs the table. The others may come in by another's port.
 * @type {import('../load/crowd.js').Open}
 */
export async function open(port, clocks, told, guestsPort = port) {
  const tokens = Array.from({ length: SEATS }, () => randomHex(16));
  const { code } = await ask(port, 'POST', 'api/tables', { game: 'tale', lang: 'fr', token: tokens[0] });
  const devices = [];
  for (const token of tokens) {
    const device = new Device(await openSocket(devices.length === 0 ? port : guestsPort));
    device.say({ type: 'hello', protocol: 1, table: code, token });
    await device.ask({ room: { type: 'sit', name: `Camille ${devices.length}` } });
    devices.push(device);
  }
  await deal(devices, clocks);
  let awaited;
  for (const device of devices) {
    device.onState = (bytes) => awaited && bytes.includes(awaited) && told();
    device.onTyping = told;
  }
  return {
    play({ kind, seat, text }) {
      awaited = NEWS[kind];
      if (!text) return act(devices[seat], OFFERS[kind]);
      // The line break ends the sentence, so each one is stored before anyone is told of it.
      return write(devices[seat], kind === 'key' ? text : `${text}\n`);
    },
  };
}

/**
 * @param {Device[]} devices
 * @param {import('../load/script.js').Clocks} clocks
 */
async function deal([host], clocks) {
  await host.ask({ tale: { type: 'set_medium', medium: 'typed' } });
  const { setup, you } = host.state;
  // The silence clock runs, but outlasts the wait while the other tables are seated.
  const durations = { ...setup.settings.durations, ...clocks, silence: 300_000 };
  const settings = { ...setup.settings, silence_clock: true, durations };
  await host.ask({ tale: { type: 'set_settings', settings } });
  await host.ask({ tale: { type: 'set_first_teller', first_teller: { type: 'named', seat: you.seats[0] } } });
  await host.ask({ tale: { type: 'start' } });
}

/**
 * @param {Device} device
 * @param {string} text
 */
function write(device, text) {
  const { floor, taken } = device.state.play.typed;
  device.say({ type: 'write', seat: device.you.seats[0], floor, from: taken, text });
  return true;
}

/**
 * @param {Device} device
 * @param {string} type
 */
function act(device, type) {
  const [{ seat, offers }] = device.you.private.hands;
  const action = offers.find((offer) => offer.type === type && offer.by !== 'family');
  if (action) void device.ask({ tale: { type: 'act', seat, action } });
  return action !== undefined;
}
