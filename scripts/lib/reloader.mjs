// Builds a project whenever one of its files changes, and tells the open pages how that went.
/* global document, location, EventSource */
import { spawn } from 'node:child_process';
import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const NEWS_PATH = '/.builds';
const POLL_MS = 200;

/**
 * Looking needs no support from the system, and follows editors that save by renaming.
 * @param {string} folder
 * @returns {[string, number][]} when each file changed, but for those that are hidden or built
 */
function listTimes(folder) {
  try {
    if (existsSync(join(folder, 'CMakeCache.txt'))) return [];
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !/^\.|~$|\.tiled-session$/.test(name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory()
          ? listTimes(path)
          : [[path, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]];
      });
  } catch {
    return []; // it has gone while we looked
  }
}

/**
 * A file that is moved over another keeps its age, and the build would take it for done.
 * @param {Map<string, number>} before
 * @param {[string, number][]} after
 * @param {number} builtAt
 */
function freshenReplaced(before, after, builtAt) {
  const now = new Date();
  for (const [path, time] of after)
    try {
      if (time < builtAt && before.get(path) !== time) utimesSync(path, now, now);
    } catch {
      // It has gone, or is someone else's.
    }
}

/**
 * This runs in the page.
 * @param {string} path
 * @param {number} shown when the page that it is part of was built
 */
function listen(path, shown) {
  const panel = document.createElement('pre');
  panel.style.cssText =
    'position:fixed;inset:0;margin:0;padding:1em;overflow:auto;font-size:14px;' +
    'white-space:pre-wrap;background:#140f1fee;color:#f6f3ee';
  new EventSource(path).onmessage = ({ data }) => {
    const { builtAt, failure } = JSON.parse(data);
    if (builtAt !== shown) location.reload();
    panel.textContent = `The build failed.\n\n${failure}`;
    if (failure) document.documentElement.append(panel);
  };
}

export class Reloader {
  /** @type {Set<import('node:http').ServerResponse>} */
  pages = new Set();
  news = { builtAt: 0, failure: '' };

  /**
   * @param {string} project
   * @param {string} cmake
   * @param {string} folder
   */
  static async start(project, cmake, folder) {
    const reloader = new Reloader();
    let built = listTimes(project);
    await reloader.build(cmake, folder);
    let builtAt = Date.now();
    (async () => {
      for (;;) {
        await setTimeout(POLL_MS);
        const times = listTimes(project);
        if (String(times) === String(built)) continue;
        freshenReplaced(new Map(built), times, builtAt);
        built = listTimes(project);
        await reloader.build(cmake, folder);
        builtAt = Date.now();
      }
    })();
    return reloader;
  }

  /**
   * @param {string} cmake
   * @param {string} folder
   */
  async build(cmake, folder) {
    const builder = spawn(cmake, ['--build', folder], { stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [builder.stdout, builder.stderr])
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
        process.stdout.write(text);
      });
    const hasFailed = await new Promise((ended) =>
      builder.on('close', (status) => ended(status !== 0)),
    );
    // The commands and the progress would bury the compiler's words.
    const words = output
      .split('\n')
      .filter((line) => !/^(\[\d|FAILED|ninja|cd |: &&)| -c \S/.test(line));
    this.news = hasFailed
      ? { ...this.news, failure: words.join('\n') || 'See the terminal.' }
      : { builtAt: Date.now(), failure: '' };
    for (const page of this.pages) this.tell(page);
  }

  /** @param {import('node:http').ServerResponse} page */
  tell(page) {
    page.write(`data: ${JSON.stringify(this.news)}\n\n`);
  }

  /**
   * @param {string} path
   * @param {import('node:http').ServerResponse} response
   */
  answers(path, response) {
    if (path !== NEWS_PATH) return false;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    this.pages.add(response.on('close', () => this.pages.delete(response)));
    this.tell(response);
    return true;
  }

  /** It is added as the page is served, so the built file never has it. */
  script() {
    return `<script>(${listen})('${NEWS_PATH}', ${this.news.builtAt})</script>`;
  }
}
