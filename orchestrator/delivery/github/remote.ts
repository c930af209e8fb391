import { OperatorError } from '../../contracts/errors.ts';
import { redact } from '../../text/redact.ts';
import { tryGit } from '../../workspace/git.ts';
import { Rejected, Unreachable } from '../errors.ts';
import type { Api } from './client.ts';
import { isSafe } from './settings.ts';
import { About, ListedPull, Permission } from './shapes.ts';

const FETCH = ['fetch', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc', '--no-prune'];

/** A checkout's repository on GitHub: its API, and git with its token. */
export class Remote {
  #about: About | undefined;

  constructor(
    readonly api: Api,
    /** A folder of the checkout. */
    readonly dir: string,
    /** What an approval names it by. */
    readonly target: { server: string; repository: string },
  ) {}

  async about(): Promise<About> {
    return (this.#about ??= await this.api.get('', About));
  }

  /** The commit that a ref has there now, or null. */
  async read(ref: string): Promise<string | null> {
    const rows = (await this.#git(['ls-remote'], [ref])).split('\n').map((row) => row.split('\t'));
    return rows.find(([, name]) => name === ref)?.[0] ?? null;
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

  /** Never forced, and nothing but this one ref. */
  async push(commit: string, ref: string): Promise<void> {
    await this.#git(['push', '--porcelain', '--no-follow-tags', '--recurse-submodules=no'], [`${commit}:${ref}`]);
  }

  /** The pull request of one of this repository's branches: the open one, or else the newest. */
  async pullOf(branch: string): Promise<ListedPull | undefined> {
    const head = `${this.target.repository.split('/')[0]}:${branch}`;
    const pulls = await this.api.all('/pulls', ListedPull, { head, state: 'all' });
    return pulls.find(({ state }) => state === 'open') ?? pulls[0];
  }

  async canWrite(username: string): Promise<boolean> {
    try {
      const { permission } = await this.api.get('/collaborators/{username}/permission', Permission, { username });
      return permission === 'admin' || permission === 'write';
    } catch (error) {
      // GitHub answers 404 for a name that is no user's, such as some bots'.
      if (error instanceof Rejected && error.status === 404) return false;
      throw error;
    }
  }

  async #git(command: string[], refs: string[]): Promise<string> {
    const [{ clone_url: url }, token] = await Promise.all([this.about(), this.api.token()]);
    if (!isSafe(url)) throw new OperatorError(`GitHub's address for git, ${url}, is not https.`, 'Turn on TLS there.');
    const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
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
    if (refusal) throw new Rejected(cause, "See who changed that ref, and the repository's rules. Nothing is forced.");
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
