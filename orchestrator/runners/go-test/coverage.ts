// Go counts lines for a whole process, so each test is run once more alone.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { RawTest } from '../reports/report.ts';
import { MOST_COVERED_TESTS, readText, record, recordLines, runnerEnvironment } from '../shared/stand-in.ts';

/** Hands the path and the folder of each of the project's modules to the processes of its packages. */
const MODULES = 'REPLAYX_GO_MODULES';
const FUNCTION = /^func (?:\(.*?\) )?(\w+)/;
const BLOCK = /^(.+\.go):(\d+)\.\d+,(\d+)\.(\d+) \d+ [1-9]\d*$/gm;

export function coverageFlags(go: string): string[] {
  const { stdout } = spawnSync(go, ['list', '-m', '-f', '{{.Path}} {{.Dir}}'], { encoding: 'utf8' });
  process.env[MODULES] = stdout;
  const packages = modules().map(({ name }) => `${name}/...`);
  // It counts, and the race detector allows no other mode.
  const mode = '-covermode=atomic';
  return packages.length > 0 ? [mode, `-coverpkg=${packages.join(',')}`] : [mode];
}

const modules = () =>
  [...(process.env[MODULES] ?? '').matchAll(/^(\S+) (\/.*)/gm)]
    .map(([, name = '', folder = '']) => ({ name, folder }))
    .sort((a, b) => b.name.length - a.name.length);

/** The rows of a failing table count one by one, since those that pass say most about those that fail. */
export function coverEach([program = '', ...args]: string[], tests: RawTest[]): void {
  const statuses = new Map(tests.map(({ titles: [name = ''], status }) => [name, status]));
  const split = new Set(
    [...statuses.keys()].map((name) => path.posix.dirname(name)).filter((name) => statuses.get(name) === 'failed'),
  );
  const chosen = [...statuses]
    .filter(([name]) => !split.has(name) && (!name.includes('/') || split.has(path.posix.dirname(name))))
    .filter(([, status]) => status !== 'skipped')
    .sort(([, a], [, b]) => Number(b === 'failed') - Number(a === 'failed'));
  const profile = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'cover-')), 'profile');
  // Counts that the first run left in Go's own folder would be added to each test's.
  const flags = args.filter((flag) => flag.startsWith('-test.') && !flag.startsWith('-test.gocoverdir'));
  const rest = args.filter((flag) => !flag.startsWith('-test.'));
  const profileOf = (pattern: string): string => {
    fs.rmSync(profile, { force: true });
    const own = [`-test.run=${pattern}`, '-test.count=1', `-test.coverprofile=${profile}`];
    spawnSync(program, [...flags, ...own, ...rest], { env: runnerEnvironment(), stdio: 'ignore' });
    return readText(profile);
  };
  if (chosen.length === 0) return;
  // With no test, only the packages' `init` and variables run. A block that a test runs again has a higher count.
  const onLoad = profileOf('^$');
  const loadBlocks = new Set(onLoad.split('\n'));
  if (chosen[0]?.[1] === 'failed') recordLines({ test: '', part: 'load' }, linesIn(onLoad), FUNCTION);
  for (const [name, status] of chosen.slice(0, MOST_COVERED_TESTS)) {
    const only = name.split('/').map((part) => `^${part.replaceAll(/[\\.+*?()|[\]{}^$]/g, '\\$&')}$`);
    const blocks = profileOf(only.join('/')).split('\n');
    const test = `${process.cwd()} ${name}`;
    // A test that panics writes no counts.
    if (blocks.length === 1) continue;
    recordLines({ test }, linesIn(blocks.filter((block) => !loadBlocks.has(block)).join('\n')), FUNCTION);
    record({ type: 'ended', test, status });
  }
}

function linesIn(profile: string): Map<string, number[]> {
  const [known, ran] = [modules(), new Map<string, number[]>()];
  for (const [, named = '', from, to, column] of profile.matchAll(BLOCK)) {
    const module = known.find(({ name }) => named.startsWith(`${name}/`));
    const file = module ? path.join(module.folder, named.slice(module.name.length)) : named;
    const lines = ran.get(file) ?? [];
    ran.set(file, lines);
    for (let line = Number(from); line <= Number(to) - Number(column === '1'); line++) lines.push(line);
  }
  return ran;
}
