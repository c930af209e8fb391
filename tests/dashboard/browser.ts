import { execSync } from 'node:child_process';
import axe from 'axe-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { CHROMIUM, launchChromium, launchProfile } from '../../scripts/chromium.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { scratch } from '../support/repository.ts';
import { eventually } from '../support/server.ts';

export const canBrowse = () => has('Chromium', `"${CHROMIUM}" --version`) && hasSandbox();

/** A test has dozens of steps. Its limit is far above a step's, so a busy machine passes and a stuck step is named. */
export const MANY_STEPS = { timeout: 360_000 };

let browser: ReturnType<typeof launchChromium> | undefined;
afterAll(async () => (await browser)?.close());

/**
 * A page in a new profile, signed in if there is a token. The test fails if the page throws, opens a dialog,
 * breaks its own policy or asks for anything that is not under `url`.
 */
export async function openPage({ url, token = '', isPrivate = true }) {
  const context = isPrivate
    ? await (await (browser ??= launchChromium())).newContext({ baseURL: url, ignoreHTTPSErrors: true })
    : await launchProfile(scratch(), url);
  context.setDefaultTimeout(100_000);
  if (token) await context.request.post('/api/replayx/session', { data: { token } });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(`dialog: ${dialog.message()}`));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.exposeFunction('reportFault', (fault) => faults.push(fault));
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => reportFault('blocked: ' + event.blockedURI))`,
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'Phases' }).getByRole('link', { name }).click();

/** Waits until a part of the page holds each of the texts. */
export async function shows(locator, ...texts: string[]) {
  const text = async () => (await locator.allTextContents()).join('\n');
  for (const wanted of texts) await eventually(text).toContain(wanted);
}

/** Pastes the page's command that holds `words` into a new shell in another folder, and gives what it prints. */
export async function paste(page, words) {
  const command = await page.locator('code.select-all').filter({ hasText: words }).textContent();
  return execSync(command, { cwd: scratch(), env: { PATH: process.env.PATH, HOME: scratch() }, encoding: 'utf8' });
}

/** Checks the page with axe at desktop width in the light, and at phone width in the dark, where it must also fit. */
export async function expectUsable(page) {
  await eventually(() => page.locator('p[aria-busy]').count()).toBe(0);
  await page.evaluate(axe.source);
  for (const [width, colorScheme] of [
    [375, 'dark'],
    [1280, 'light'],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(`axe.run({ resultTypes: ['violations'], preload: false })`);
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    const found = serious.flatMap(({ nodes }) => nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`));
    const overflow = await page.evaluate('document.documentElement.scrollWidth - innerWidth');
    expect({ found, overflow }, `${page.url()} at ${width}`).toEqual({ found: [], overflow: 0 });
  }
}
