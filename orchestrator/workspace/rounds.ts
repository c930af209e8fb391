// Several runs of a command in one start of the sandbox. Each is a new process, and counts only if it began as the first did.
import fs from 'node:fs';
import path from 'node:path';
import type { Receipt } from '../contracts/receipt.ts';
import { RUNNERS } from '../runners/index.ts';
import { readTestReport } from '../runners/reports/index.ts';
import { quoted } from '../runners/shared/by-name.ts';
import { ROUNDS_VARIABLE } from '../runners/shared/rounds.ts';
import type { View } from './sandboxes/sandbox.ts';

export interface Rounds {
  most: number;
  /** Another round follows only one that ends this way. */
  while: 'passing' | 'failing';
}

/** What tools keep for themselves, and no test reads. */
const CACHES = [
  'node_modules',
  '*/.git/index',
  '__pycache__',
  '.cache',
  '.npm',
  '.coverage',
  'coverage',
  '*-compile-cache*',
  'tsx-*',
].concat(RUNNERS.flatMap(({ caches = [] }) => caches));
const PRUNED = CACHES.map((name) => `${name.includes('/') ? '-path' : '-name'} ${quoted(name)}`).join(' -o ');
const BREAK = '--- ReplayX: next round ---';

/** A round that leaves a process or a file behind is the last. The script is older than any such file. */
const scriptFor = ({ most, while: wanted }: Rounds, { root, home, temp }: View): string => `out=\${0%/*}
orphans() {
  for file in /proc/[0-9]*/stat; do
    read -r line <"$file" || continue
    case $line in *' (esbuild) '*) ;; *) case \${line##*) } in [!Z]' 1 '*) echo "\${line%% *}" ;; esac ;; esac
  done 2>/dev/null
}
next() {
  case $1 in 0) ended=passing ;; 126 | 127 | 137) ended= ;; *) ended=failing ;; esac
  round=1
  while [ -e "$out/reports.$round" ]; do round=$((round + 1)); done
  [ $round -lt ${most} ] && [ "$ended" = ${wanted} ] && [ "$(orphans)" = "$(cat "$out/orphans")" ] &&
    [ -z "$(find ${[root, home, temp].map(quoted).join(' ')} /dev/shm -xdev \\( ${PRUNED} \\) -prune -o -type f -newer "$0" -print 2>&1)" ] &&
    mv "$out/reports" "$out/reports.$round" && mkdir "$out/reports" && echo "$1" >>"$out/progress" && printf '\\n%s\\n' '${BREAK}'
}
if [ "$1" = next ]; then next "$2"; exit; fi
orphans >"$out/orphans"
while :; do
  /bin/sh -c "$2"; status=$?
  next $status || exit $status
done
`;

/** The arguments that start the rounds. `out` is the command's folder for results, as ReplayX sees it. */
export function inRounds(command: string, rounds: Rounds, out: string, view: View): string[] {
  const script = path.join(view.out, 'rounds.sh');
  fs.writeFileSync(path.join(out, 'rounds.sh'), scriptFor(rounds, view));
  const words = command.replaceAll(/'[^']*'|\\'/g, 'word').replace(/^(\w+=\w* )*/, '');
  const repeatsItself = !/[;&|<>`$(\n]/.test(words) && RUNNERS.some(({ signs }) => signs?.repeats?.test(words));
  return ['/bin/sh', script, 'start', repeatsItself ? `${ROUNDS_VARIABLE}=${quoted(script)} ${command}` : command];
}

/** What each round printed, the last one's last. */
export const outputsOf = (text: string): string[] => text.split(`\n${BREAK}\n`);

/** The exit codes of the rounds before the last. One that ended as the last did, with other results by test, is left out. */
export function earlierRounds(
  { out, root, outputs }: { out: string; root: string; outputs: string[] },
  last: Pick<Receipt, 'exitCode' | 'report'>,
): number[] {
  const results = (report: Receipt['report']) => report?.tests.map(({ status }) => status).join();
  const progress = path.join(out, 'progress');
  const codes = fs.existsSync(progress) ? (fs.readFileSync(progress, 'utf8').match(/\d+/g) ?? []).map(Number) : [];
  return codes.filter((code, at) => {
    const [outFolder, output] = [path.join(out, `reports.${at + 1}`), outputs[at] ?? ''];
    if (!fs.existsSync(outFolder)) return false;
    return code !== last.exitCode || results(readTestReport({ outFolder, output, root })) === results(last.report);
  });
}
