import path from 'node:path';
import { onTestFinished } from 'vitest';
import { cli } from './cli.ts';
import { scratch } from './repository.ts';
import { CODEX_PROGRAMS, scriptedModel, writeCodexHome } from './scripted-model.ts';
import type { Asked, Reply } from './scripted-model.ts';

type Step = Reply | ((asked: Asked) => Reply | Promise<Reply>);
/** For each worker, its turns, and for each turn, the model's replies in order. */
export type Script = Record<string, Step[][]>;

const NO_TESTS = [[{ answer: { edits: [], tests: [], note: 'I found nothing to add.' } }]];
const QUIET: Script = {
  repro: NO_TESTS,
  'hidden-tests': NO_TESTS,
  review: NO_TESTS,
  diagnosis: [[{ answer: { note: 'Nothing here.', theories: [] } }]],
  fix: [[{ answer: { edits: [], summary: 'I see no other way.', outcome: 'cannot-fix' } }]],
};

/** Which worker is asking, such as `fix.safe`. */
export const workerOf = ({ prompts: [first = ''] }: Asked): string =>
  /You are the worker (\S+)\.$/.exec(first)?.[1] ?? 'ask';

/** A model that follows `script`. A worker that the script leaves out finds nothing. */
export const following = (script: Script) => (asked: Asked) => {
  const worker = workerOf(asked);
  const role = worker.split('.')[0] ?? '';
  const turns = script[worker] ?? script[role] ?? QUIET[role] ?? [];
  const step = (turns[asked.prompts.length - 1] ?? turns.at(-1))?.[asked.step];
  return typeof step === 'function' ? step(asked) : (step ?? { answer: 'The script has no such step.' });
};

/** A Codex home whose provider follows `script`. */
export async function scriptedCodex(script: Script, { top = '', provider = '' } = {}) {
  const model = await scriptedModel(following(script));
  onTestFinished(model.close);
  const home = writeCodexHome(path.join(scratch(), 'codex'), {
    url: model.url,
    top: `model = "scripted"\n${top}`,
    provider: `request_max_retries = 0\nstream_max_retries = 0\n${provider}`,
  });
  const env = { CODEX_HOME: home, PATH: `${CODEX_PROGRAMS}:${process.env.PATH}` };
  const askedOf = (worker: string) => model.requests.filter((asked) => workerOf(asked).startsWith(worker));
  return { ...model, home, env, askedOf, cli: (repo, variables = {}) => cli(repo, { ...env, ...variables }) };
}

/** The edits that write `{ path: text }`. */
export const editsOf = (files: Record<string, string>) =>
  Object.entries(files).map(([file, replace]) => ({ file, find: '', replace }));

/** A turn that writes test files, each given as `[kind, text, ...claims]`. `others` are edits beside them, such as a trial fix. */
export const writesTests = (tests: Record<string, unknown[]>, others = {}): Reply[] => [
  {
    answer: {
      edits: editsOf({
        ...Object.fromEntries(Object.entries(tests).map(([file, [, text]]) => [file, String(text)])),
        ...others,
      }),
      tests: Object.entries(tests).map(([file, [kind, , ...claims]]) => ({ file, kind, claims })),
      note: 'I wrote tests.',
    },
  },
];

export const fixes = (files: Record<string, string>, summary = 'Fixes it.'): Reply[] => [
  { answer: { edits: editsOf(files), summary, outcome: 'fixed' } },
];

export const theories = (...offered: object[]): Reply[] => [
  { answer: { note: 'I read the code.', theories: offered } },
];

export const status = (code: number, error: object = { message: 'No.' }, headers = {}): Reply => ({
  raw: (response) =>
    void response.writeHead(code, { 'content-type': 'application/json', ...headers }).end(JSON.stringify({ error })),
});
