import fs from 'node:fs';
import path from 'node:path';
import { installed, runClient } from '../../programs.ts';
import { CannotCopy } from '../kind.ts';

/** Where Debian and Red Hat keep one folder for each version. */
const VERSIONS = [
  { parent: '/usr/lib/postgresql', name: /^\d/ },
  { parent: '/usr', name: /^pgsql-/ },
];

/** The folder of the installed Postgres that is nearest to version `major`. An older one cannot read that server. */
export async function programsFor(major: number): Promise<string> {
  const more = VERSIONS.filter(({ parent }) => fs.existsSync(parent)).flatMap(({ parent, name }) =>
    fs.readdirSync(parent).flatMap((entry) => (name.test(entry) ? path.join(parent, entry, 'bin') : [])),
  );
  const found = installed('postgres', 'postgres', more).map(async (file) => ({
    folder: path.dirname(fs.realpathSync(file)),
    version: Number(/\) (\d+)/.exec((await runClient([file, '--version'])).toString())?.[1]),
  }));
  const [nearest] = (await Promise.all(found))
    .filter(({ version }) => version >= major)
    .sort((a, b) => a.version - b.version);
  if (nearest) return nearest.folder;
  throw new CannotCopy(
    `the programs of a Postgres server, version ${major} or later, are not installed on this machine`,
    `Install them, as the package postgresql-${major} does. That server need not be running.`,
  );
}
