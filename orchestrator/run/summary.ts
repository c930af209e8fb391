import { quote } from 'shell-quote';
import { agentFor } from '../agents/index.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { candidatesOf } from '../bundle/judged-patch.ts';
import { workerUsage } from '../bundle/transcripts.ts';
import { isAgentId } from '../contracts/adapters.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { isAccepted, PHASES } from '../contracts/common.ts';
import type { Outcome, Stop } from '../contracts/common.ts';
import { DIFFERENCES_GATE } from '../contracts/difference-words.ts';
import { stopsPatch, testName } from '../contracts/independent-tests.ts';
import type { WrittenTest } from '../contracts/independent-tests.ts';
import type { Proof } from '../contracts/proof.ts';
import type { WorkerUsage } from '../contracts/worker.ts';
import { criteriaSummary } from './criteria-summary.ts';

/** Whoever mends the patch reads these, so the others are left to judge the next one. */
const MOST_FAILED_TESTS = 3;

/** What a run came to: a pure function of its first seven artifacts and its criteria. */
export function summaryOf(bundle: Bundle): Summary {
  const [repro, diagnosis, review] = [bundle.dataOf('repro'), bundle.dataOf('diagnosis'), bundle.dataOf('review')];
  const proofs = review?.proofs ?? [];
  const proof =
    proofs.find(({ tree }) => tree === review?.winner) ??
    proofs.findLast(({ verdict, revision }) => verdict === 'inconclusive' && revision) ??
    proofs.find(({ verdict }) => verdict === 'inconclusive') ??
    proofs[0];
  const { patch = null, regressionTest } = candidatesOf(bundle).find(({ tree }) => !proof || tree === proof.tree) ?? {};
  const verdict = proof?.verdict ?? (bundle.request.submission && 'inconclusive');
  const outcome = breakOf(bundle) ?? ((bundle.request.submission && verdict) || outcomeOfSearch(bundle));
  const { engine, checkpoints, olderCheckpoints } = bundle.dataOf('intake') ?? {};
  const usage = isAgentId(engine) ? workerUsage(bundle) : null;
  const stop = isAccepted(outcome) ? null : stopOf(bundle, proof, usage);
  const gates = proof?.gates ?? [];
  const [failedTests, refused] = [failedTestsOf(proof), refusedOf(bundle, proof)];
  const kind = repro?.kind ?? bundle.request.kind;
  const unrunLines = gates.flatMap((gate) => gate.unrunLines ?? []);
  const plugins = bundle.dataOf('intake')?.plugins;
  const differenceSearch = differenceSearchOf(proof);
  const criteria = criteriaSummary(bundle, proof, failedTests);
  return {
    outcome,
    verdict,
    ...(kind && { kind }),
    reach: proof?.reach ?? null,
    ...(proof?.toProve && { toProve: proof.toProve }),
    ...(bundle.request.settings.require && { requirementMet: outcome === 'proven' }),
    ...(criteria && { criteria }),
    cause: causeOf(bundle, proof),
    knownFailure: repro?.repro?.knownFailure ?? null,
    reasons: proof ? reasonsOf(proof) : stop ? [stop.cause] : [],
    doubts: gates.flatMap(({ doubts }) => doubts),
    notChecked: [
      ...gates.flatMap(({ status, reason, notChecked }) =>
        status === 'not-checked' && isAccepted(proof?.verdict) ? [reason] : notChecked,
      ),
      ...(diagnosis?.notMeasured ?? []),
    ],
    differences: gates.flatMap((gate) => gate.differences ?? []),
    ...(differenceSearch && { differenceSearch }),
    ...(unrunLines.length > 0 && { unrunLines }),
    ...(failedTests.length > 0 && { failedTests }),
    ...(refused.length > 0 && { refused }),
    ...(plugins && { plugins }),
    suspects: (diagnosis?.suspects ?? repro?.packet.leads ?? []).map(({ file, line }) => ({ file, line })),
    ...(!bundle.request.submission && repro?.packet.topFrame && { topFrame: repro.packet.topFrame }),
    ...(!bundle.request.submission && repro && { recentChanges: repro.packet.recentChanges }),
    culprit: diagnosis?.bisect.culprit ?? null,
    patch: isAccepted(outcome) ? patch : null,
    candidate: isAccepted(outcome) ? null : patch,
    ...(isAccepted(outcome) && regressionTest && { regressionTest }),
    ...(checkpoints && { checkpoints }),
    ...(olderCheckpoints && { olderCheckpoints }),
    stop,
    codex: null,
    ...(isAgentId(engine) && { [engine]: usage }),
  };
}

/** Once another gate has refused a patch, nobody needs to hear that this one was not reached. */
function differenceSearchOf(proof: Proof | undefined): string | undefined {
  const { status, reason } = proof?.gates.find(({ gate }) => gate === DIFFERENCES_GATE) ?? {};
  return status === 'passed' || (status === 'not-checked' && proof?.verdict !== 'rejected') ? reason : undefined;
}

const failedTestsOf = (proof: Proof | undefined): WrittenTest[] =>
  proof?.gates.flatMap(({ tests = [] }) => tests.filter(stopsPatch)).slice(0, MOST_FAILED_TESTS) ?? [];

/** The patches that workers made and that were not accepted, but for the one that the summary is about. */
function refusedOf(bundle: Bundle, shown: Proof | undefined): NonNullable<Summary['refused']> {
  const declined = bundle.dataOf('fix')?.declined ?? [];
  const reviewed = (bundle.dataOf('review')?.proofs ?? [])
    .filter(({ tree, origin }) => tree !== shown?.tree && isAgentId(origin))
    .map((proof) => ({
      ...candidatesOf(bundle).find(({ tree }) => tree === proof.tree),
      reason: reasonsOf(proof)[0] ?? '',
    }));
  return [...declined, ...reviewed].flatMap(({ patch, reason }) => (patch ? { patch, reason } : []));
}

const artifactsOf = (bundle: Bundle) => PHASES.flatMap((phase) => bundle.readArtifact(phase) ?? []);

const breakOf = (bundle: Bundle): Outcome | undefined =>
  artifactsOf(bundle)
    .map(({ status }) => status)
    .find((status) => status === 'failed' || status === 'cancelled');

function outcomeOfSearch(bundle: Bundle): Outcome {
  const review = bundle.dataOf('review');
  const winner = review?.proofs.find(({ tree }) => tree === review.winner);
  if (winner) return winner.verdict;
  const repro = bundle.dataOf('repro');
  if (!repro?.repro) return 'needs_repro';
  if (repro.stop) return 'not_reproduced';
  const [diagnosis, challenger] = [bundle.dataOf('diagnosis'), bundle.dataOf('challenger')];
  // A run that was told to stop before the challenger has its suspects and no more.
  const isExplained = challenger ? challenger.survivors.length > 0 : (diagnosis?.suspects.length ?? 0) > 0;
  return isExplained || diagnosis?.bisect.culprit ? 'diagnosed' : 'reproduced';
}

/** The surviving theory that the reviewed patch acts on, or else the best one. */
function causeOf(bundle: Bundle, proof: Proof | undefined): string | null {
  const changed = candidatesOf(bundle).find(({ tree }) => tree === proof?.tree);
  const theories = bundle.dataOf('challenger')?.survivors.map(({ theory }) => theory) ?? [];
  const theory =
    theories.find(({ falsification }) => changed && falsification.startsWith(changed.summary)) ?? theories[0];
  const [place] = theory?.citations ?? [];
  return theory && place ? `${place.file}:${place.line}: ${theory.claim}` : null;
}

function reasonsOf({ verdict, gates }: Proof): string[] {
  const deciding = { proven: 'passed', passed: 'passed', rejected: 'refused', inconclusive: 'inconclusive' }[verdict];
  const reasons = gates.filter(({ status }) => status === deciding).map(({ reason }) => reason);
  return reasons.length > 0 ? reasons : ['A patch found by search is accepted only when no doubt is left.'];
}

function stopOf(bundle: Bundle, proof: Proof | undefined, usage: WorkerUsage | null): Stop {
  const stops = artifactsOf(bundle).flatMap((artifact) => (artifact.status === 'done' ? [] : [artifact]));
  const broken = stops.find(({ status }) => status !== 'skipped');
  if (broken) return broken.stop;
  if (!proof || (proof.verdict === 'inconclusive' && bundle.dataOf('repro')?.stop)) {
    const stop = bundle.dataOf('repro')?.stop ??
      stops.at(-1)?.stop ?? { cause: 'The run ended early.', next: 'Run it again.' };
    // A worker that was cut short may be why, and is the first thing to mend.
    const fault = usage?.workers.find((worker) => worker.stop)?.stop;
    if (!fault) return stop;
    return {
      cause: stop.cause.includes(fault.cause)
        ? stop.cause
        : `${stop.cause} A ${agentFor(bundle.request.engine).name} worker stopped: ${fault.cause}`,
      next: fault.next,
    };
  }
  const cause = reasonsOf(proof)[0] ?? '';
  const [failed] = failedTestsOf(proof);
  if (failed && failed.author !== 'operator') {
    const how = `If the test is right, correct the patch and prove it again. If it is wrong, add --overrule ${quote([testName(failed)])}.`;
    return { cause, next: `Read the test. ${how}` };
  }
  const deciding = proof.gates.find(({ reason }) => reason === cause);
  if (deciding?.differences?.length && proof.origin === 'submitted')
    return {
      cause,
      next: 'If behaviour should stay, correct the patch and prove it again. If the difference is meant, add a test that expects the new result, and prove it as a fix or a feature.',
    };
  if (isAgentId(proof.origin))
    return {
      cause,
      next: `Read ${agentFor(proof.origin).name}'s patch and the witness, correct it, and check it with \`replayx prove --patch FILE\`.`,
    };
  if (proof.origin === 'submitted') {
    return {
      cause,
      next:
        proof.verdict === 'rejected'
          ? 'Run the witness on the patched tree to see this yourself. Then correct the patch and prove it again.'
          : 'The patch may be right or wrong. Deal with the reason above, and prove it again.',
    };
  }
  const kind = proof.origin === 'revert' ? 'a rollback of part of the culprit commit' : 'a candidate';
  return {
    cause,
    next: `The patch is only ${kind}. Read it, add a test for what it changes, and check it with \`replayx prove --patch FILE\`.`,
  };
}
