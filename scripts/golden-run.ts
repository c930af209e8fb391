// Runs one incident against the demo shop, or all of them against their expected outcomes.
import './build.ts';
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { parse } from 'yaml';
import * as z from 'zod';
import { Outcome } from '../orchestrator/contracts/common.ts';
import { CLI_FILE, PACKAGE_ROOT } from '../orchestrator/contracts/installation.ts';
import { Reach } from '../orchestrator/contracts/proof.ts';
import { demoIncidents, INCIDENTS, patchIdOf } from '../orchestrator/cli/demo-incidents.ts';
import { buildDemoRepository } from '../orchestrator/cli/demo-repository.ts';
import { readIncidentFile } from '../orchestrator/intake/incident-file.ts';

const RunResult = z.object({ outcome: Outcome, reach: Reach.nullable() });

const shop = await buildDemoRepository(path.join(PACKAGE_ROOT, '.demo', 'shop'));
const replayx = (...words: string[]) => [CLI_FILE, ...words, '--repo', shop, '--engine', 'embedded'];
const options = { env: { REPLAYX_HOME: process.env.REPLAYX_HOME ?? PACKAGE_ROOT }, reject: false } as const;

const args = process.argv.slice(2);
process.exitCode = args[0] === undefined || args[0].startsWith('-') ? await runAll() : await runOne();

async function runOne(): Promise<number> {
  const { exitCode } = await execa(process.execPath, [...replayx('run'), ...args], { ...options, stdio: 'inherit' });
  return exitCode ?? 1;
}

async function runAll(): Promise<number> {
  const expectations = z
    .record(z.string(), Outcome)
    .parse(parse(fs.readFileSync(path.join(INCIDENTS, 'expected-outcomes.yaml'), 'utf8')));
  const cases = (await Promise.all(demoIncidents().map(casesOf))).flat();
  let mismatches = 0;

  printRow('incident', 'expected', 'outcome', 'reach', 'seconds');
  for (const { id, words } of cases) {
    const expected = expectations[id] ?? 'not listed';
    const run = await execa(process.execPath, [...replayx(...words), '--json', ...args], options);
    const { outcome, reach } =
      run.exitCode !== 2 ? RunResult.parse(JSON.parse(run.stdout)) : { outcome: 'error', reach: null };
    printRow(id, expected, outcome, reach ?? '-', (run.durationMs / 1000).toFixed(1));
    if (outcome === expected) continue;
    mismatches += 1;
    console.error(`\n${run.stderr}\n`);
  }
  console.log(`\n${cases.length - mismatches} of ${cases.length} runs ended as expected.`);
  return mismatches === 0 ? 0 : 1;
}

/** The incident's run, and the proof of the patch that was submitted for it. */
async function casesOf({ file, patch }: { file: string; patch: string | null }) {
  const { id = path.basename(file), report, hidden, commands } = await readIncidentFile(file);
  const flags = Object.entries({ patch, text: report, hidden, ...commands }).flatMap(([name, value]) =>
    value ? `--${name}=${value}` : [],
  );
  return [{ id, words: ['run', file] }, ...(patch ? [{ id: patchIdOf(id), words: ['prove', ...flags] }] : [])];
}

function printRow(incident: string, expected: string, outcome: string, reach: string, seconds: string): void {
  console.log(incident.padEnd(34) + expected.padEnd(16) + outcome.padEnd(16) + reach.padEnd(12) + seconds.padStart(7));
}
