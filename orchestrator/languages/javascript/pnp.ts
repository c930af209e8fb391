// Yarn's Plug'n'Play finds each package by a path from its own file, so a link to that file would load the checkout's code.
import path from 'node:path';

export const PNP_FILE = /(^|\/)\.pnp\.(cjs|loader\.mjs|data\.json)$/;

const LOCATION = /(?<="packageLocation": ")[^"]*(?:\.zip|\/unplugged)\/[^"]*/g;
/** A package with peers has a made-up path. Its number says how far up from there the rest starts. */
const VIRTUAL = /^(.*)\/(__virtual__\/[^/]+)\/(\d+)\/(.*)$/;

/** The text of such a file in the folder `to`: workspaces are there too, and installed packages stay where they are. */
export const movedPnp = (text: string, from: string, to: string): string =>
  text.replaceAll(LOCATION, (location) => {
    const [, base = '', name, depth, rest = ''] = VIRTUAL.exec(location) ?? [];
    if (!name) return `${path.relative(to, path.join(from, location))}/`;
    const parts = path
      .relative(path.join(to, base), path.join(from, base, '../'.repeat(Number(depth)), rest))
      .split('/');
    const down = parts.filter((part) => part !== '..');
    return `${base}/${name}/${parts.length - down.length}/${down.join('/')}/`;
  });
