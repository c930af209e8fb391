// LLVM counts lines for a whole process, so each test is run once more alone.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { MOST_COVERED_TESTS, record, recordLines, runnerEnvironment } from '../shared/stand-in.ts';
import type { Test } from './output.ts';

const INSTRUMENT = '-Cinstrument-coverage';

interface Tools {
  merge: string;
  show: string;
  /** For cargo. */
  flags: string[];
  folder: string;
}

const outputOf = (program: string, ...args: string[]): string =>
  spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout ?? '';

/** Only the tools of the compiler's own version of LLVM can read its counts. Null when they are not installed. */
export function prepareCoverage(): Tools | null {
  const version = /^LLVM version: (\d+)/m.exec(outputOf('rustc', '-vV'))?.[1];
  const own = path.join(outputOf('rustc', '--print', 'target-libdir').trim(), '../bin');
  const [merge, show] = ['llvm-profdata', 'llvm-cov'].map((name) =>
    [path.join(own, name), `${name}-${version}`, name].find((program) =>
      outputOf(program, '--version').includes(`version ${version}.`),
    ),
  );
  if (!merge || !show) {
    record({
      type: 'no-coverage',
      remedy: "Rust's LLVM tools are missing. Install them with `rustup component add llvm-tools`.",
    });
    return null;
  }
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cover-'));
  process.env.LLVM_PROFILE_FILE = path.join(folder, 'all-%m.profraw');
  // The variable, where it is set, takes the place of the flags in cargo's configuration.
  if (process.env.RUSTFLAGS !== undefined) process.env.RUSTFLAGS += ` ${INSTRUMENT}`;
  return { merge, show, folder, flags: ['--config', `build.rustflags=["${INSTRUMENT}"]`] };
}

export function coverEach({ merge, show, folder }: Tools, program: string, crate: string, tests: Test[]): void {
  const chosen = tests
    .filter(({ status }) => status !== 'skipped')
    .sort((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));
  for (const { name, status } of chosen.slice(0, MOST_COVERED_TESTS)) {
    const counts = fs.mkdtempSync(path.join(folder, 'test-'));
    const env = { ...runnerEnvironment(), CARGO_MANIFEST_DIR: crate, LLVM_PROFILE_FILE: `${counts}/%m.profraw` };
    spawnSync(program, ['--exact', name, '--include-ignored'], { cwd: crate, env, stdio: 'ignore' });
    const merged = path.join(counts, 'merged');
    outputOf(merge, 'merge', '-sparse', ...fs.readdirSync(counts).map((file) => path.join(counts, file)), '-o', merged);
    const lcov = outputOf(
      show,
      'export',
      '-format=lcov',
      '-skip-functions',
      `-instr-profile=${merged}`,
      program,
      process.env.REPLAYX_ROOT ?? crate,
    );
    const test = `${path.basename(program)} ${name}`;
    recordLines({ test }, linesIn(lcov), /^\s*(?:[\w()"]+ )*fn (\w+)/);
    record({ type: 'ended', test, status });
    fs.rmSync(counts, { recursive: true });
  }
}

const linesIn = (lcov: string): Map<string, number[]> =>
  new Map(
    lcov
      .split(/^SF:/m)
      .slice(1)
      .map((section) => [
        section.slice(0, section.indexOf('\n')),
        [...section.matchAll(/^DA:(\d+),[1-9]/gm)].map(([, line]) => Number(line)),
      ]),
  );
