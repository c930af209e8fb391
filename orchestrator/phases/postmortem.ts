import { witnessFile } from '../bundle/files.ts';
import { savedTestsOf } from '../bundle/judged-patch.ts';
import { witnessedIn } from '../bundle/witnesses.ts';
import { FORMAT_VERSION, isAccepted } from '../contracts/common.ts';
import { savedTestFile } from '../contracts/difference-words.ts';
import { SUBMITTED_PATCH } from '../contracts/request.ts';
import type { Skill } from '../contracts/skill.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { saveSkill, skillId, skillYaml } from '../skills/write.ts';
import { withFindings } from '../run/findings.ts';
import { postmortemText } from '../run/postmortem-text.ts';
import { dataOf } from '../run/run.ts';
import type { PhaseStep, Run } from '../run/run.ts';
import { filesToKeep } from '../run/skill-files.ts';
import { summaryOf } from '../run/summary.ts';
import { redactQuoted } from '../text/prose.ts';

/** Writes the run up, however far it got. A run with an accepted patch also leaves a skill. */
export const postmortem: PhaseStep<'postmortem'> = (run) => {
  const { bundle, home } = run;
  // A patch that intake did not get through may never have been scanned, and nothing will apply it now.
  if (bundle.has(SUBMITTED_PATCH) && !bundle.dataOf('intake')) {
    const hidden = redactQuoted(bundle.readFile(SUBMITTED_PATCH).toString('latin1'));
    bundle.writeFile(SUBMITTED_PATCH, Buffer.from(hidden, 'latin1'));
  }
  const summary = withFindings(bundle.request, summaryOf(bundle));
  const digests: Record<string, string> = {
    'postmortem.md': bundle.writeFile('postmortem.md', postmortemText(bundle, summary)),
  };
  for (const { witness } of witnessedIn(bundle, summary)) {
    const file = witnessFile(witness.receipt);
    if (witness.diff) digests[file] = bundle.writeFile(file, witness.diff);
  }
  for (const { file, text } of savedTestsOf(bundle, summary))
    digests[savedTestFile(file)] = bundle.writeFile(savedTestFile(file), text);
  const skill = isAccepted(summary.outcome) ? skillOf(run, summary) : null;
  if (skill) digests['skill.yaml'] = bundle.writeFile('skill.yaml', skillYaml(skill));
  // A borrowed repro teaches nothing new, and a report that only resembled a skill must not widen what it matches.
  const isLearned = skill && !summary.knownFailure && saveSkill(home, skill);
  return Promise.resolve({
    data: { summary, digests },
    text: isLearned ? `wrote the skill ${skill.id}` : 'wrote postmortem.md',
  });
};

function skillOf(run: Run, { outcome, cause, suspects }: Summary): Skill | null {
  const { runId, settings } = run.bundle.request;
  const { incident, repository } = dataOf(run, 'intake');
  const { repro, failure } = dataOf(run, 'repro');
  // A skill records a diagnosis, and a load runs only with its own incident's plan.
  if (!run.bundle.dataOf('diagnosis') || !repro || !failure || repro.source === 'telemetry') return null;
  const lent = repro.source === 'skill' ? run.bundle.dataOf('skill-match')?.match : null;
  const commands = { ...lent?.commands, ...settings.commands, failing: repro.command };
  const files = filesToKeep(run, commands);
  return {
    formatVersion: FORMAT_VERSION,
    id: lent?.id ?? skillId(repository, repro.command, failure),
    repository,
    runId,
    ...(isAccepted(outcome) && { verdict: outcome }),
    title: repro.knownFailure ?? incident.title,
    report: lent ? '' : incident.report.slice(0, 4000),
    failure,
    cause: cause ?? '',
    locations: suspects.slice(0, 3),
    commands,
    tests: repro.tests,
    ...(files && { files }),
  };
}
