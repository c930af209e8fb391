// Stands in for `go test`, and has it start each package's test program through go-package.probe.ts.
import path from 'node:path';
import { FOLDER_VARIABLE, openLog } from '../reports/log.ts';
import { notCompiled } from '../shared/compiled.ts';
import { relay, wantsCoverage } from '../shared/stand-in.ts';
import { coverageFlags } from './coverage.ts';

const NOT_BUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;
const COMPILER_ERROR = /^(?:vet: )?\S+\.go:\d+(?::\d+)?: /;

async function main([go = 'go', ...args]: string[]): Promise<number> {
  // `-C` must come first, before or after the subcommand.
  const pastFolder = (at: number) => at + (args[at] === '-C' ? 2 : args[at]?.startsWith('-C=') ? 1 : 0);
  const hasOwnStarter = /(^|\s)--?exec\b/.test([...args, process.env.GOFLAGS].join(' '));
  if (args[pastFolder(0)] !== 'test' || hasOwnStarter) return relay([go, ...args], () => true);

  // Go never takes a result from its cache when another program starts the tests.
  const starter = ['env', 'NODE_OPTIONS=', process.execPath, path.join(__dirname, 'go-package.cjs')];
  const added = [`-exec=${starter.map((word) => `'${word}'`).join(' ')}`];
  if (wantsCoverage()) added.push(...coverageFlags(go));
  const errors: string[] = [];
  const broken = new Map<string, string>();
  const status = await relay([go, ...args.toSpliced(pastFolder(pastFolder(0) + 1), 0, ...added)], (line) => {
    const text = line.startsWith('{"') ? outputIn(line) : line;
    if (COMPILER_ERROR.test(text)) errors.push(text);
    const name = NOT_BUILT.exec(text)?.[1];
    if (name) broken.set(name, text);
    return true;
  });
  if (broken.size > 0) {
    const log = openLog(process.env[FOLDER_VARIABLE]);
    log({ type: 'begin', runner: 'go', file: null });
    for (const [name, line] of broken) log({ type: 'test', ...notCompiled([name], [...errors, line].join('\n')) });
    log({ type: 'end', file: null });
  }
  return status;
}

/** The text in a line of `-json`. */
const outputIn = (line: string): string =>
  String(JSON.parse(/"Output":("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4})*")/u.exec(line)?.[1] ?? '""')).trimEnd();

void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
