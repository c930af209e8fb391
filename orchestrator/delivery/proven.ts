import path from 'node:path';
import { Bundle } from '../bundle/bundle.ts';
import { artifactsFolder } from '../bundle/home.ts';
import { judgedPatch } from '../bundle/judged-patch.ts';
import { describeProblem } from '../bundle/problem.ts';
import { verifyBundle } from '../bundle/verify.ts';
import type { Summary } from '../contracts/artifacts.ts';
import type { Approval } from '../contracts/delivery.ts';
import { isAccepted } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Proof } from '../contracts/proof.ts';
import type { Request } from '../contracts/request.ts';
import { recomputeVerdict } from '../proof/recompute.ts';
import { tryGit } from '../workspace/git.ts';
import { ASK_AGAIN } from './context.ts';
import { Changed } from './errors.ts';

export interface Proven {
  bundle: Bundle;
  summary: Summary;
  proof: Proof;
  /** Its path in the bundle. */
  patch: string;
}

export const runFolder = (home: string, runId: string): string => path.join(artifactsFolder(home), runId);

/** A finished run whose bundle verifies, under a key that this home trusts. */
export function openTrusted(home: string, dir: string): Bundle {
  const bundle = Bundle.open(dir);
  const { problems, signer } = verifyBundle(dir, home, recomputeVerdict);
  if (problems[0]) {
    throw new Changed(
      `run: ${dir} is not intact (${describeProblem(problems[0])}).`,
      'Get a whole copy of the bundle, or prove the patch again.',
    );
  }
  if (!signer || signer.trust === 'untrusted') {
    throw new Changed(
      `run: ${dir} is signed by a key that is not trusted (${signer?.fingerprint}).`,
      'Compare the key with the sender, then run `replayx verify --trust` on the bundle.',
    );
  }
  return bundle;
}

/** The one way to a patch that may be delivered. */
export function openProven(home: string, dir: string): Proven {
  const bundle = openTrusted(home, dir);
  const { runId } = bundle.request;
  const [summary, winner] = [bundle.dataOf('postmortem')?.summary, judgedPatch(bundle)];
  if (summary && isAccepted(summary.outcome) && winner)
    return { bundle, summary: withFindings(bundle.request, summary), ...winner };
  throw new Changed(`run: ${runId} has no proven patch.`, `See where it stopped with \`replayx show ${runId}\`.`);
}

/** A summary, with what an earlier run of the same fix found where this one says nothing. */
export function withFindings({ origin }: Request, summary: Summary): Summary {
  const { cause = null, culprit = null, knownFailure = null } = origin?.found ?? {};
  return {
    ...summary,
    cause: summary.cause ?? cause,
    culprit: summary.culprit ?? culprit,
    knownFailure: summary.knownFailure ?? knownFailure,
  };
}

/** Checks, from the bundle and from git, that a commit holds exactly what the approval's run proved. */
export async function checkProven(home: string, { runId, repo }: Approval, commit: string): Promise<Proven> {
  if (runId === null) throw new OperatorError('The approval names no run.', ASK_AGAIN);
  const proven = openProven(home, runFolder(home, runId));
  const { stdout } = await tryGit(['--no-replace-objects', 'rev-parse', `${commit}^{tree}`], { cwd: repo });
  if (stdout.toString().trim() === proven.proof.tree) return proven;
  throw new Changed(`Commit ${commit} is gone, or does not hold the proven tree.`, ASK_AGAIN);
}
