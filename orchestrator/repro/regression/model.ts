import path from 'node:path';
import type { TestReport } from '../../contracts/receipt.ts';
import { isTestFile } from '../../checks/files/names.ts';
import type { Subject } from '../../checks/subject.ts';
import { isScript } from '../../languages/javascript/syntax/source.ts';

export type Framework = 'node:test' | 'vitest' | 'jest' | 'mocha' | 'tape' | 'pytest' | 'unittest';

/** A committed test of the project, which a new one is modelled on. */
export interface Model {
  file: string;
  text: string;
  framework: Framework;
}

const MOST_READ = 200;
const NAME = /^(?<prefix>test[-_])?.*?(?<suffix>(?:[-_.](?:test|spec))?\.\w+)$/;

/** A test with the commonest folder and form of name, among those that the project's commands ran if any did. */
export async function findModel({ workspace, base, checks }: Subject, reports: TestReport[]): Promise<Model | null> {
  const { store, project } = workspace;
  const ran = new Set(reports.flatMap(({ tests }) => tests.map(({ file }) => file)));
  const tests = checks.all.filter((file) => {
    const local = path.relative(project.folder, file);
    return (isScript(file) || file.endsWith('.py')) && !local.startsWith('../') && (ran.has(file) || isTestFile(local));
  });
  const files = tests.some((file) => ran.has(file)) ? tests.filter((file) => ran.has(file)) : tests;
  const runners = reports.flatMap((report) => report.runners);
  const models = [...(await store.texts(base, files.slice(0, MOST_READ)))].flatMap(([file, text]) => {
    const framework = frameworkOf(file, text, runners);
    return framework ? { file, text, framework } : [];
  });
  const alike = ({ file }: Model) => models.filter((other) => fileLike(other.file, []) === fileLike(file, [])).length;
  return models.map((model) => ({ model, count: alike(model) })).sort((a, b) => b.count - a.count)[0]?.model ?? null;
}

/** A file beside `model` that is named in the same way. */
export function fileLike(model: string, words: string[]): string {
  const name = path.basename(model);
  const { prefix = '', suffix = '' } = NAME.exec(name)?.groups ?? {};
  const stem = words.join(model.endsWith('.py') || name.includes('_') ? '_' : '-');
  // A lone `test.js` or `tests.py` shows no form, so the runners' own is taken.
  const usual = model.endsWith('.py') ? `test_${stem}.py` : `${stem}.test${suffix}`;
  return path.join(path.dirname(model), /^tests?\.\w+$/.test(name) ? usual : prefix + stem + suffix);
}

function frameworkOf(file: string, text: string, runners: TestReport['runners']): Framework | undefined {
  if (file.endsWith('.py')) {
    if (!/\bdef test/.test(text)) return undefined;
    return text.includes('TestCase') ? 'unittest' : 'pytest';
  }
  const imported = (['node:test', 'vitest', 'tape'] as const).find((name) => new RegExp(`['"]${name}['"]`).test(text));
  const global = (['vitest', 'jest', 'mocha'] as const).find((name) => runners.includes(name));
  return imported ?? (/\b(test|it)(\.\w+)?\(/.test(text) ? global : undefined);
}
