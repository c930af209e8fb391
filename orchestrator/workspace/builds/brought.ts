// An output that no command can make in a copy is taken from the checkout, for the trees that cannot have changed it.
import fs from 'node:fs';
import path from 'node:path';
import { languageOf } from '../../languages/index.ts';
import { fileSecrets } from '../../text/file-secrets.ts';
import { holds } from '../../util/paths.ts';
import type { Store } from '../store.ts';
import { filesAt, headOf, isOnlyTest, looksLikeTest, stemOf } from './outputs.ts';
import type { Output } from './outputs.ts';
import { generatorsOf } from './recipes.ts';

const PRIVATE = /(^|[/._-])(env|secrets?|credentials?|local)([._-][^/]*)?$|\.(pem|key)$/i;
const PROSE = /(^|\/)(readme|change(log|s)|history|licen[sc]e|contributing)[^/]*$|(^|\/)(\.[^/]+|docs?)\//i;

interface Brought {
  files: string[];
  /** Whether it may be made from this file. */
  isMadeFrom: (file: string) => boolean;
}

/** Null for an output that stays out: the project's own build, which its commands may make, or one with a secret. */
export async function bring(root: string, store: Store, base: string, output: Output): Promise<Brought | null> {
  const { name, kind, entryOf, known, submodule } = output;
  if (kind === 'unknown' || (kind === 'built' && (submodule ?? entryOf?.folder ?? '.') === '.')) return null;
  // Among the tests, it is more often what they write than what they need.
  if (!submodule && looksLikeTest(name)) return null;
  const files = filesAt(root, name).filter((file) => !file.includes('__pycache__'));
  if (files.length === 0 || files.some((file) => holdsSecret(root, file))) return null;
  if (submodule) return { files, isMadeFrom: (file) => holds(submodule, file) };
  const mayBeSource = (file: string) => !isOnlyTest(file) && !PROSE.test(file);
  if (kind === 'built') return { files, isMadeFrom: mayBeSource };
  const { sources } = known ?? {};
  if (sources) return { files, isMadeFrom: (file) => sources(file, name) };

  // Code in its own language is its user and not its source, unless it or its generator says otherwise.
  const generators = await store.texts(base, await generatorsOf(store, base, output));
  const said = [...files.map((file) => path.basename(file)), headOf(root, name), ...generators.values()].join('\n');
  const languages = new Set(files.flatMap((file) => languageOf(file) ?? []));
  const isUser = (file: string) => {
    const language = languageOf(file);
    return (
      language &&
      (languages.size === 0 || languages.has(language)) &&
      !generators.has(file) &&
      !said.includes(stemOf(file))
    );
  };
  return { files, isMadeFrom: (file) => mayBeSource(file) && !isUser(file) };
}

function holdsSecret(root: string, file: string): boolean {
  const place = path.join(root, file);
  if (PRIVATE.test(file)) return true;
  return fs.lstatSync(place).isFile() && fileSecrets(file, fs.readFileSync(place)).values.length > 0;
}
