import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseDocument, stringify } from 'yaml';
import { sha256 } from '../contracts/digest.ts';
import type { Failure } from '../contracts/evidence.ts';
import { Skill } from '../contracts/skill.ts';
import { shapeOf } from '../checks/failure/stable-text.ts';
import { learnedFolder } from './catalog.ts';

const NAME_WORDS = 4;
// What nearly every test command says, and so names nothing.
// oxlint-disable-next-line replayx/vendors -- Words that say nothing of a bug, whichever adapters there are.
const BOILERPLATE = /^(?:node|npx|npm|pnpm|yarn|run|exec|sh|bash|python\d?|modules|bin|tests?|spec|[cm]?[jt]sx?|py|.)$/;

/** A name from the command's words and a digest. The same bug, fixed twice, gets the same one. */
export function skillId(repository: string, failingCommand: string, failure: Failure): string {
  const words =
    failingCommand
      .replace(/\$\{\w+\}/g, '')
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]{1,20}/g) ?? [];
  const name = [...new Set(words.filter((word) => !BOILERPLATE.test(word)))].slice(-NAME_WORDS).join('-');
  const digest = sha256(
    JSON.stringify([
      repository,
      failingCommand.trim(),
      failure.kind,
      failure.name,
      shapeOf(failure.message).slice(0, 500),
    ]),
  );
  return `${name || failure.kind}-${digest.slice(0, 8)}`;
}

/** Parsing puts the keys in the schema's order, so equal skills give equal bytes. */
export const skillYaml = (skill: Skill): string => stringify(Skill.parse(skill), { lineWidth: 0 });

/** False when an earlier run has taught the same. Its skill then stays, and still names that run. */
export function saveSkill(home: string, skill: Skill): boolean {
  const file = path.join(learnedFolder(home, skill.repository), `${skill.id}.yaml`);
  if (isTaughtBy(file, skill)) return false;
  const draft = `${file}.${skill.runId}.draft`;
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  fs.writeFileSync(draft, skillYaml(skill), { flush: true, mode: 0o600 });
  fs.renameSync(draft, file);
  return true;
}

/** One command can fail alike for two bugs, so the repro and the place must be the same too. */
function isTaughtBy(file: string, skill: Skill): boolean {
  const known = fs.existsSync(file) && Skill.safeParse(parseDocument(fs.readFileSync(file, 'utf8')).toJS()).data;
  if (!known || known.runId === skill.runId || (skill.report && !known.report)) return false;
  if (skill.verdict === 'proven' && known.verdict === 'passed') return false;
  const lessonOf = ({ commands, tests, files, locations }: Skill) => [commands, tests, files, locations[0]];
  return isDeepStrictEqual(lessonOf(known), lessonOf(skill));
}
