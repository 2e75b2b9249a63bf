import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './port';
import type { Server } from './server';
import { expect } from './test';

const HOSTING = readFileSync(new URL('../../../docs/hosting.md', import.meta.url), 'utf8');

async function answers(port: number) {
  const socket = connect(port, '127.0.0.1');
  const connected = await once(socket, 'connect').catch(() => undefined);
  socket.destroy();
  return connected !== undefined;
}

/** Real nginx with TLS, set up with the very example of docs/hosting.md, less the lines that match `without`. */
export async function nginx(server: Server, without?: RegExp) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'veillee-nginx-')), await freePort()];
  // Its workers may run as another user.
  chmodSync(folder, 0o755);
  const certificate =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=veillee.test';
  execFileSync('openssl', `${certificate} -keyout key.pem -out cert.pem`.split(' '), {
    cwd: folder,
    stdio: 'pipe',
  });
  const example = /```nginx\n([^`]+)```/.exec(HOSTING)?.[1] ?? '';
  const location = example
    .replace(':7373', `:${server.port}`)
    .split('\n')
    .filter((line) => !without?.test(line));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {}
    http {
      access_log off; ${temporary.join(' ')}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        ${location.join('\n')}
      }
    }`,
  );
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'inherit',
  });
  const ended = once(child, 'exit');
  await expect.poll(() => answers(port)).toBe(true);
  return {
    url: `https://veillee.test:${port}/veillee/`,
    async stop() {
      child.kill();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
