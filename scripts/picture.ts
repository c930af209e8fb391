// Renews the manual's picture: the page that the demo links to first. It shows times, so take it on an idle machine.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../orchestrator/contracts/installation.ts';
import { launchChromium } from './chromium.ts';

const PICTURE = path.join(PACKAGE_ROOT, 'Docs', 'replay.png');
const WIDTH = 1280;

// As for an installed ReplayX with its usual home, so that the page's commands show no path of this machine.
const home = fs.mkdtempSync(path.join(os.tmpdir(), 'replayx-picture-'));
const bin = path.join(home, 'bin');
fs.mkdirSync(bin);
fs.symlinkSync(path.join(PACKAGE_ROOT, 'dist', 'cli.mjs'), path.join(bin, 'replayx'));
const demo = execa('replayx', ['demo', '--port', '0', '--shop-port', '0', '--workers', '1'], {
  env: { HOME: home, PATH: `${bin}${path.delimiter}${process.env.PATH}`, REPLAYX_HOME: '', XDG_DATA_HOME: '' },
  reject: false,
});
try {
  await photograph(await firstLink());
  console.log(PICTURE);
} finally {
  demo.kill();
  await demo;
  fs.rmSync(home, { recursive: true, force: true });
}

async function firstLink(): Promise<string> {
  let output = '';
  const isOver = () => /\/replay\/\S+\n/.test(output) || demo.exitCode !== null;
  demo.stdout.on('data', (chunk) => (output += String(chunk)));
  while (!isOver()) await sleep(200);
  const link = /A proven fix.*\n\s*(\S+)/.exec(output)?.[1];
  if (!link) throw new Error(`The demo linked no proven fix. Run \`pnpm start\` to see why. It printed:\n${output}`);
  return link;
}

/** From the title to the end of the timeline. */
async function photograph(link: string): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: 900 }, colorScheme: 'light' });
    await page.goto(link);
    await page.getByRole('group', { name: /^patches\// }).waitFor();
    const main = await page.getByRole('main').boundingBox();
    const timeline = await page.getByRole('region', { name: 'Timeline' }).boundingBox();
    if (!main || !timeline) throw new Error(`${link} shows no replay.`);
    const clip = { x: 0, y: main.y, width: WIDTH, height: timeline.y + timeline.height - main.y };
    await page.screenshot({ path: PICTURE, fullPage: true, clip });
  } finally {
    await browser.close();
  }
}
