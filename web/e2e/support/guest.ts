import { button, deal, host } from './tale';
import type { Device } from './test';
import type { Visitor } from './visitor';

/** From the home page, joins a table that Chromium hosts, and wins its tale. */
export async function joinAndWin(guest: Visitor, device: Device, picture: string) {
  const { host: ana, code } = await host(device, 'Ana');
  await guest.enter(code);
  await guest.sees('Prenez place');
  await guest.enter('Zoé');
  await deal(ana);
  await ana.pass();
  await button(ana.page, 'Tout garder').click();
  await guest.sees('À vous de raconter');
  await guest.inspect(picture);
  await guest.playOut();
  await ana.answer(/^Bravo/);
  await guest.sees('Zoé l’emporte');
}
