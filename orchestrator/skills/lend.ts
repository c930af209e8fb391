// A skill holds the report of the run that wrote it. Nothing of that may reach the run that borrows from it.
import type { LentSkill, Skill } from '../contracts/skill.ts';
import { shortened } from '../text/display.ts';
import { mapStrings } from '../text/prose.ts';
import type { Secrets } from '../text/secrets.ts';
import { isShipped } from './catalog.ts';
import { skillId } from './write.ts';

/** The commands and the places in the code, which are the repository's. A title is a report's first line, so the command stands in for it. */
export function lentPart(skill: LentSkill): LentSkill {
  const { id, runId, commands, tests, locations } = skill;
  const title = isShipped(skill) ? skill.title : `\`${shortened(commands.failing, 180)}\` fails`;
  return { id, runId, title, commands, tests, locations };
}

/** A skill that was written by hand or by an early release may spell out a secret, in a command and so in its id. */
export function withoutSecrets(skill: Skill, secrets: Secrets): Skill {
  const commands = mapStrings(skill.commands, (command) => secrets.concealCommand(command));
  const isSame = commands.failing === skill.commands.failing;
  return { ...skill, commands, id: isSame ? skill.id : skillId(skill.repository, commands.failing, skill.failure) };
}
