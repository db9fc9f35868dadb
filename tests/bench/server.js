// Serves a blank page on loopback, with the scripts that a benchmark imports.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

// Only an isolated page gets a fine clock.
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

const script = (path) => ['text/javascript', readFileSync(new URL(path, import.meta.url))];

/** Takes names in this folder, names in web/, and any other `[path, [type, body]]`. */
export async function serve(ours, fromWeb, ...others) {
  const files = new Map([
    ['/', ['text/html', '<!doctype html><script>OPENS_FILES = true</script><body>']],
    ...ours.map((name) => [`/${name}`, script(name)]),
    ...fromWeb.map((name) => [`/web/${name}`, script(`../../web/${name}`)]),
    ...others,
  ]);
  const server = createServer((request, response) => {
    if (!files.has(request.url)) return response.writeHead(404).end();
    const [type, body] = files.get(request.url);
    return response.writeHead(200, { 'content-type': type, ...ISOLATION }).end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
