import fs from 'node:fs';
import path from 'node:path';
import { buildDemoRepository } from '../orchestrator/cli/demo-repository.ts';
import { IncidentFile } from '../orchestrator/contracts/incident.ts';
import { PACKAGE_ROOT } from '../orchestrator/contracts/installation.ts';
import { readJson } from './cases.ts';
import { callReplayx } from './replayx.ts';
import { commitAll, git } from './shell.ts';

const INCIDENTS = path.join(PACKAGE_ROOT, 'incidents');
const HIDDEN_REPROS = 'test/incidents';

/**
 * Measures how often a report alone becomes a right patch. Each demo incident runs from its text in a shop that lacks
 * the incidents' own repros, and a proven patch is then judged by that hidden repro. False when a wrong one is proven.
 */
export async function evaluateDemo(incidents: string[], cli: string, engine: string): Promise<boolean> {
  const all = fs.readdirSync(INCIDENTS).filter((name) => name.endsWith('.json'));
  const files = incidents.length > 0 ? incidents : all.sort().map((name) => path.join(INCIDENTS, name));
  const out = path.join(PACKAGE_ROOT, '.demo', `eval-${Date.now()}`);

  // Another first commit makes it another repository, so that no shipped skill gives a cause away.
  const renamed = (text: string) => text.replaceAll('demo-shop', 'eval-shop');
  const [shop, judge] = [
    await buildDemoRepository(path.join(out, 'shop'), renamed),
    await buildDemoRepository(path.join(out, 'judge'), renamed),
  ];
  await git(shop, ['rm', '-rq', HIDDEN_REPROS]);
  await commitAll(shop, 'Tidy up', new Date());

  const totals = { right: 0, wrong: 0, tokens: 0 };
  printRow('incident', 'outcome', 'reach', 'patch', 'tokens', 'seconds');
  for (const file of files) {
    const { id = path.basename(file), title, report, logs, commands } = readJson(file, IncidentFile);
    // A home of its own, so that no incident learns from another.
    const home = path.join(out, id);
    const text = [title, report, logs].flat().filter(Boolean).join('\n');
    const started = performance.now();
    const { outcome, reach, patch, codex } = await callReplayx(cli, home, [
      'run',
      '--repo',
      shop,
      '--engine',
      engine,
      `--text=${text}`,
    ]);
    const seconds = (performance.now() - started) / 1000;

    const checks = Object.entries(commands ?? {}).map(([name, command]) => `--${name}=${command}`);
    const judged =
      patch &&
      (await callReplayx(cli, home, ['prove', '--repo', judge, '--engine', 'embedded', '--patch', patch, ...checks]));
    const mark = judged ? (judged.verdict === 'proven' ? 'right' : 'wrong') : null;
    const tokens = codex?.tokens.total ?? 0;
    if (mark) totals[mark] += 1;
    totals.tokens += tokens;
    printRow(id, outcome, reach ?? '-', mark ?? '-', String(tokens), seconds.toFixed(0));
  }
  console.log(
    `\nOf ${files.length}: ${totals.right} proven and right, ${totals.wrong} proven but wrong. ${totals.tokens} tokens.`,
  );
  console.log(`The runs are in ${out}.`);
  return totals.wrong === 0;
}

function printRow(incident: string, ...cells: string[]): void {
  console.log(
    incident.padEnd(32) +
      cells
        .map((cell) => cell.padEnd(16))
        .join('')
        .trimEnd(),
  );
}
