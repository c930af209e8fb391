// What a requirements file, a lockfile or a pyproject.toml asks for.
export interface Requirement {
  /** Such as `name==1.0 ; marker`. */
  text: string;
  hashes: string[];
  /** It names one version of a package from an index. */
  isPinned: boolean;
}

export const ASKS_FOR_PACKAGES = /(^|\/)(requirements[^/]*(\/[^/]*)?\.txt|(uv|poetry|pdm)\.lock|pyproject\.toml)$/;

const PINNED = /^[a-z\d][\w.-]*(\[[\w,. -]*\])? *===? *[\w.!+-]+ *(;.*)?$/i;
const hashesIn = (text: string) => text.match(/sha256:[\da-f]{64}/g) ?? [];

export function requirementsIn(file: string, text = ''): Requirement[] {
  if (file.endsWith('.lock')) return text.split('[[package]]').slice(1).flatMap(fromLock);
  if (file.endsWith('.toml')) {
    const [, list = ''] = /^dependencies *= *\[((?:"[^"\n]*"|'[^'\n]*'|[^\]"'])*)\]/m.exec(text) ?? [];
    return [...list.matchAll(/"([^"\n]+)"|'([^'\n]+)'/g)].map(([, double, single]) => fromLine(double ?? single ?? ''));
  }
  // A line that starts with a dash is an option, such as another index.
  const lines = text.replaceAll(/\\\r?\n/g, ' ').split('\n');
  return lines.filter((line) => /^[a-z\d]/i.test(line)).map(fromLine);
}

function fromLine(line: string): Requirement {
  const text = line.replace(/\s(#|--).*/s, '').trim();
  return { text, hashes: hashesIn(line), isPinned: PINNED.test(text) };
}

function fromLock(block: string): Requirement | [] {
  const field = (name: string) => new RegExp(`^${name} = "(.*)"`, 'm').exec(block)?.[1];
  if (/^source = \{ (editable|virtual|directory) |^type = "directory"/m.test(block)) return [];
  const [text, hashes] = [`${field('name')}==${field('version')}`, hashesIn(block)];
  const isFromIndex = !/^source = \{ (git|url|path) |^type = "(git|url|file)"|^git = /m.test(block);
  return { text, hashes, isPinned: isFromIndex && PINNED.test(text) };
}
