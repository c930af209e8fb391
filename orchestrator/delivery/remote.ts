import { OperatorError } from '../contracts/errors.ts';
import { redact } from '../text/redact.ts';
import { tryGit } from '../workspace/git.ts';
import { Rejected, Unreachable } from './errors.ts';
import { isSafe } from './forges/forge.ts';
import type { ForgeClient, Repository } from './forges/forge.ts';

const FETCH = ['fetch', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc', '--no-prune'];
const PUSH = ['push', '--porcelain', '--no-follow-tags', '--recurse-submodules=no'];

const NAME = /(?:^|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/*$/;

/** A checkout's repository is named by the operator's git settings, and never by a payload. Null when they name none. */
export async function findRemote(forge: ForgeClient | null, dir: string): Promise<Remote | null> {
  if (!forge) return null;
  const setting = async (key: string) =>
    (await tryGit(['config', '--get', key], { cwd: dir })).stdout.toString().trim();
  const [named, origin] = await Promise.all([setting('replayx.repository'), setting('remote.origin.url')]);
  // An origin with no colon is a folder.
  const repository = NAME.exec(named || (origin.includes(':') ? origin : ''))?.[1];
  return repository ? new Remote(forge, repository, dir) : null;
}

/** A checkout's repository on a forge: its API, and git with its token. */
export class Remote {
  readonly api: Repository;
  /** What an approval names it by. */
  readonly target: { server: string; repository: string };
  #about: Awaited<ReturnType<Repository['about']>> | undefined;

  /** `dir` is a folder of the checkout. */
  constructor(
    readonly forge: ForgeClient,
    repository: string,
    readonly dir: string,
  ) {
    this.api = forge.repository(repository);
    this.target = { server: forge.server, repository };
  }

  async about(): ReturnType<Repository['about']> {
    return (this.#about ??= await this.api.about());
  }

  /** The commit that a ref has there now, or null. */
  async read(ref: string): Promise<string | null> {
    const rows = (await this.#git(['ls-remote'], [ref])).split('\n').map((row) => row.split('\t'));
    return rows.find(([, name]) => name === ref)?.[0] ?? null;
  }

  async tipOf(branch: string): Promise<string> {
    const tip = await this.read(`refs/heads/${branch}`);
    if (tip) return tip;
    throw new OperatorError(
      `${this.target.repository} has no branch ${branch}.`,
      'Push it, or name another with --base.',
    );
  }

  /** Brings a commit's objects. No ref or file of the checkout changes. */
  async fetch(commit: string): Promise<void> {
    const isHere = await tryGit(['rev-list', '--quiet', '--objects', commit, '--not', '--all'], { cwd: this.dir });
    if (!isHere.ok) await this.#git(FETCH, [commit]);
  }

  /** Brings refs under their own names, fast-forward only. */
  async fetchRefs(pattern: string): Promise<void> {
    await this.#git(FETCH, [`${pattern}:${pattern}`]);
  }

  /** Nothing but this one ref. It is forced only with a `lease`, and then only while the ref is at exactly that commit. */
  async push(commit: string, ref: string, lease?: string): Promise<void> {
    const flags = lease ? [`--force-with-lease=${ref}:${lease}`] : [];
    await this.#git([...PUSH, ...flags], [`${commit}:${ref}`]);
  }

  async #git(command: string[], refs: string[]): Promise<string> {
    const [{ cloneUrl: url }, { user, token }] = await Promise.all([this.about(), this.api.gitLogin()]);
    if (!isSafe(url))
      throw new OperatorError(`${this.forge.name}'s address for git, ${url}, is not https.`, 'Turn on TLS there.');
    const basic = Buffer.from(`${user}:${token}`).toString('base64');
    const { ok, stdout, stderr } = await tryGit([...command, '--', url, ...refs], {
      cwd: this.dir,
      env: environment([
        // An empty value drops the headers and helpers that the checkout has configured.
        [`http.${url}.extraHeader`, ''],
        [`http.${url}.extraHeader`, `Authorization: Basic ${basic}`],
        ['credential.helper', ''],
        // A hook would inherit the token.
        ['core.hooksPath', '/dev/null'],
        ['http.followRedirects', 'false'],
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '60'],
      ]),
    });
    if (ok) return stdout.toString();
    const said = redact(`${stdout.toString()}\n${stderr}`, [token, basic]);
    const refusal = /^.*\[(?:remote )?rejected\].*$/m.exec(said)?.[0];
    const detail = (refusal ?? said).trim().replace(/\s+/g, ' ').slice(0, 500);
    const cause = `git ${command[0]} failed for ${this.target.repository} (${detail}).`;
    if (refusal)
      throw new Rejected(cause, "See who changed that ref, and the repository's rules. Nothing was overwritten.");
    throw new Unreachable(cause, "Check the token's access to the repository's contents, and try again.");
  }
}

/** Settings as variables, so that no command line holds the token. */
function environment(settings: [string, string][]): Record<string, string> {
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const pairs = settings.flatMap(([key, value], at): [string, string][] => [
    [`GIT_CONFIG_KEY_${first + at}`, key],
    [`GIT_CONFIG_VALUE_${first + at}`, value],
  ]);
  return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: `${first + settings.length}`, GIT_TERMINAL_PROMPT: '0' };
}
