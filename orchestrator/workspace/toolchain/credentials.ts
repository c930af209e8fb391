// Tools keep credentials in the files that hold their settings. Commands get only settings that are known to be harmless.
import { parse, stringify, TomlError } from 'smol-toml';

/** Where an installation may keep credentials, from its top folder. */
export const CREDENTIAL_FILES = [
  '.npmrc',
  'npmrc',
  'etc/npmrc',
  'lib/node_modules/npm/npmrc',
  'etc/yarnrc',
  '.yarnrc',
  '.yarnrc.yml',
  '.condarc',
  'condarc',
  '.mambarc',
  'conda/.condarc',
  'conda/condarc',
  'pip.conf',
  '.pypirc',
  'uv/uv.toml',
  'credentials.toml',
  'gradle.properties',
  'settings-security.xml',
];

/** These are no tool's, so they are hidden only in folders that the operator did not name. */
export const LOOSE_CREDENTIALS = ['.env', '.netrc', '.git-credentials', 'credentials'];

const withoutLogins = (text: string): string => text.replaceAll(/(?<=https?:\/\/)[^\s/'"]*@/g, '');

/** A filter that keeps these dotted keys of a TOML text, where `*` is any name. */
export const tomlWith =
  (...keys: string[]) =>
  (text: string): string => {
    const paths = keys.map((key) => key.split('.'));
    try {
      return withoutLogins(stringify(picked(parse(text), paths)));
    } catch (error) {
      // Its message quotes the text. The tool is left to fail as it does in the checkout.
      if (error instanceof TomlError) return `The original is not valid TOML, at line ${error.line}.`;
      throw error;
    }
  };

const isSomething = (value: unknown): boolean => typeof value !== 'object' || Object.keys(value ?? {}).length > 0;

/** The parts of a parsed document that lie on one of `paths`. */
export function picked(value: unknown, paths: string[][]): unknown {
  if (paths.some(({ length }) => length === 0)) return value;
  if (Array.isArray(value)) return value.map((item) => picked(item, paths)).filter(isSomething);
  if (typeof value !== 'object' || value === null) return {};
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, inner]) => {
      const rests = paths.filter(([first]) => first === name || first === '*').map((parts) => parts.slice(1));
      return [picked(inner, rests)].filter(isSomething).map((kept) => [name, kept]);
    }),
  );
}
