import path from 'node:path';
import { isTestFile } from '../../checks/files/names.ts';
import type { Subject } from '../../checks/subject.ts';
import type { TestReport } from '../../contracts/receipt.ts';
import { runnersFor, testsLike } from '../../runners/index.ts';
import type { Tests, WantedTest, Writing } from '../../runners/runner.ts';

/** A committed test of the project, which a new one is modelled on. */
interface Model {
  file: string;
  text: string;
  tests: Writing;
}

const canWrite = (tests?: Tests): tests is Tests & Writing => tests?.write !== undefined;

const MOST_READ = 200;
const NAME = /^(?<prefix>test[-_])?.*?(?<suffix>(?:[-_.](?:test|spec))?\.\w+)$/;

/** A test with the commonest folder and form of name, among those that the project's commands ran if any did. */
export async function findModel({ workspace, base, checks }: Subject, reports: TestReport[]): Promise<Model | null> {
  const { store, project } = workspace;
  const ran = new Set(reports.flatMap(({ tests }) => tests.map(({ file }) => file)));
  const tests = checks.all.filter((file) => {
    const local = path.relative(project.folder, file);
    return runnersFor(file).length > 0 && !local.startsWith('../') && (ran.has(file) || isTestFile(local));
  });
  const files = tests.some((file) => ran.has(file)) ? tests.filter((file) => ran.has(file)) : tests;
  const runners = reports.flatMap((report) => report.runners);
  const models = [...(await store.texts(base, files.slice(0, MOST_READ)))].flatMap(([file, text]) => {
    const like = testsLike([file], text, runners);
    return canWrite(like) && (like.imports?.test(text) || like.declares?.test(text)) ? { file, text, tests: like } : [];
  });
  const alike = (model: Model) => models.filter((other) => fileLike(other, []) === fileLike(model, [])).length;
  return models.map((model) => ({ model, count: alike(model) })).sort((a, b) => b.count - a.count)[0]?.model ?? null;
}

/** A file beside `model` that is named in the same way. */
export function fileLike({ file, tests }: Model, words: string[]): string {
  const name = path.basename(file);
  const { prefix = '', suffix = '' } = NAME.exec(name)?.groups ?? {};
  const stem = words.join(name.includes('_') ? '_' : tests.separator);
  // A lone `test.js` or `tests.py` shows no form, so the runner's own is taken.
  return path.join(
    path.dirname(file),
    tests.needsUsualName || /^tests?\.\w+$/.test(name) ? tests.usualName(stem, suffix) : prefix + stem + suffix,
  );
}

/** A test that runs the command and wants exit code 0, written as the model is. */
export const testText = ({ text, tests }: Model, wanted: Omit<WantedTest, 'words'>): string =>
  [...tests.write({ ...wanted, words: wordsIn(wanted.title) }, text), ''].join(text.includes('\r\n') ? '\r\n' : '\n');

/** The first words of a text, fit for a name in any language. */
export const wordsIn = (text: string): string[] => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).slice(0, 6);
