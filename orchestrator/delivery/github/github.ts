import { OperatorError } from '../../contracts/errors.ts';
import { tryGit } from '../../workspace/git.ts';
import { Api } from './client.ts';
import { Remote } from './remote.ts';
import type { GitHubSettings } from './settings.ts';

const NAME = /(?:^|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/*$/;

/** Finds each checkout's repository. It is named by the operator's git settings, and never by a payload. */
export class GitHub {
  readonly #apis = new Map<string, Api>();

  constructor(readonly settings: GitHubSettings) {}

  /** Null for a checkout that names none. */
  async find(dir: string): Promise<Remote | null> {
    const setting = async (key: string) =>
      (await tryGit(['config', '--get', key], { cwd: dir })).stdout.toString().trim();
    const [named, origin] = await Promise.all([setting('replayx.repository'), setting('remote.origin.url')]);
    // An origin with no colon is a folder.
    const repository = NAME.exec(named || (origin.includes(':') ? origin : ''))?.[1];
    if (!repository) return null;
    const api = this.#apis.get(repository) ?? new Api(this.settings, repository);
    this.#apis.set(repository, api);
    return new Remote(api, dir, { server: this.settings.apiUrl, repository });
  }

  async open(dir: string): Promise<Remote> {
    const remote = await this.find(dir);
    if (remote) return remote;
    throw new OperatorError(
      `${dir} has no remote named origin on GitHub.`,
      'Add one, or name the repository with `git config replayx.repository OWNER/NAME`.',
    );
  }
}
