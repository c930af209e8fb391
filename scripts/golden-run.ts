// Runs one incident against the demo shop, or all of them against their expected outcomes.
import './build.ts';
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { parse } from 'yaml';
import * as z from 'zod';
import { Outcome } from '../orchestrator/contracts/common.ts';
import { IncidentFile } from '../orchestrator/contracts/incident.ts';
import { PACKAGE_ROOT } from '../orchestrator/contracts/installation.ts';
import { Reach } from '../orchestrator/contracts/proof.ts';
import { buildDemoRepository } from '../orchestrator/cli/demo-repository.ts';

const INCIDENTS = path.join(PACKAGE_ROOT, 'incidents');
const RunResult = z.object({ outcome: Outcome, reach: Reach.nullable() });

const shop = await buildDemoRepository(path.join(PACKAGE_ROOT, '.demo', 'shop'));
const command = [path.join(PACKAGE_ROOT, 'dist', 'cli.mjs'), 'run', '--repo', shop, '--engine', 'embedded'];
const options = { env: { REPLAYX_HOME: process.env.REPLAYX_HOME ?? PACKAGE_ROOT }, reject: false } as const;

const args = process.argv.slice(2);
process.exitCode = args[0] === undefined || args[0].startsWith('-') ? await runAll() : await runOne();

async function runOne(): Promise<number> {
  const { exitCode } = await execa(process.execPath, [...command, ...args], { ...options, stdio: 'inherit' });
  return exitCode ?? 1;
}

async function runAll(): Promise<number> {
  const expectations = z.record(z.string(), Outcome).parse(parse(readIncidentsFile('expected-outcomes.yaml')));
  const names = fs.readdirSync(INCIDENTS).filter((name) => name.endsWith('.json'));
  let mismatches = 0;

  printRow('incident', 'expected', 'outcome', 'reach', 'seconds');
  for (const name of names.sort()) {
    const { id = name } = IncidentFile.parse(JSON.parse(readIncidentsFile(name)));
    const expected = expectations[id] ?? 'not listed';
    const run = await execa(process.execPath, [...command, path.join(INCIDENTS, name), '--json', ...args], options);
    const { outcome, reach } =
      run.exitCode !== 2 ? RunResult.parse(JSON.parse(run.stdout)) : { outcome: 'error', reach: null };
    printRow(id, expected, outcome, reach ?? '-', (run.durationMs / 1000).toFixed(1));
    if (outcome === expected) continue;
    mismatches += 1;
    console.error(`\n${run.stderr}\n`);
  }
  console.log(`\n${names.length - mismatches} of ${names.length} incidents ended as expected.`);
  return mismatches === 0 ? 0 : 1;
}

function readIncidentsFile(name: string): string {
  return fs.readFileSync(path.join(INCIDENTS, name), 'utf8');
}

function printRow(incident: string, expected: string, outcome: string, reach: string, seconds: string): void {
  console.log(incident.padEnd(32) + expected.padEnd(16) + outcome.padEnd(16) + reach.padEnd(12) + seconds.padStart(7));
}
