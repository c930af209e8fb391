import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import type { Browser, BrowserContext } from 'playwright-core';

/** Set `CHROMIUM` where the browser has another name or is not on PATH. */
export const CHROMIUM = process.env.CHROMIUM ?? 'chromium';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The system's Chromium, headless, with a new profile and no traffic of its own. */
export const launchChromium = (): Promise<Browser> => chromium.launch(launchOptions());

/** The same with a lasting profile. The other's windows are private, and so can install no app. */
export const launchProfile = (dir: string, baseURL: string): Promise<BrowserContext> =>
  chromium.launchPersistentContext(dir, { ...launchOptions(), baseURL });

const launchOptions = () => ({
  executablePath: execFileSync('which', [CHROMIUM], { encoding: 'utf8' }).trim(),
  args: QUIET,
});
