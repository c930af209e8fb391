import path from 'node:path';
import { c } from './c/index.ts';
import { go } from './go/index.ts';
import { java } from './java/index.ts';
import { javascript } from './javascript/index.ts';
import { perl } from './perl/index.ts';
import { php } from './php/index.ts';
import { python } from './python/index.ts';
import { ruby } from './ruby/index.ts';
import { rust } from './rust/index.ts';
import { shell } from './shell/index.ts';
import type { Language, ProbeOptions } from './language.ts';

/** Where two adapters can read the same output, the earlier one does. */
export const LANGUAGES: Language[] = [javascript, python, go, rust, java, ruby, c, shell, perl, php];

export const ERRORS = LANGUAGES.flatMap(({ errors }) => errors ?? []);
export const PROBES = LANGUAGES.flatMap(({ probe }) => probe ?? []);

/** For a sentence. */
export const namesOf = (languages: Language[]): string =>
  new Intl.ListFormat('en-GB').format(languages.flatMap(({ name, dialects = [] }) => [name, ...dialects]));

/** The languages that have a probe. */
export const WATCHED = namesOf(LANGUAGES.filter(({ probe }) => probe));

export const languageOf = (file: string, text = ''): Language | undefined =>
  LANGUAGES.find(({ files, shebang }) => (path.extname(file) ? files.test(file) : shebang?.test(text)));

/** The versions of a check that cannot pass. None for a language that is not known. */
export const sabotagesOf = (file: string, text: string): string[] =>
  (languageOf(file, text)?.sabotages ?? []).map((sabotage) => sabotage(text, file)).filter((edited) => edited !== text);

/** The variables that load the probes into a command. */
export const loadProbes = (options: ProbeOptions): Record<string, string> =>
  Object.fromEntries(PROBES.map(({ loader, load }) => [loader.variable, load(options)]));
