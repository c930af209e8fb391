import { framesIn } from '../checks/failure/stack-trace.ts';
import { loadSkills } from '../skills/catalog.ts';
import { lentPart, withoutSecrets } from '../skills/lend.ts';
import { matchSkills } from '../skills/match.ts';
import { Secrets } from '../text/secrets.ts';
import { dataOf } from '../run/run.ts';
import type { PhaseStep } from '../run/run.ts';
import { borrowFiles } from '../run/skill-files.ts';
import { reportText } from '../run/subject.ts';

/** Looks for an earlier run of this repository, with an accepted patch, that the report resembles. */
export const skillMatch: PhaseStep<'skill-match'> = async (run) => {
  const { request, secrets } = run.bundle;
  const { incident, repository, base } = dataOf(run, 'intake');
  const { store } = await run.workspace();
  const written = loadSkills(run.home, repository);
  const skills = written.map((skill) => withoutSecrets(skill, new Secrets()));
  const { scores, match } = matchSkills(skills, incident, framesIn(reportText(incident), await store.files(base.id)));
  const skill = match && written[skills.indexOf(match)];
  if (!skill) {
    const text = skills.length > 0 ? `none of ${skills.length} skills matches` : 'this repository has no skills yet';
    return { data: { scores, match: null }, text };
  }

  const lent = lentPart(withoutSecrets(skill, secrets));
  const { commands } = request.settings;
  const borrowed = commands.failing ? [] : Object.values({ ...lent.commands, ...commands });
  const refuse = (step: string) => {
    const text = `The commands of ${lent.id} need a secret that is not stored: ${step} to borrow them.`;
    scores[0]?.reasons.push(text);
    return { data: { scores, match: null }, text };
  };
  const missing = secrets.missingIn(borrowed.join('\n'));
  if (missing.length > 0) return refuse(`set ${missing.join(' and ')}`);
  const lacking = borrowed.length > 0 ? await borrowFiles(run, skill, borrowed) : [];
  if (lacking.length > 0) return refuse(`put ${lacking.join(' and ')} back into the checkout`);
  return { data: { scores, match: lent }, text: `resembles "${lent.title}"` };
};
