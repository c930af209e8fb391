// The dashboard in a real browser: how soon an event shows, and whether large texts freeze it.
import '../build-dashboard.ts';
import fs from 'node:fs';
import path from 'node:path';
import { execa, execaNode } from 'execa';
import * as z from 'zod';
import { Created } from '../../orchestrator/contracts/api.ts';
import { RunEvent } from '../../orchestrator/contracts/events.ts';
import { CLI_FILE } from '../../orchestrator/contracts/installation.ts';
import { importCommits } from '../../tests/support/history.ts';
import { launchChromium } from '../chromium.ts';
import { median, printRatio } from './measure.ts';
import { inScratch, serve } from './support/product.ts';

const [EVENT_BUDGET, FREEZE_BUDGET] = [100, 200];
const Numbers = z.array(z.number());

const FILES = {
  'price.js': 'exports.price = (count) => (count > 10 ? count * 9 : count * 10);\n',
  'repro.js': "require('node:assert').equal(require('./price.js').price(10), 90);\n",
  // The wait lets the page open before most of the events happen.
  'replayx.yaml': 'commands: { failing: node repro.js, healthy: sleep 3 }\n',
};

const browser = await launchChromium();
const page = await browser.newPage();
await inScratch(async (temp) => {
  const [home, repo] = [path.join(temp, 'home'), importCommits(path.join(temp, 'project'), [FILES])];
  const { url } = await serve(home, ['--repo', repo]);
  await eventDelays(url, home);
  await largeTexts(url, home, repo);
}).finally(() => browser.close());

/** From an event's time in the log to the change that it makes in the page, while its run takes what CPU it can. */
async function eventDelays(url: string, home: string): Promise<void> {
  await page.goto(`${url}/new`);
  const answer = await page.request.post(`${url}/api/replayx/runs`, { data: { text: 'Ten items get no discount' } });
  const { runId, livePath } = Created.parse(await answer.json());
  await page.goto(url + livePath);
  const shownAt = Numbers.parse(
    await page.evaluate(`new Promise((resolve) => {
      const times = [];
      new MutationObserver(() => {
        const last = Number(document.querySelector('[role=slider]')?.ariaValueMax ?? -1);
        while (times.length <= last) times.push(Date.now());
        if (document.querySelector('[aria-label=Verdict] h3')) resolve(times);
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    })`),
  );
  const log = fs
    .readFileSync(path.join(home, 'artifacts', runId, 'events.jsonl'), 'utf8')
    .trim()
    .split('\n');
  const events = log.map((line) => RunEvent.parse(JSON.parse(line)));
  const afterWait = events.slice(
    events.findIndex((event) => event.type === 'phase.finished' && event.phase === 'repro'),
  );
  const delays = afterWait
    .map(({ sequence, at }) => (shownAt[sequence] ?? Number.NaN) - Date.parse(at))
    .sort((a, b) => a - b);
  printRatio(`an event shows, median of ${delays.length} / budget`, median(delays), EVENT_BUDGET);
  printRatio(
    'the same, 95th percentile / budget',
    delays[Math.floor(delays.length * 0.95)] ?? Number.NaN,
    EVENT_BUDGET,
  );
}

/** A run keeps only the end of a command's output, so the 5 MB log is a file that the repro names. */
async function largeTexts(url: string, home: string, repo: string): Promise<void> {
  const git = (...args: string[]) => execa('git', args, { cwd: repo });
  const lines = (count: number, line: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
  fs.writeFileSync(
    path.join(repo, 'table.js'),
    lines(2000, (index) => `exports.rate${index} = { name: 'rate', value: ${index} };`),
  );
  await git('add', 'table.js');
  await git('diff', '--cached', `--output=${repo}.patch`);
  await git('reset', '--hard');
  fs.writeFileSync(
    path.join(repo, 'server.log'),
    lines(52_500, (index) => `GET /api/orders/${index} 200`.padEnd(99, '.')),
  );
  const flags = ['--patch', `${repo}.patch`, '--failing', 'node repro.js server.log', '--healthy', 'true'];
  const { stdout } = await execaNode(CLI_FILE, ['prove', ...flags, '--engine', 'embedded', '--json'], {
    cwd: repo,
    env: { REPLAYX_HOME: home },
    reject: false,
  });
  const { runId } = z.object({ runId: z.string() }).parse(JSON.parse(stdout));

  await page.goto(`${url}/replay/${runId}#tab=intake`);
  await page.getByText('exports.rate0 ').waitFor();
  await printFreeze('a 2,000-line diff', 'tab=fix', 'section[aria-label=Fix]', 'exports.rate1999');
  await printFreeze('a 5 MB log', 'file=carried/server.log', 'dialog', '/orders/52499');
}

/** Opens a text and scrolls through to its end. The figure is the longest time between two frames. */
async function printFreeze(name: string, fragment: string, within: string, lastLine: string): Promise<void> {
  const gaps = await page.evaluate(`(async () => {
    const gaps = [];
    let before = performance.now();
    location.hash = '${fragment}';
    for (let box; !box?.textContent.includes('${lastLine}'); ) {
      await new Promise(requestAnimationFrame);
      gaps.push(performance.now() - before);
      before = performance.now();
      box = document.querySelector('${within} [role=group]');
      if (box) box.scrollTop += box.scrollHeight / 30;
    }
    return gaps;
  })()`);
  printRatio(`${name}: longest frame, opened and scrolled / budget`, Math.max(...Numbers.parse(gaps)), FREEZE_BUDGET);
}
