import fs from 'node:fs';
import path from 'node:path';
import { parseDocument } from 'yaml';
import { FORMAT_VERSION } from '../contracts/common.ts';
import { sha256 } from '../contracts/digest.ts';
import { OperatorError } from '../contracts/errors.ts';
import { PACKAGE_ROOT } from '../contracts/installation.ts';
import { Skill } from '../contracts/skill.ts';

const REPOSITORY_FOLDER = /^[0-9a-f]{16}$/;

/** The shipped and learned skills of one repository, by id. A learned skill replaces a shipped one. */
export function loadSkills(home: string, repository: string): Skill[] {
  const own = learnedFolder(home, repository);
  const learned = yamlFiles(path.dirname(own), true);
  const files = [
    ...yamlFiles(shippedFolder(), false),
    // A file copied in by hand loses to the one that a run wrote.
    ...learned.filter((file) => path.dirname(file) !== own),
    ...learned.filter((file) => path.dirname(file) === own),
  ];
  const skills = new Map(
    files.flatMap((file) => readSkill(file, repository, own) ?? []).map((skill) => [skill.id, skill]),
  );
  return [...skills.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Each repository has a folder, so that one's damaged file never stops a run on another. */
export const learnedFolder = (home: string, repository: string): string =>
  path.join(home, 'skills', 'learned', sha256(repository).slice(0, 16));

/** Whether the package itself has this skill, so that its title is public. */
export function isShipped({ id, title }: Pick<Skill, 'id' | 'title'>): boolean {
  const file = path.join(shippedFolder(), `${id}.yaml`);
  return fs.existsSync(file) && parseDocument(fs.readFileSync(file, 'utf8')).get('title') === title;
}

const shippedFolder = (): string => path.join(PACKAGE_ROOT, 'skills');

function yamlFiles(folder: string, recursive: boolean): string[] {
  if (!fs.existsSync(folder)) return [];
  const names = fs.readdirSync(folder, { recursive, encoding: 'utf8' });
  // Editors and macOS leave hidden files beside the real ones.
  return names
    .filter((name) => /^[^.].*\.ya?ml$/.test(path.basename(name)))
    .sort()
    .map((name) => path.join(folder, name));
}

function readSkill(file: string, repository: string, own: string): Skill | null {
  const [text, folder] = [fs.readFileSync(file, 'utf8'), path.dirname(file)];
  const filedElsewhere =
    folder === shippedFolder() || (folder !== own && REPOSITORY_FOLDER.test(path.basename(folder)));
  // Parsing every other repository's skills would slow each run.
  if (filedElsewhere && !text.includes(repository.replace(/:.*/s, ''))) return null;
  const document = parseDocument(text);
  const owner = document.get('repository');
  const readable = document.errors.length === 0 || folder !== own;
  if (owner !== repository && (filedElsewhere || (typeof owner === 'string' && readable))) return null;

  const version = document.get('formatVersion');
  if (typeof version === 'number' && version > FORMAT_VERSION)
    throw new OperatorError(
      `The skill ${file} has format ${version}, and this ReplayX reads ${FORMAT_VERSION}.`,
      'Upgrade ReplayX, or delete the file.',
    );
  const malformed = (problem: string) =>
    new OperatorError(`The skill ${file} is malformed: ${problem}.`, 'Correct or delete the file.');
  const [syntax] = document.errors;
  if (syntax) throw malformed(syntax.message.replace(/:?\n[^]*/, ''));
  const { data, error } = Skill.safeParse(document.toJS());
  if (error) throw malformed(error.issues.map((issue) => [...issue.path, issue.message].join(': ')).join('; '));
  return data;
}
