// Which of a project's tests the search starts from.
import path from 'node:path';
import { compares, declaresTests } from '../checks/files/names.ts';
import { referencedFiles } from '../checks/files/references.ts';
import type { FileSet } from '../languages/language.ts';
import { Text } from '../text/text.ts';

interface Interest {
  /** The changed files, and the changed functions in them. */
  files: string[];
  functions: string[];
  /** Tests that come first in any case. */
  first: string[];
}

const LOADING = 3000;

const stemOf = (file: string): string =>
  path
    .basename(file)
    .split('.')[0]
    ?.replace(/^test[-_]|[-_]test$/, '') ?? '';

/** How many of the changed functions a text names. */
export function mentionsIn(text: string, functions: string[]): number {
  const words = new Set(text.match(/[\w$]+/g));
  return functions.filter((name) => words.has(name)).length;
}

export const wordsAndTextsIn = (code: string): Set<string> =>
  new Set([...(code.match(/[\w$]+/g) ?? []), ...(code.match(/(?<=(['"`])).*?(?=\1)/g) ?? [])]);

/** Those that most likely run the changed code come first, as many as fit into about `mostCharacters`. */
export function likelyTests(
  checks: Map<string, string>,
  inTree: FileSet,
  interest: Interest,
  mostCharacters: number,
): Text[] {
  const references = new Map([...checks].map(([file, text]) => [file, referencedFiles(file, text, inTree)]));
  const helpers = new Set([...references.values()].flat());
  const isTest = (file: string, text: string) =>
    declaresTests(text) ||
    /\b(test|it)\(/.test(text) ||
    (!helpers.has(file) && (compares(text) || /\bassert\b/.test(text)));
  const scoreOf = (file: string, text: string) =>
    100 * Number(interest.first.includes(file)) +
    8 * Number(references.get(file)?.some((other) => interest.files.includes(other))) +
    6 * Number(interest.files.some((other) => stemOf(file).includes(stemOf(other)))) +
    3 * Math.min(3, mentionsIn(text, interest.functions)) +
    Math.max(0, ...interest.files.map((other) => sharedFolders(file, other)));

  const tests = [...checks]
    .filter(([file, text]) => isTest(file, text))
    .map(([file, text]) => ({ file, text, score: scoreOf(file, text) }))
    .sort((a, b) => b.score - a.score || a.text.length - b.text.length);
  const chosen: Text[] = [];
  let characters = 0;
  for (const { file, text } of tests) {
    // To load a file costs as much as some of its text, and no file may leave nothing for the others.
    const cost = Math.min(text.length + LOADING, mostCharacters / 2);
    if (characters + cost > mostCharacters) continue;
    characters += cost;
    chosen.push(new Text(file, text));
  }
  return chosen;
}

function sharedFolders(a: string, b: string): number {
  const [one, other] = [path.dirname(a).split('/'), path.dirname(b).split('/')];
  const differing = one.findIndex((folder, at) => folder !== other[at]);
  return differing < 0 ? one.length : differing;
}
