import fs from 'node:fs';
import path from 'node:path';
import { shortened } from '../../text/display.ts';
import { isIgnored } from '../../workspace/project.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { isStaged } from './lack.ts';
import type { Lack } from './lack.ts';

const NO_CONNECTION =
  /(?:\bECONNREFUSED\b|[Cc]onnection refused|\bENOTFOUND\b|\bEAI_AGAIN\b|\bENETUNREACH\b|Network is unreachable|failure in name resolution|Name or service not known|[Cc]an't (?:reach|connect to) \w+ server|connection to server .*failed|Cannot connect to the Docker daemon)(?: [\w.:-]*\w)?/;
const SERVICE_PORTS = /^(1433|2181|3306|4222|5432|5672|6379|8123|9042|9092|9200|11211|27017)$/;

export const tellsOfNoConnection = (text: string): boolean => NO_CONNECTION.test(text);

export const portIn = (line: string): string | undefined => /(?:[\d\]t`]:|port[= ]+)(\d{2,5})\b/.exec(line)?.[1];

/** A refused connection to the project's own server is how a crash of that server shows. */
export async function missingService(workspace: Workspace, tree: string, text: string): Promise<Lack | null> {
  const lines = [...new Set(text.split('\n').filter(tellsOfNoConnection))].slice(0, 5);
  for (const line of lines.some(portIn) ? lines.filter(portIn) : lines) {
    const port = portIn(line);
    if (port && !SERVICE_PORTS.test(port) && !(await isConfigured(workspace, tree, port))) continue;
    const { project, settings, store } = workspace;
    if (await isStaged(store, tree, NO_CONNECTION.exec(line)?.[0] ?? line)) continue;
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

async function isConfigured({ store, settings, copiedFiles }: Workspace, tree: string, port: string): Promise<boolean> {
  const { stdout } = await store.tryGit(['grep', '-hIwF', '-e', port, tree]);
  const given = [
    ...settings.env.map((name) => `${name}=${process.env[name]}`),
    ...[...copiedFiles.values()].flatMap((content) => content.toString().split('\n')),
  ];
  const lines = [...stdout.toString().split('\n'), ...Object.values(settings.commands), ...given].filter((line) =>
    line.includes(port),
  );
  return lines.length > 0 && !lines.some((line) => /listen|serve\b|(?<![A-Z_])PORT\b/.test(line));
}
