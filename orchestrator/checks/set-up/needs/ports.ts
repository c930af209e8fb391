// The servers on this machine that a suite may be looking for. No port is tried that the project or its output does not name.
import { memoize } from '../../../util/memoize.ts';
import { tryGit } from '../../../workspace/git.ts';
import { identify } from '../../../workspace/services/identify.ts';
import { SERVER_KINDS } from '../../../workspace/services/kinds/index.ts';
import { portIn, tellsOfNoConnection } from '../services.ts';
import { settingsWith } from './need.ts';
import type { Need } from './need.ts';
import { textOf } from './offers.ts';
import type { Bench } from './trial.ts';

const MOST_PORTS = 8;
const LOCAL_URL = /\b([a-z][\w+]*):\/\/(?:[^\s/@]*@)?(?:localhost|127\.0\.0\.1)(?::(\d+))?(?![\w.:])/g;
const PORT_FIELD = /\b\w+PORT\s*=\s*["']?(\d+)/g;

export class Ports {
  private readonly identify = memoize((port: number) => identify({ host: '127.0.0.1', port }));

  constructor(private readonly bench: Bench) {}

  /** The databases that the settings name. Any other port there may be one that the suite listens on itself. */
  async namedBy(needs: Need[]): Promise<Need[]> {
    const { project } = this.bench;
    const { copy, env } = settingsWith(this.bench.settings, needs);
    const given = [
      ...copy.map((name) => textOf(project, { key: 'copy', name })),
      ...env.map((name) => textOf(project, { key: 'env', name })),
    ].join('\n');
    const { stdout } = await tryGit(['grep', '-hIE', '://.*(localhost|127\\.0\\.0\\.1)', project.head], {
      cwd: project.root,
    });
    const inUrls = [...`${given}\n${stdout.toString()}`.matchAll(LOCAL_URL)].flatMap(([, scheme = '', port]) => {
      const kind = SERVER_KINDS.find(({ schemes }) => schemes.test(scheme));
      return kind ? Number(port ?? kind.usualPort) : [];
    });
    const inFields = [...given.matchAll(PORT_FIELD)].map(([, port]) => Number(port));
    return this.servicesAt([...inUrls, ...inFields], needs, ['known']);
  }

  /** Whatever answers here at a port that refused the suite. */
  refusedIn(output: string, needs: Need[]): Promise<Need[]> {
    const lines = output.split('\n').filter(tellsOfNoConnection);
    return this.servicesAt(lines.map(portIn).filter(Boolean).map(Number), needs, ['known', 'other']);
  }

  private async servicesAt(ports: number[], needs: Need[], wanted: string[]): Promise<Need[]> {
    const { services } = settingsWith(this.bench.settings, needs);
    const [names, taken] = [new Set(Object.keys(services)), Object.values(services).map(({ port }) => port)];
    const found: Need[] = [];
    for (const port of [...new Set(ports)].slice(0, MOST_PORTS)) {
      if (port < 1 || port > 65_535 || taken.includes(port)) continue;
      const identity = await this.identify(port);
      if (!wanted.includes(identity.is)) continue;
      const kind = identity.is === 'known' ? identity.kind.name.toLowerCase() : 'service';
      found.push({ key: 'services', name: names.has(kind) ? `${kind}-${port}` : kind, port });
      names.add(kind);
    }
    return found;
  }
}
