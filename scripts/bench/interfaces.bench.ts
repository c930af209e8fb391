// The same work through the command line, HTTP, Slack and MCP, on a usual project and on one ten times its size.
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { runFolders } from '../../orchestrator/bundle/home.ts';
import { findRun, runState } from '../../orchestrator/bundle/runs.ts';
import { API_ROOT } from '../../orchestrator/contracts/api.ts';
import { printRatio, sized, timed } from './measure.ts';
import { withMcp } from './support/mcp.ts';
import { printOverhead } from './support/overhead.ts';
import { ask, cli, createRun, inScratch, serve, timeBareNode, until } from './support/product.ts';
import { buildProject, price, REPORT } from './support/project.ts';
import { loopbackSlack, mention } from './support/slack.ts';

const [FILES, COMMITS, LOG_LINES, READS] = [sized(400), sized(300), sized(50), sized(5)];

interface Job {
  home: string;
  repo: string;
  report: string;
}

for (const times of [1, 10]) {
  await inScratch(async (temp) => {
    const [files, commits] = [FILES * times, COMMITS * times];
    const report = `${REPORT}\n${'GET /cart 200 in 12 ms, total 100\n'.repeat(LOG_LINES * times)}`;
    const repo = buildProject(path.join(temp, 'project'), { files, commits });
    console.log(` ${files} files, ${commits} commits, a report of ${report.length} characters`);
    for (const each of [commandLine, http, slack, mcp]) await each({ home: path.join(temp, each.name), repo, report });
  });
}

async function commandLine({ home, repo, report }: Job): Promise<void> {
  const flags = ['--repo', repo, '--engine', 'embedded', '--text', report];
  await printOverhead('CLI run', home, () => cli(home, 'run', ...flags));
  const patches = path.join(findRun(home, 'last'), 'patches');
  const patch = path.join(patches, fs.readdirSync(patches)[0] ?? '');
  await printOverhead('CLI prove', home, () => cli(home, 'prove', '--patch', patch, ...flags));
  const bare = await timeBareNode();
  for (const command of ['--version', 'list', 'show last', 'verify last', `export last --out ${home}.html`]) {
    const args = command.split(' ');
    printRatio(`CLI ${args[0]} / bare node`, await timed(READS, () => cli(home, ...args)), bare);
  }
}

async function http({ home, repo, report }: Job): Promise<void> {
  const { url, stop } = await serve(home, ['--api-only', '--repo', repo]);
  const runs = `${url}${API_ROOT}/runs`;
  await printOverhead('HTTP run', home, async () => ask(`${runs}/${await createRun(url, { text: report })}/events`));
  const time = (address: string) => timed(READS, () => ask(address));
  const [runId, least] = [path.basename(findRun(home, 'last')), await time(`${url}${API_ROOT}/projects`)];
  for (const route of ['', '/RUN', '/RUN/events', '/RUN/sources']) {
    printRatio(`HTTP GET runs${route} / GET projects`, await time(runs + route.replace('RUN', runId)), least);
  }
  await stop();
}

async function slack({ home, repo, report }: Job): Promise<void> {
  const { url, stop } = await serve(home, ['--api-only', '--repo', repo], (await loopbackSlack()).env);
  await printOverhead('Slack mention to a sealed run', home, async () => {
    await mention(url, 1, report);
    await until('a finished run', () => runFolders(home).some((dir) => runState(dir).state === 'finished'));
  });
  await stop();
}

async function mcp({ home, repo, report }: Job): Promise<void> {
  await withMcp({ home, repo }, async ({ call, finish }) => {
    await printOverhead('MCP investigate', home, () => finish('investigate', { report }));
    fs.writeFileSync(path.join(repo, 'price.js'), price('>='));
    await printOverhead('MCP prove', home, () => finish('prove', { report }));
    const runId = path.basename(findRun(home, 'last'));
    const git = await timed(READS, () => execa('git', ['rev-parse', 'HEAD'], { cwd: repo }));
    for (const tool of ['status', 'read_evidence', 'verify']) {
      printRatio(`MCP ${tool} / one git call`, await timed(READS, () => call(tool, { runId })), git);
    }
  });
}
