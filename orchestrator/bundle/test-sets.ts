// What a worker wrote is kept as written/SET.json, and each of its files as written/SET/KIND/FILE.
import { FORMAT_VERSION } from '../contracts/common.ts';
import { AGENT_IDS } from '../contracts/adapters.ts';
import type { EngineChoice } from '../contracts/request.ts';
import { TestKind, TestSet } from '../contracts/independent-tests.ts';
import type { Bundle } from './bundle.ts';
import { inside, listEntries, readStored, toJson } from './files.ts';

export const WRITTEN = 'written';
export const HIDDEN_SET = 'held-back';
/** Starts the name of each reviewer's set. */
export const REVIEW_SET = 'against-patch';

export const storedAs = (set: string, { kind, file }: { kind: string; file: string }): string =>
  `${WRITTEN}/${set}/${kind}/${file}`;

export function writeTestSet(bundle: Bundle, name: string, set: TestSet): void {
  for (const file of set.files) bundle.writeFile(storedAs(name, file), file.text);
  bundle.writeFile(`${WRITTEN}/${name}.json`, toJson(set));
}

/** By name, those whose names start so. */
export function readTestSets(bundle: Bundle, start: string): Map<string, TestSet> {
  const entries = bundle.has(WRITTEN) ? listEntries(bundle.dir, `${WRITTEN}/`) : [];
  const names = entries.flatMap(({ name }) => /^[^/]+\/([^/]+)\.json$/.exec(name)?.[1] ?? []);
  const read = (name: string) => readStored(inside(bundle.dir, `${WRITTEN}/${name}.json`), TestSet);
  return new Map(names.filter((name) => name.startsWith(start)).map((name) => [name, read(name)]));
}

/** The engine that a run's operator chose. A run that only repeats another has none, and keeps its agent's tests. */
export function chosenEngine(bundle: Bundle): EngineChoice {
  const { engine } = bundle.request;
  return engine === 'embedded' ? ([...readTestSets(bundle, '').values()][0]?.author ?? engine) : engine;
}

/** The files that give a new run this one's sets. Release 0.1.0 kept only the tests, so their sets are made up here. */
export function filesOfTestSets(bundle: Bundle): Record<string, Buffer> {
  const names = bundle.has(WRITTEN) ? listEntries(bundle.dir, `${WRITTEN}/`).map(({ name }) => name) : [];
  const files = Object.fromEntries(names.map((name) => [name, bundle.readFile(name)]));
  const bare = new Map<string, TestSet['files']>();
  for (const [name, content] of Object.entries(files)) {
    const [, set, folder, ...parts] = name.split('/');
    const [kind, listing] = [TestKind.safeParse(folder).data, `${WRITTEN}/${set}.json`];
    if (!kind || listing in files) continue;
    const test = { file: parts.join('/'), kind, text: content.toString(), claims: [], excluded: null };
    bare.set(listing, [...(bare.get(listing) ?? []), test]);
  }
  const head = { formatVersion: FORMAT_VERSION, author: AGENT_IDS[0], runId: bundle.request.runId };
  for (const [listing, tests] of bare)
    files[listing] = Buffer.from(toJson({ ...head, note: '', isFinished: true, files: tests }));
  return files;
}
