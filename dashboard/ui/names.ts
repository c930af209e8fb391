// The words that a reader sees for the contracts' values.
import { AGENT_NAMES, byAgent } from '../../orchestrator/contracts/adapters.ts';
import type { RunStatus } from '../../orchestrator/contracts/api.ts';
import type { CommandRole } from '../../orchestrator/contracts/command-wanted.ts';
import type { Outcome, Phase } from '../../orchestrator/contracts/common.ts';
import type { Repro } from '../../orchestrator/contracts/evidence.ts';
import type { Kind } from '../../orchestrator/contracts/kind.ts';
import type { GateResult } from '../../orchestrator/contracts/proof.ts';
import type { EngineName } from '../../orchestrator/contracts/worker.ts';
import type { Tone } from './tone.tsx';

/** A run is labelled by its outcome, and by its state until it has one. */
export const RUN_LABELS: Record<Outcome | RunStatus, { name: string; tone: Tone; meaning: string }> = {
  proven: {
    name: 'Proven',
    tone: 'good',
    meaning: 'Every check holds, and so do checks that are independent of the patch.',
  },
  passed: { name: 'Passed', tone: 'good', meaning: 'Every check that exists holds, and nothing independent looked.' },
  rejected: { name: 'Rejected', tone: 'bad', meaning: 'A check refused the patch.' },
  inconclusive: { name: 'Inconclusive', tone: 'warn', meaning: 'The checks could not settle whether the patch holds.' },
  diagnosed: { name: 'Diagnosed', tone: 'warn', meaning: 'There is a likely cause, and no accepted patch.' },
  reproduced: { name: 'Reproduced', tone: 'warn', meaning: 'The bug shows, and its cause was not found.' },
  not_reproduced: { name: 'Not reproduced', tone: 'plain', meaning: 'The repro did not show the bug.' },
  needs_repro: { name: 'Needs a repro', tone: 'warn', meaning: 'Nothing is patched until a command shows the bug.' },
  cancelled: { name: 'Cancelled', tone: 'plain', meaning: 'The run was stopped before its end.' },
  failed: { name: 'Failed', tone: 'bad', meaning: 'The run broke, which says nothing about the code.' },
  queued: { name: 'Queued', tone: 'plain', meaning: 'The run waits for its turn.' },
  running: { name: 'Running', tone: 'busy', meaning: 'There is no verdict yet.' },
  finished: { name: 'Finished', tone: 'plain', meaning: 'The run has ended.' },
  interrupted: { name: 'Interrupted', tone: 'warn', meaning: 'Its process ended before the run did.' },
  damaged: { name: 'Damaged', tone: 'bad', meaning: "This run's files fail their check, so its result is not shown." },
};

const PHASE_NAMES: Record<Phase, string> = {
  intake: 'Intake',
  'skill-match': 'Skill match',
  repro: 'Repro',
  diagnosis: 'Diagnosis',
  challenger: 'Challenger',
  fix: 'Fix',
  review: 'Review',
  postmortem: 'Postmortem',
};

/** Only a fix has a repro and a fix. */
const OTHER_PHASE_NAMES = { ...PHASE_NAMES, repro: 'Tests', fix: 'Patch' };

export const phaseNamesFor = (kind: Kind = 'fix'): Record<Phase, string> =>
  kind === 'fix' ? PHASE_NAMES : OTHER_PHASE_NAMES;

export const ENGINE_NAMES: Record<EngineName, string> = { embedded: 'the embedded engine', ...AGENT_NAMES };

const REPRO_SOURCES: Record<Repro['source'], string> = {
  operator: 'An operator gave this repro.',
  skill: 'This repro is borrowed from a known failure, which the report only resembles.',
  suite: 'This repro is a failing test of the suite that matches the report.',
  patch: 'This repro is a test that the patch brought.',
  ...byAgent(
    (name) => `This repro is a test that ${name} wrote from the report. Read it, to see that it is the same bug.`,
  ),
  hidden: "This repro is a test that the patch's author never saw.",
  telemetry: 'This repro starts the service in the sandbox, loads it, and runs the detector that opened the incident.',
};

export const sourceText = (source: Repro['source'], kind: Kind | undefined): string =>
  kind === 'feature' ? REPRO_SOURCES[source].replace(/(?<=this )repro/i, 'command') : REPRO_SOURCES[source];

export const COMMAND_FIELDS: Record<CommandRole, { label: string; hint: string }> = {
  failing: { label: 'Failing command', hint: 'Exits non-zero while the bug is there.' },
  healthy: { label: 'Healthy command', hint: 'Nearby behaviour that must keep working.' },
  suite: { label: 'Suite command', hint: "The project's tests." },
};

export const GATE_STATUSES: Record<GateResult['status'], { name: string; tone: Tone }> = {
  passed: { name: 'Passed', tone: 'good' },
  refused: { name: 'Refused', tone: 'bad' },
  inconclusive: { name: 'Inconclusive', tone: 'warn' },
  'not-checked': { name: 'Not checked', tone: 'plain' },
};
