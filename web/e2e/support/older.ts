import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Server } from './server';

/** Stands before a server as its previous release would: until `upgrade`, the client's files have other names. */
export async function olderRelease(server: Server) {
  const host = '127.0.0.1';
  let older = true;
  const front = createServer((asked, answer) => {
    const { method, headers, url = '/' } = asked;
    const path = older ? url.replace('/older/', '/assets/') : url;
    const onward = request({ host, port: server.port, method, headers, path, agent: false }, (reply) => {
      delete reply.headers['content-length'];
      answer.writeHead(reply.statusCode ?? 502, reply.headers);
      if (older && path === '/')
        void text(reply).then((page) => answer.end(page.replaceAll('/assets/', '/older/')));
      else reply.pipe(answer);
    });
    asked.pipe(onward.on('error', () => answer.destroy()));
  });
  front.on('upgrade', ({ url, headers }, socket) => {
    const onward = connect(server.port, host);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, onward, socket, () => undefined);
  });
  await once(front.listen(0, host).unref(), 'listening');
  return {
    url: `http://veillee.test:${(front.address() as AddressInfo).port}/`,
    async upgrade() {
      await server.stop('SIGTERM');
      older = false;
      await server.start();
    },
  };
}
