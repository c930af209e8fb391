import { createPublicKey } from 'node:crypto';
import path from 'node:path';
import { Bundle } from '../bundle/bundle.ts';
import { artifactsFolder } from '../bundle/home.ts';
import { judgedPatch } from '../bundle/judged-patch.ts';
import { trustOf } from '../bundle/keys.ts';
import { describeProblem } from '../bundle/problem.ts';
import { verifyBundle } from '../bundle/verify.ts';
import type { Summary } from '../contracts/artifacts.ts';
import type { ActionOf, Approval } from '../contracts/delivery.ts';
import { isAccepted } from '../contracts/common.ts';
import type { AcceptedVerdict } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Proof } from '../contracts/proof.ts';
import { readSettings } from '../intake/settings.ts';
import { SIGNER_FILE } from '../contracts/seal.ts';
import { recomputeVerdict } from '../proof/recompute.ts';
import { withFindings } from '../run/findings.ts';
import { tryGit } from '../workspace/git.ts';
import { ASK_AGAIN } from './context.ts';
import { Changed } from './errors.ts';

/** A run whose patch is proven or passed. */
export interface Accepted {
  bundle: Bundle;
  verdict: AcceptedVerdict;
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

/** Whether this home sealed a trusted run. Only then may its request open this machine to anything. */
export const isOwn = (home: string, bundle: Bundle): boolean =>
  trustOf(home, createPublicKey(bundle.readFile(SIGNER_FILE))) === 'own';

export const openAccepted = (home: string, dir: string): Accepted => acceptedIn(openTrusted(home, dir));

/** The one way to a patch that may be delivered. `bundle` is a trusted one. */
export function acceptedIn(bundle: Bundle): Accepted {
  const { runId } = bundle.request;
  const [summary, winner] = [bundle.dataOf('postmortem')?.summary, judgedPatch(bundle)];
  if (summary && isAccepted(summary.outcome) && winner)
    return { bundle, verdict: summary.outcome, summary: withFindings(bundle.request, summary), ...winner };
  throw new Changed(
    `run: ${runId} has no proven or passed patch.`,
    `See where it stopped with \`replayx show ${runId}\`.`,
  );
}

/** The project in `dir` may have come to require `proven` since the run was made. */
export async function withRequirement(accepted: Accepted, dir: string): Promise<Accepted> {
  if (accepted.verdict === 'proven' || !(await readSettings({ dir })).require) return accepted;
  return { ...accepted, summary: { ...accepted.summary, requirementMet: false } };
}

/** Guards what others take as the last word: a merge, and a statement in git. */
export function checkRequirement({ bundle, summary }: Accepted): void {
  if (summary.requirementMet !== false) return;
  throw new Changed(
    'The requirement is not met: the patch must be proven, and it only passed.',
    `${summary.toProve} That run takes over a pull request with \`deliver --replaces ${bundle.request.runId}\`.`,
  );
}

/** Checks, from the bundle and from git, that a commit holds exactly what the approval's run judged. */
export async function checkAccepted(
  home: string,
  { runId, repo }: Approval,
  { commit, verdict = 'proven' }: ActionOf<'branch' | 'pull-request' | 'merge'>,
): Promise<Accepted> {
  if (runId === null) throw new OperatorError('The approval names no run.', ASK_AGAIN);
  const accepted = openAccepted(home, runFolder(home, runId));
  if (verdict !== accepted.verdict)
    throw new Changed(`The approval calls the patch ${verdict}, and its verdict is ${accepted.verdict}.`, ASK_AGAIN);
  const { stdout } = await tryGit(['--no-replace-objects', 'rev-parse', `${commit}^{tree}`], { cwd: repo });
  if (stdout.toString().trim() === accepted.proof.tree) return withRequirement(accepted, repo);
  throw new Changed(`Commit ${commit} is gone, or does not hold the judged tree.`, ASK_AGAIN);
}
