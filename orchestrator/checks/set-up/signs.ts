// What a failure's own words say that the copy lacks: a service, a variable, an ignored file or a program.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Stop } from '../../contracts/common.ts';
import type { Failure } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { shortened } from '../../text/display.ts';
import { isWithin } from '../../util/paths.ts';
import { isIgnored } from '../../workspace/project.ts';
import type { Project } from '../../workspace/project.ts';
import type { Workspace } from '../../workspace/workspace.ts';

export interface Lack extends Stop {
  kind: 'service' | 'variable' | 'file' | 'program';
  /** The operator's checkout or shell has it, so the command may well work there. */
  isInCheckout: boolean;
}

/** How a command failed on a tree, and all that it printed. */
export interface Failed {
  tree: string;
  failure: Failure;
  output: string;
}

const NO_CONNECTION =
  /^.*(?:\bECONNREFUSED\b|[Cc]onnection refused|\bENOTFOUND\b|\bEAI_AGAIN\b|\bENETUNREACH\b|Network is unreachable|failure in name resolution|Name or service not known|[Cc]an't (?:reach|connect to) \w+ server|connection to server .*failed|Cannot connect to the Docker daemon).*/gm;
const IS_MISSING =
  /required|not (?:set|defined|found|configured)|unset|missing|must (?:be|provide)|unbound|\bset\b|is (?:undefined|empty)|KeyError/i;
const NO_FILE =
  /ENOENT.*?'([^'\n]+)'|No such file or directory: '([^'\n]+)'|Cannot find module '([^'\n]+)'|([^\s:]+): No such file/g;
const NO_PROGRAM = /\bspawn\w* ([\w.+-]+) ENOENT|^.*?([\w.+-]+): (?:command )?not found$/m;
const SERVICE_PORTS = /^(1433|2181|3306|4222|5432|5672|6379|8123|9042|9092|9200|11211|27017)$/;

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
  const isRefused = failure.kind !== 'cannot-run' && (hidesCause || (isCrash && said.search(NO_CONNECTION) >= 0));
  const service = isRefused ? await missingService(workspace, failed.tree, failed.output) : null;
  if (service || !isCrash) return service;
  return (
    (await missingVariable(workspace, failed.tree, failure)) ??
    (await missingFile(workspace, failure)) ??
    packageAbove(workspace.project, said) ??
    missingProgram(said)
  );
}

/** A refused connection to the project's own server is how a crash of that server shows. */
export async function missingService(workspace: Workspace, tree: string, text: string): Promise<Lack | null> {
  const lines = [...new Set(text.match(NO_CONNECTION))].slice(0, 5);
  const portOf = (line: string) => /(?:[\d\]t`]:|port[= ]+)(\d{2,5})\b/.exec(line)?.[1];
  for (const line of lines.some(portOf) ? lines.filter(portOf) : lines) {
    const port = portOf(line);
    if (port && !SERVICE_PORTS.test(port) && !(await isConfigured(workspace, tree, port))) continue;
    const { project, settings } = workspace;
    const hasSettings =
      !settings.copy.includes('.env') &&
      fs.existsSync(path.join(project.dir, '.env')) &&
      (await isIgnored(project, path.join(project.dir, '.env')));
    const isOutside = /ENOTFOUND|EAI_AGAIN|unreach|name resolution|not known/i.test(line);
    return {
      kind: 'service',
      cause: `it cannot reach a service (${shortened(line.replace(/^[\s#]*(E {2,})?/, '').trim(), 160)})`,
      next: `${isOutside ? 'Commands have no network. If it is a service of yours, name' : 'Start the service, and name'} it in replayx.yaml: \`services: { NAME: { port: ${port ?? 'PORT'} } }\`.${hasSettings ? ' If its address is in your .env, add `copy: [.env]` too.' : ''}`,
      isInCheckout: false,
    };
  }
  return null;
}

async function isConfigured({ store, settings, project }: Workspace, tree: string, port: string): Promise<boolean> {
  const { stdout } = await store.tryGit(['grep', '-hIwF', '-e', port, tree]);
  const given = [
    ...settings.env.map((name) => `${name}=${process.env[name]}`),
    ...settings.copy.flatMap((name) => fs.readFileSync(path.resolve(project.dir, name), 'utf8').split('\n')),
  ];
  const lines = [...stdout.toString().split('\n'), ...Object.values(settings.commands), ...given].filter((line) =>
    line.includes(port),
  );
  return lines.length > 0 && !lines.some((line) => /listen|serve\b|(?<![A-Z_])PORT\b/.test(line));
}

async function missingVariable({ store, settings }: Workspace, tree: string, failure: Failure): Promise<Lack | null> {
  if (!IS_MISSING.test(`${failure.name} ${failure.message}`) || failure.name === 'ReferenceError') return null;
  for (const name of [...new Set(failure.message.match(/\b[A-Z][A-Z\d_]{2,}\b/g))].slice(0, 5)) {
    const isSet = process.env[name] !== undefined;
    if (isSet && settings.env.includes(name)) continue;
    const reading = `(env\\.|(env|environ|ENV|Getenv)(\\.get|\\.fetch)?[[(]['"]|\\$\\{?)${name}([^A-Z_]|$)|^${name}=`;
    const isRead =
      (name.includes('_') && /\benv/i.test(failure.message)) ||
      (await store.tryGit(['grep', '-qIE', '-e', reading, tree])).ok;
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

function missingProgram(said: string): Lack | null {
  const program = NO_PROGRAM.exec(said)?.slice(1).find(Boolean);
  if (!program) return null;
  return {
    kind: 'program',
    cause: `it cannot start \`${program}\` (${shortened(said.replace(/^: /, '').split('\n')[0] ?? '', 160)})`,
    next: 'Check the command, and install the dependencies. A toolchain in your home folder needs `readable` in replayx.yaml.',
    isInCheckout: false,
  };
}
