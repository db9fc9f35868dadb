// Starts the browsers that the tests and the benchmarks run in.
import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';

// With no locale, as on a minimal system, Chromium cannot read a file with an accent in its name.
process.env.LC_ALL = 'C.UTF-8';

const onPath = (command) =>
  execFileSync('sh', ['-c', 'command -v "$0"', command]).toString().trim();

const settings = {
  chromium: () => ({
    browser: 'chrome',
    executablePath: process.env.CHROMIUM ?? onPath('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-component-update',
      // Unseen pages and spare processes, which would nearly double the cost of a tab.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
      '--autoplay-policy=document-user-activation-required',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  }),
  firefox: () => ({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? onPath('firefox-esr'),
    args: [],
    // Puppeteer would relax this, and users' browsers do not.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
  }),
};

export const BROWSERS = Object.keys(settings);

export function launch(name, { args = [], extraPrefsFirefox, ...options } = {}) {
  const chosen = settings[name]();
  return puppeteer.launch({
    ...chosen,
    ...options,
    args: [...chosen.args, ...args],
    extraPrefsFirefox: { ...chosen.extraPrefsFirefox, ...extraPrefsFirefox },
  });
}
