import type { Bundle } from '../bundle/bundle.ts';
import { judgedPatch } from '../bundle/judged-patch.ts';
import type { Trust } from '../bundle/keys.ts';
import { OperatorError } from '../contracts/errors.ts';
import { createRerun } from '../intake/rerun.ts';
import { commandsIn } from '../intake/commands.ts';
import type { NewRun } from '../intake/request.ts';
import { visible } from '../text/display.ts';
import { confirmed } from './confirm.ts';
import { createBundle, execute } from './execute.ts';
import { resultJson, shortResult } from './result.ts';
import { coloursFor, note, oneLine } from './terminal.ts';
import { verdictLines } from './verdict.ts';

interface RerunOptions {
  repo?: string;
  trust: Trust;
  noSandbox: boolean;
}

const UNTRUSTED = "--rerun: the bundle's key is not trusted, so none of its commands was run.";
const TRUST_STEP = 'Compare the key with the sender and pass --trust, or confirm on a terminal.';

/** Proves an intact bundle's patch again in a new run, and compares the two proofs. */
export async function rerun(
  home: string,
  original: Bundle,
  { repo, trust, noSandbox }: RerunOptions,
): Promise<{ agrees: boolean; json: object; lines: string[] }> {
  const mustAsk = trust === 'untrusted';
  if (mustAsk && !(process.stdin.isTTY && process.stderr.isTTY)) throw new OperatorError(UNTRUSTED, TRUST_STEP);
  const newRun = await createRerun(original, { repo, ownKey: trust === 'own', noSandbox });
  if (mustAsk && !(await confirm(newRun))) throw new OperatorError(UNTRUSTED, TRUST_STEP);

  const bundle = createBundle(home, newRun);
  const summary = await execute(home, bundle);
  const [before, after] = [judgedPatch(original)?.proof, judgedPatch(bundle)?.proof];
  const disagreements = (['verdict', 'tree'] as const)
    .filter((field) => before?.[field] !== after?.[field])
    .map((field) => `The ${field} was ${before?.[field]}, and the rerun gives ${after?.[field] ?? 'none'}.`);
  for (const { name } of before?.plugins ?? [])
    if (!after?.plugins?.some((plugin) => plugin.name === name))
      disagreements.push(`The rerun lacks the plugin ${name}.`);
  const agrees = disagreements.length === 0;

  const { bold, green, red } = coloursFor(process.stdout);
  const lines = [
    ...(agrees ? [] : verdictLines(bundle, summary)),
    '',
    `${bold(agrees ? green('RERUN AGREES') : red('RERUN DISAGREES'))}  ${oneLine(bundle.dir)}`,
    ...(agrees ? [oneLine(`Again ${shortResult(summary)}, on the tree ${after?.tree}.`)] : disagreements).map(
      (line) => `  ${line}`,
    ),
    ...(!agrees && summary.stop ? [`  ${oneLine(`${summary.stop.cause} ${summary.stop.next}`)}`] : []),
  ];
  return { agrees, json: { agrees, disagreements, ...resultJson(bundle, summary) }, lines };
}

async function confirm({ request, files }: NewRun): Promise<boolean> {
  note(`The key is not trusted. These would run in a copy of ${request.repo}:`);
  for (const [name, command] of commandsIn(request.settings)) {
    if (command) process.stderr.write(`  ${name}: ${visible(JSON.stringify(command))}\n`);
  }
  note(`They would run the code in these files of the bundle: ${Object.keys(files).join(', ')}`);
  return confirmed('Run them?');
}
