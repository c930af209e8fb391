// Several runs of a command in one start of the sandbox. Each is a new process, and counts only if it began as the first did.
import fs from 'node:fs';
import path from 'node:path';
import type { Receipt } from '../contracts/receipt.ts';
import { RUNNERS } from '../runners/index.ts';
import { readTestReport } from '../runners/reports/index.ts';
import type { View } from './sandboxes/sandbox.ts';

export interface Rounds {
  most: number;
  /** Another round follows only one that ends this way. */
  while: 'passing' | 'failing';
}

/** What tools keep for themselves, and no test reads. */
const CACHES = [
  'node_modules',
  '__pycache__',
  '.cache',
  '.npm',
  '.coverage',
  'coverage',
  '*-compile-cache*',
  'tsx-*',
].concat(RUNNERS.flatMap(({ caches = [] }) => caches));
const BREAK = '--- ReplayX: next round ---';

// A round that leaves a process or a file behind is the last. The script is older than any such file.
const SCRIPT = `out=\${0%/*} most=$1 wanted=$2 command=$3; shift 3
count() { set -- /proc/[0-9]*; processes=$#; }
count; before=$processes round=1
while :; do
  /bin/sh -c "$command"; status=$?
  count
  case $status in 0) ended=passing ;; 126 | 127 | 137) ended= ;; *) ended=failing ;; esac
  [ $round -lt $most ] && [ "$ended" = $wanted ] && [ $processes = $before ] || exit $status
  [ -z "$(find "$@" -xdev \\( ${CACHES.map((name) => `-name '${name}'`).join(' -o ')} \\) -prune -o -type f -newer "$0" -print 2>&1)" ] || exit $status
  mv "$out/reports" "$out/reports.$round" && mkdir "$out/reports" || exit $status
  echo $status >>"$out/progress"; echo; echo '${BREAK}'
  round=$((round + 1))
done
`;

/** The arguments that start the rounds. `out` is the command's folder for results, as ReplayX sees it. */
export function inRounds(command: string, rounds: Rounds, out: string, view: View): string[] {
  fs.writeFileSync(path.join(out, 'rounds.sh'), SCRIPT);
  const places = [view.root, view.home, view.temp, '/dev/shm'];
  return ['/bin/sh', path.join(view.out, 'rounds.sh'), String(rounds.most), rounds.while, command, ...places];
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
    const [outFolder, output] = [path.join(out, `reports.${at + 1}`), outputs[at]];
    if (output === undefined || !fs.existsSync(outFolder)) return false;
    return code !== last.exitCode || results(readTestReport({ outFolder, output, root })) === results(last.report);
  });
}
