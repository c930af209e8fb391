// Environment variables: which of them tell of a test run, and where code reads them.
import path from 'node:path';
import type { Edit } from '../../contracts/theory.ts';
import { nameOf } from '../../languages/javascript/syntax/nodes.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import type { Text } from '../../text/text.ts';
import type { ReproReview } from '../review.ts';
import type { ScenarioInput } from './scenario.ts';
import { anySign, RUNNER_PACKAGES } from '../../runners/index.ts';

export const MODES = ['NODE_ENV', 'APP_ENV', 'ENV', 'ENVIRONMENT', 'FLASK_ENV', 'RAILS_ENV', 'MODE'];
/** Starts of names that belong to a runner or a package manager, wherever they stand. */
const RUNNER_PREFIX = `${anySign('variables')}|REPLAYX|npm_`;
/** What runners and ReplayX are known to set. */
export const RUNNER_VARIABLE = `^(${RUNNER_PREFIX}|(TAP|TEST|CI|DEV|PROD|SSR|NO_COLOR|FORCE_TTY|INIT_CWD|NODE_OPTIONS)$)`;
/** What any process has. */
const BASIC = /^(PATH|HOME|PWD|TMPDIR|TZ|LANG|LANGUAGE|LC_\w+|USER|LOGNAME|VIRTUAL_ENV|JAVA_HOME|GOROOT)$/;
/** A build by Vite has these in production too. */
export const VITE_CONSTANTS = ['BASE_URL', 'SSR'];

const ENVIRONMENT = String.raw`(?:process\??\.env|import\.meta\.env|\benviron|\bENV)`;
const READS = [
  String.raw`${ENVIRONMENT}(?:(?:\??\.|(?:\?\.)?\[['"\`])(?:(?:get|fetch)\(['"])?)(?<name>\w+)\b(?!\()`,
  String.raw`\b(?:[gG]etenv|LookupEnv|env::var(?:_os)?)\(\s*['"](?<name>\w+)`,
  String.raw`['"](?<name>\w+)['"] (?:not )?in (?:os\.)?${ENVIRONMENT}`,
  String.raw`(?:['"\`]|/\^?|\benv\??\.)(?<name>(?:${RUNNER_PREFIX})\w*)`,
  String.raw`['"](?<name>${RUNNER_PACKAGES.join('|')})['"] (?:not )?in sys\.(?:modules|argv)`,
].map((pattern) => new RegExp(pattern, 'dg'));

/** A place where code asks for a variable by name. */
export interface Read {
  name: string;
  start: number;
  /** Makes it ask for a stand-in, which holds what the variable would in production. */
  edit: Edit;
}

const standIn = (name: string): string => `DEPLOYED_${name}`;

export function readsIn(text: Text): Read[] {
  const matched = READS.flatMap((pattern) => [...text.text.matchAll(pattern)]).map((match): Read => {
    const [start = 0, end = 0] = match.indices?.groups?.name ?? [];
    const name = text.of({ start, end });
    return { name, start, edit: text.replace({ start, end }, standIn(name)) };
  });
  const all = [...matched, ...(text instanceof Source ? destructuredIn(text) : [])];
  return [...new Map(all.map((read) => [read.start, read])).values()];
}

const destructuredIn = (source: Source): Read[] =>
  source.all('VariableDeclarator').flatMap(({ id, init }) => {
    if (id.type !== 'ObjectPattern' || !init || !new RegExp(`^${ENVIRONMENT}`).test(source.of(init))) return [];
    return id.properties.flatMap((property) => {
      const name = property.type === 'Property' && !property.computed && nameOf(property.key);
      if (!name) return [];
      const edit = source.replace(property.key, property.shorthand ? `${standIn(name)}: ${name}` : standIn(name));
      return { name, start: property.start, edit };
    });
  });

/** The stand-ins that production would set. Any other is unset. */
export const standInsFor = (reads: Read[]): Record<string, string> =>
  Object.fromEntries(
    reads.flatMap(({ name }) =>
      MODES.includes(name) || name === 'PROD' ? [[standIn(name), name === 'PROD' ? 'true' : 'production']] : [],
    ),
  );

export const tellsOfTests = (name: string): boolean =>
  MODES.includes(name) || new RegExp(RUNNER_VARIABLE).test(name) || RUNNER_PACKAGES.includes(name);

/** The repro sets it on purpose, so it is input. A check that only reads it does not. */
export const isGiven = (name: string, given: string): boolean =>
  new RegExp(String.raw`\b${name}['"\]]*\s*(=(?!=)|\?\?=|\|\|=|:)|\(\s*['"]${name}['"]\s*,`).test(given);

/** Whether the variable can have a value only because tests are running. That holds of any that the project never names. */
export async function comesFromRunner({ review, given }: ScenarioInput, name: string): Promise<boolean> {
  const { store, settings, copiedFiles } = review.subject.workspace;
  if (isGiven(name, given) || BASIC.test(name)) return false;
  if (VITE_CONSTANTS.includes(name) && (await isBuiltByVite(review))) return false;
  if (tellsOfTests(name)) return true;
  const copied = [...copiedFiles.values()].map(String);
  if ([given, ...settings.env, ...copied].some((text) => text.includes(name))) return false;
  const holders = await store.filesWith(review.checkedTree, name, ['-w']);
  return holders.every((holder) =>
    review.code.some(
      ({ file, before, after }) =>
        file === holder &&
        !before.text.includes(name) &&
        !isGiven(name, after.text) &&
        readsIn(after).some((read) => read.name === name),
    ),
  );
}

export async function isBuiltByVite({
  subject,
  baseTree,
}: Pick<ReproReview, 'subject' | 'baseTree'>): Promise<boolean> {
  const { store } = subject.workspace;
  const files = await store.files(baseTree);
  const has = (pattern: RegExp) => files.some((file) => pattern.test(path.basename(file)));
  return (
    (has(/^vite\.config\./) && has(/^index\.html$|\.(vue|svelte|[jt]sx)$/)) ||
    has(/^(astro|nuxt|svelte)\.config\./) ||
    (await store.filesWith(baseTree, 'import.meta.env')).some((file) => !subject.checks.has(file))
  );
}
