import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { newRunId } from '../../orchestrator/bundle/run-id.ts';
import type { Summary } from '../../orchestrator/contracts/artifacts.ts';
import { PHASES } from '../../orchestrator/contracts/common.ts';
import { Request } from '../../orchestrator/contracts/request.ts';

const STOP = { cause: 'Stopped.', next: 'Start again.' };
export const SKIPPED = { status: 'skipped', stop: STOP } as const;

export const CANCELLED: Summary = {
  outcome: 'cancelled',
  verdict: null,
  reach: null,
  cause: null,
  knownFailure: null,
  reasons: [],
  doubts: [],
  notChecked: [],
  suspects: [],
  culprit: null,
  patch: null,
  candidate: null,
  stop: STOP,
  codex: null,
};

export const request = (changes = {}) =>
  Request.parse({
    formatVersion: 1,
    runId: newRunId(),
    incident: { id: 'incident-1', source: 'cli', title: 'It breaks', report: 'It breaks', logs: '' },
    repo: '/project',
    base: 'a'.repeat(40),
    settings: { commands: {} },
    failingTests: [],
    engine: 'embedded',
    submission: null,
    acceptedChecks: [],
    until: null,
    noSandbox: false,
    ...changes,
  });

export const receipt = (id) =>
  ({
    formatVersion: 1,
    id,
    command: 'true',
    tree: 'b'.repeat(40),
    rewritten: [],
    env: {},
    sandbox: 'none',
    exitCode: 0,
    killed: null,
    output: { digest: 'c'.repeat(64), bytes: 0, tail: '' },
    report: null,
    startedAt: '2026-01-01T00:00:00.000Z',
    milliseconds: 1,
  }) as const;

/** A run that was cancelled before its first phase, with every file written and no seal yet. */
export function cancelledRun(home, changes = {}) {
  const bundle = Bundle.create(home, request(changes));
  bundle.emit({ type: 'run.started', resumed: false });
  bundle.writeReceipt(receipt('first'));
  for (const phase of PHASES.slice(0, -1)) bundle.writeArtifact(phase, SKIPPED);
  bundle.writeArtifact('postmortem', { status: 'done', data: { summary: CANCELLED, digests: {} } });
  return bundle;
}

export function sealedRun(home, changes = {}) {
  const bundle = cancelledRun(home, changes);
  bundle.seal(home, { base: null, tree: null });
  return bundle;
}
