import { picture } from './faces.svelte';
import type { Transport } from './transport';

export const transport: Transport = {
  fetch: (path, init) => fetch(path, init),
  picture,

  connect(hello, listener) {
    const url = new URL('socket', location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = new WebSocket(url);
    let opened = false;
    socket.onopen = () => {
      opened = true;
      socket.send(hello);
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => listener.message(data);
    socket.onclose = () => listener.closed(opened);
    return {
      send: (data) => socket.send(data),
      unsentBytes: () => socket.bufferedAmount,
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
