// Each commit's result is a file of its own, so a backtest that is stopped loses only the commit that it was at.
import fs from 'node:fs';
import path from 'node:path';
import { readStored, toJson } from '../bundle/files.ts';
import { makePrivateFolder } from '../bundle/home.ts';
import { backtestOf, KeptResult } from '../contracts/backtest.ts';
import type { BacktestList } from '../contracts/backtest.ts';
import { sha256 } from '../contracts/digest.ts';

const folderOf = (home: string, dir: string): string => path.join(home, 'backtests', sha256(dir).slice(0, 16));

export function keepResult(home: string, dir: string, kept: KeptResult): void {
  const file = path.join(makePrivateFolder(folderOf(home, dir)), `${kept.result.commit}.json`);
  const draft = `${file}.${process.pid}`;
  fs.writeFileSync(draft, toJson(KeptResult.parse(kept)), { flush: true });
  fs.renameSync(draft, file);
}

/** Of the project in `dir`, newest commit first. */
export function keptResults(home: string, dir: string): KeptResult[] {
  const folder = folderOf(home, dir);
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => readStored(path.join(folder, name), KeptResult))
    .sort((a, b) => Date.parse(b.result.date) - Date.parse(a.result.date));
}

export function listBacktests(home: string, projects: { name: string; dir: string }[]): BacktestList {
  const backtests = projects.flatMap(({ name, dir }) => {
    const results = keptResults(home, dir).map(({ result }) => result);
    return results.length > 0 ? { project: name, ...backtestOf(results) } : [];
  });
  return { backtests };
}
