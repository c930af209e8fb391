// What a failure's own words say that the copy lacks: a service, a variable, an ignored file or a program.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Failure } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { shortened } from '../../text/display.ts';
import { isWithin } from '../../util/paths.ts';
import { isIgnored } from '../../workspace/project.ts';
import type { Project } from '../../workspace/project.ts';
import type { Store } from '../../workspace/store.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { isStaged } from './lack.ts';
import type { Lack } from './lack.ts';
import { missingService, tellsOfNoConnection } from './services.ts';

/** How a command failed on a tree, and all that it printed. */
interface Failed {
  tree: string;
  failure: Failure;
  output: string;
}

const IS_MISSING =
  /required|not (?:set|defined|found|configured)|unset|missing|must (?:be|provide)|unbound|\bset\b|is (?:undefined|empty)|KeyError/i;
const NO_FILE =
  /ENOENT.*?'([^'\n]+)'|No such file or directory\)?(?::| @ \w+ -) '?([^'\n]+)|Cannot find module '([^'\n]+)'|([^\s:]+)(?=(?::| \() ?[Nn]o such file)/g;
const NO_PROGRAM = /\bspawn\w* ([\w.+-]+) ENOENT|(?:sh|: \d+|line \d+): ([\w.+-]+): (?:command )?not found$/m;

/** A reporter may leave out the errors of tests. */
export const printedBy = ({ output, report }: Receipt): string =>
  [output.tail, ...(report?.tests.flatMap(({ error }) => error ?? []) ?? [])].join('\n');

export async function lackIn(workspace: Workspace, failed: Failed): Promise<Lack | null> {
  const { failure } = failed;
  // An assertion has run the code. Only a server's error hides what went wrong behind it.
  const isCrash = failure.kind !== 'assertion' && failure.kind !== 'timeout';
  const hidesCause = /\b50[0-4]\b|fetch failed/.test(failure.message) || failure.message.length < 4;
  const said = `${failure.name ?? ''}: ${failure.message}`;
  // The failure's message has lost its port, which differs from run to run.
  const isRefused = failure.kind !== 'cannot-run' && (hidesCause || (isCrash && tellsOfNoConnection(said)));
  const service = isRefused ? await missingService(workspace, failed.tree, failed.output) : null;
  if (service || !isCrash) return service;
  return (
    (await missingVariable(workspace, failed.tree, failure)) ??
    (await missingFile(workspace, failure)) ??
    packageAbove(workspace.project, said) ??
    (await missingProgram(workspace.store, failed.tree, said))
  );
}

async function missingVariable({ store, settings }: Workspace, tree: string, failure: Failure): Promise<Lack | null> {
  if (!IS_MISSING.test(`${failure.name} ${failure.message}`) || failure.name === 'ReferenceError') return null;
  for (const name of [...new Set(failure.message.match(/\b[A-Z][A-Z\d_]{2,}\b/g))].slice(0, 5)) {
    const isSet = process.env[name] !== undefined;
    if (isSet && settings.env.includes(name)) continue;
    const holds = async (pattern: string, ...files: string[]) =>
      (
        await store.tryGit(['grep', '-qIE', '-e', pattern, tree, '--', ...files], {
          env: { GIT_LITERAL_PATHSPECS: '0' },
        })
      ).ok;
    const isRead =
      (name.includes('_') && /\benv/i.test(failure.message)) ||
      (await holds(`(env\\.|(env|environ|ENV|Getenv)(\\.get|\\.fetch)?[[(]['"])${name}([^A-Z_]|$)`)) ||
      (await holds(`^${name}=|\\$\\{?${name}([^A-Z_]|$)`, '*.env*', '*.sh', '*.yml', '*.yaml'));
    if (!isRead) continue;
    return {
      kind: 'variable',
      cause: `it lacks the variable ${name} (${shortened(failure.message.split('\n')[0] ?? '', 160)})`,
      next: `${isSet ? 'List' : 'Set it, and list'} it in replayx.yaml: \`env: [${name}]\`. If an ignored file holds it, name that file: \`copy: [.env]\`.`,
      isInCheckout: isSet,
    };
  }
  return null;
}

async function missingFile({ project }: Workspace, { message, frames }: Failure): Promise<Lack | null> {
  for (const match of message.matchAll(NO_FILE)) {
    const name = match.slice(1).find(Boolean) ?? '';
    const folders = [project.dir, ...frames.map(({ file }) => path.join(project.root, path.dirname(file)))];
    const files = folders.flatMap((folder) => ['', '.js', '.json'].map((end) => path.resolve(folder, name + end)));
    const inCheckout = files.find((file) => isWithin(project.root, file) && fs.existsSync(file));
    const file = inCheckout ?? (/(^|\/)\.env[^/]*$|\.local\.\w+$/.test(name) ? files[0] : undefined);
    if (!file || file.includes('/node_modules/') || !(await isIgnored(project, file))) continue;
    const local = path.relative(project.dir, file);
    return {
      kind: 'file',
      cause: `it needs ${local}, which git ignores, so that the copy does not have it`,
      next: `${inCheckout ? 'Name' : 'Create it, and name'} it in replayx.yaml: \`copy: [${local}]\`. If a build makes it, give that build as \`setup\`.`,
      isInCheckout: inCheckout !== undefined,
    };
  }
  return null;
}

/** A worktree inside another checkout finds that one's packages, and the sandbox does not show them. */
function packageAbove({ root, dir }: Project, said: string): Lack | null {
  const name = /Cannot find (?:module|package) '((?:@[\w.-]+\/)?\w[\w.-]*)/.exec(said)?.[1];
  const folders = name ? createRequire(path.join(path.dirname(root), 'any')).resolve.paths(name) : null;
  const folder = folders?.find(
    (each) => name && isWithin(path.dirname(each), root) && fs.existsSync(path.join(each, name)),
  );
  if (!folder) return null;
  return {
    kind: 'file',
    cause: `it needs the package ${name}, which is installed above the repository`,
    next: `Name that folder in replayx.yaml: \`readable: [${path.relative(dir, folder)}]\`.`,
    isInCheckout: true,
  };
}

async function missingProgram(store: Store, tree: string, said: string): Promise<Lack | null> {
  const [words = '', ...names] = NO_PROGRAM.exec(said) ?? [];
  const program = names.find(Boolean);
  if (!program || (await isStaged(store, tree, words))) return null;
  return {
    kind: 'program',
    cause: `it cannot start \`${program}\` (${shortened(said.replace(/^: /, '').split('\n')[0] ?? '', 160)})`,
    next: `Put \`${program}\` on your PATH, or install the dependencies that bring it. If it is there, the sandbox hides its folder: add \`readable: [FOLDER]\` to replayx.yaml.`,
    isInCheckout: false,
  };
}
