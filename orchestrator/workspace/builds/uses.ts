// Whether an output is used. One that only ships, as most `dist` folders do, is not worth a build.
import fs from 'node:fs';
import path from 'node:path';
import { languageOf } from '../../languages/index.ts';
import { holds, upFrom } from '../../util/paths.ts';
import { looksLikeTest, stemOf } from './outputs.ts';
import type { Output } from './outputs.ts';
import { programsOf } from './packages.ts';

/** Code that no test runs unless it names the file. */
const ASIDE = /(^|\/)(bin|scripts?|tools|bench\w*|examples?|demos?|docs?|\.[^/]+)\/|\.(config|conf)\.|(^|\/)\.[^/]*$/;
const QUOTED = /["'`]([\w@./-]+)(?=["'`])/g;
const IMPORT_LINE = /^\s*(from|import|use|mod|#include) (.*\([^)]*\)|.*)/gm;
const ENDINGS = ['', '.js', '.cjs', '.mjs', '.json', '.node'];

/** Words of which a file that uses the output holds one. */
export const cluesOf = ({ name, entryOf }: Output): string[] => [
  stemOf(name),
  ...(entryOf ? [entryOf.name || [], path.basename(entryOf.folder), "..'", '.."', "./'", './"'].flat() : []),
];

export const isCode = (file: string): boolean => languageOf(file) !== undefined || /\.(vue|svelte)$/.test(file);

/** The outputs that these texts of code use. `isRun` tells whether a test or a command names a file. */
export async function usedBy(
  root: string,
  outputs: Output[],
  texts: Map<string, string>,
  isRun: (file: string) => Promise<boolean>,
): Promise<Output[]> {
  const used = new Set<Output>();
  for (const [file, text] of texts) {
    // `path.join('dist', 'cli.js')` names one path.
    const quoted = [...text.replaceAll(/["'], *["']/g, '/').matchAll(QUOTED), ...text.matchAll(QUOTED)];
    const user = { file, text, paths: quoted.map(([, said = '']) => said) };
    const found = outputs.filter((output) => !used.has(output) && uses(root, user, output));
    if (found.length > 0 && (!ASIDE.test(file) || looksLikeTest(file) || (await isRun(file))))
      for (const output of found) used.add(output);
  }
  return [...used];
}

function uses(root: string, user: { file: string; text: string; paths: string[] }, output: Output): boolean {
  const { name, kind, entryOf } = output;
  if (kind !== 'built') {
    const words = [...user.paths, ...(user.text.match(IMPORT_LINE) ?? [])].flatMap((said) => said.split(/[^\w-]+/));
    return words.includes(stemOf(name).replace(/^\./, ''));
  }
  const from = path.dirname(user.file);
  return user.paths.some((said) => {
    if (entryOf?.name && holds(entryOf.name, said)) return true;
    const isRelative = /^\.\.?(\/|$)/.test(said);
    const targets = (isRelative ? [from] : said.includes('/') ? upFrom(from) : []).map((at) =>
      path.join(at, said, '.'),
    );
    const isImported = (target: string) =>
      target.replace(/\/$/, '') === entryOf?.folder &&
      ['(', 'from '].some((before) => ["'", '"'].some((mark) => user.text.includes(before + mark + said + mark)));
    return targets.some((target) => isImported(target) || isFileOf(root, output, target));
  });
}

/** Whether a command, with the scripts that it calls, starts something of the output. */
export function isStartedBy(root: string, folder: string, commandText: string, output: Output): boolean {
  const programs = output.entryOf && !holds(output.entryOf.folder, folder) ? programsOf(output.entryOf) : [];
  const words = commandText.split(/[\s;&|"'()]+/);
  // `build` alone is seldom the folder, and a folder alone is more often written or removed than run.
  const isPath = (word: string, at: number) => /[./]./.test(word) || /^(node|--test)$/.test(words[at - 1] ?? '');
  return words.some(
    (word, at) =>
      programs.includes(word) ||
      (isPath(word, at) && isFileOf(root, output, path.join(folder, word.replace(/\*.*/, '')))),
  );
}

/** A compiler such as Go's takes every file of a folder, and nothing imports one by name. */
export const isUsedUnnamed = ({ name, kind, submodule }: Output): boolean =>
  submodule !== undefined || (kind === 'generated' && languageOf(name) !== undefined && !languageOf(name)?.imports);

const isFileOf = (root: string, { name, script }: Output, target: string): boolean =>
  ENDINGS.some(
    (ending) =>
      holds(name, target + ending) && (script !== undefined || fs.existsSync(path.join(root, target + ending))),
  );
