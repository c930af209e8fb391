// An agent's tests are kept in the home, so that later patches for the same report and base meet the same ones.
import fs from 'node:fs';
import path from 'node:path';
import { toJson } from '../../bundle/files.ts';
import { makePrivateFolder } from '../../bundle/home.ts';
import { TestSet } from '../../contracts/independent-tests.ts';

const KEEP_MILLISECONDS = 30 * 24 * 3600 * 1000;

const parentOf = (home: string): string => path.join(home, 'index', 'tests');

/** By name. One in another release's format is written again. */
export function readKeptSets(home: string, key: string): Map<string, TestSet> {
  const dir = path.join(parentOf(home), key);
  const names = fs.existsSync(dir) ? fs.readdirSync(dir).filter((name) => name.endsWith('.json')) : [];
  return new Map(
    names.sort().flatMap((name) => {
      const { data } = TestSet.safeParse(JSON.parse(fs.readFileSync(path.join(dir, name), 'utf8')));
      return data ? [[path.basename(name, '.json'), data]] : [];
    }),
  );
}

export function keepSet(home: string, key: string, name: string, set: TestSet): void {
  const parent = makePrivateFolder(parentOf(home));
  for (const other of fs.readdirSync(parent).map((entry) => path.join(parent, entry))) {
    const changed = fs.statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (changed < Date.now() - KEEP_MILLISECONDS) fs.rmSync(other, { recursive: true, force: true });
  }
  const file = path.join(makePrivateFolder(path.join(parent, key)), `${name}.json`);
  fs.writeFileSync(`${file}.${process.pid}`, toJson(set), { flush: true });
  fs.renameSync(`${file}.${process.pid}`, file);
}
