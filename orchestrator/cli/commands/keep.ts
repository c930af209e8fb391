import fs from 'node:fs';
import path from 'node:path';
import { inside } from '../../bundle/files.ts';
import { replayxHome } from '../../bundle/home.ts';
import { savedTestsOf } from '../../bundle/judged-patch.ts';
import { findBundle } from '../../bundle/runs.ts';
import { unexplainedIn } from '../../contracts/difference-words.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { openTrusted } from '../../delivery/accepted.ts';
import { openCloneFor } from '../../intake/rerun.ts';
import { visible } from '../../text/display.ts';
import { oneLine, print } from '../terminal.ts';

/** Adds the saved tests of a run's differences to the checkout. It replaces no file. */
export async function keep(name: string, files: string[], flags: { repo?: string }): Promise<number> {
  const home = replayxHome();
  const bundle = openTrusted(home, findBundle(home, name));
  const summary = bundle.dataOf('postmortem')?.summary;
  const saved = summary ? savedTestsOf(bundle, summary) : [];
  const wanted = files.length > 0 ? files : unexplainedIn(summary ?? {}).map(({ test }) => test);
  const unknown = wanted.find((file) => !saved.some((test) => test.file === file));
  if (unknown !== undefined || wanted.length === 0) {
    throw new OperatorError(
      `run: ${bundle.request.runId} has no ${unknown === undefined ? 'unexplained difference' : `saved test ${unknown}`}.`,
      saved.length > 0 ? `Name one of its tests: ${saved.map(({ file }) => file).join(', ')}.` : 'It saved no test.',
    );
  }

  const { root } = (await openCloneFor(bundle, flags.repo)).project;
  const tests = saved
    .filter(({ file }) => wanted.includes(file))
    .map((test) => ({ ...test, at: inside(root, test.file) }));
  const taken = tests.find(({ at, text }) => fs.existsSync(at) && fs.readFileSync(at, 'utf8') !== text);
  if (taken) throw new OperatorError(`${taken.at} exists, and holds something else.`, 'Rename it, and try again.');
  for (const { at, text } of tests.filter((test) => !fs.existsSync(test.at))) {
    fs.mkdirSync(path.dirname(at), { recursive: true });
    fs.writeFileSync(at, text, { flag: 'wx' });
  }
  print([
    ...tests.flatMap(({ at, command }) => [`Added ${oneLine(at)}`, `  Run it with: ${visible(command)}`]),
    "Each expects the base's result. Where the patch's result is the right one, change what the test expects.",
  ]);
  return 0;
}
