// What a verdict costs, against one run of the project's own suite.
import fs from 'node:fs';
import path from 'node:path';
import { execaNode } from 'execa';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { findRun } from '../../orchestrator/bundle/runs.ts';
import { isAccepted } from '../../orchestrator/contracts/common.ts';
import { CLI_FILE } from '../../orchestrator/contracts/installation.ts';
import { picked, timed } from './measure.ts';
import { withMcp } from './support/mcp.ts';
import { inScratch } from './support/product.ts';
import { withProject } from './verdict/project.ts';
import type { Project } from './verdict/project.ts';
import { ROWS } from './verdict/rows.ts';
import type { Row } from './verdict/rows.ts';

/** The milliseconds from asking to the answer. */
type Interface = (project: Project, home: string, work: Row['work']) => Promise<number>;

const cli: Interface = async ({ dir, env, takePatch }, home, work) => {
  const args = 'report' in work ? ['run', '--text', work.report] : ['prove', '--patch', '-'];
  const options = { cwd: dir, env: { ...env, REPLAYX_HOME: home }, input: await takePatch() };
  return timed(1, async () => {
    const ended = await execaNode(CLI_FILE, [...args, '--engine', 'embedded'], {
      ...options,
      nodeOptions: [],
      reject: false,
    });
    if (ended.exitCode !== 0 && ended.exitCode !== 1) throw new Error(ended.stderr);
  });
};

const mcp: Interface = ({ dir, env }, home, work) =>
  withMcp({ home, repo: dir, variables: env }, ({ finish }) =>
    timed(1, () => ('report' in work ? finish('investigate', work) : finish('prove', {}))),
  );

const [rows, interfaces] = picked('verdict', ROWS, [
  { name: 'cli', ask: cli },
  { name: 'mcp', ask: mcp },
]);

for (const shape of new Set(rows.map((row) => row.shape))) {
  if (shape.isRunnable?.() === false) continue;
  await inScratch((temp) =>
    withProject(path.join(temp, 'shop'), shape, async (project) => {
      for (const row of rows.filter((each) => each.shape === shape)) {
        for (const { name, ask } of interfaces) {
          const home = path.join(temp, `${(row.after ?? row).name}-${name}`);
          if (row.after && !fs.existsSync(home)) await measure(project, home, row.after, ask);
          print(`${row.name}, ${name}`, row, project, await measure(project, home, row, ask));
        }
      }
    }),
  );
}

async function measure(project: Project, home: string, { name, base = {}, work, isRejected }: Row, ask: Interface) {
  await project.checkOut(base, 'patch' in work ? work.patch : {});
  const milliseconds = await ask(project, home, work);
  const bundle = Bundle.open(findRun(home, 'last'));
  const summary = bundle.dataOf('postmortem')?.summary;
  if (isRejected ? summary?.outcome !== 'rejected' : !isAccepted(summary?.outcome))
    throw new Error(`${name} has the wrong outcome: ${JSON.stringify(summary)}`);
  return { milliseconds, receipts: fs.readdirSync(path.join(bundle.dir, 'receipts')).length };
}

function print(
  name: string,
  { target: [suites, seconds] }: Row,
  { suiteMilliseconds }: Project,
  { milliseconds, receipts }: Awaited<ReturnType<typeof measure>>,
): void {
  const allowed = suites * suiteMilliseconds + seconds * 1000;
  const time = (value: number): string => `${(value / 1000).toFixed(1)} s`;
  const columns = [
    name.padEnd(14),
    `${(milliseconds / suiteMilliseconds).toFixed(2)}×`.padStart(7),
    `${time(milliseconds)} / ${time(suiteMilliseconds)}`.padEnd(17),
    `${receipts} receipts`.padStart(12),
    `target ${suites}×${seconds ? ` + ${seconds} s` : ''} = ${time(allowed)}`.padEnd(28),
    milliseconds <= allowed ? 'met' : 'NOT MET',
  ];
  console.log(`  ${columns.join('   ')}`);
}
