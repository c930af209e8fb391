import * as z from 'zod';
import type { Bundle } from '../bundle/bundle.ts';
import { HiddenMask } from '../bundle/hidden-mask.ts';
import { candidatesOf } from '../bundle/judged-patch.ts';
import { shortResult } from '../cli/result.ts';
import { byAgent } from '../contracts/adapters.ts';
import type { Verification } from '../contracts/api.ts';
import { Summary } from '../contracts/artifacts.ts';
import { isAccepted, PHASES, RunId } from '../contracts/common.ts';
import { savedTestFile, unexplainedIn } from '../contracts/difference-words.ts';
import { Difference } from '../contracts/differences.ts';
import { Repro } from '../contracts/evidence.ts';
import { checkedBy } from '../contracts/kind-words.ts';
import { GateResult } from '../contracts/proof.ts';
import { SUBMITTED_PATCH } from '../contracts/request.ts';
import { hasStandIn } from '../proof/security/secrets/stand-in.ts';
import { readUncommitted } from '../intake/uncommitted.ts';
import type { Project } from '../workspace/project.ts';

const MOST_SUSPECTS = 10;

const Result = Summary.omit({ ...byAgent(() => true as const), checkpoints: true, olderCheckpoints: true }).extend({
  reachMeaning: z.string().nullable(),
  differences: z
    .array(Difference.extend({ evidence: z.string().describe('Its saved test, for `read_evidence`.') }))
    .describe('Calls whose result differs between HEAD and the change, the unexplained first.'),
  repro: Repro.nullable(),
  objections: z
    .array(GateResult.pick({ gate: true, status: true, reason: true, witness: true }))
    .describe('The gates that refused the patch or settled nothing.'),
  matchesCheckout: z
    .boolean()
    .nullable()
    .describe(
      'Whether the judged change is still what the checkout holds. Null for an investigation, and for a patch with a secret.',
    ),
});
type Result = z.infer<typeof Result>;

/** What every tool says of a run. A verdict has no other way out, so it never appears without its limits. */
export const RunReport = z.strictObject({
  runId: RunId,
  state: z.enum(['running', 'interrupted', 'finished', 'untrusted', 'damaged']),
  headline: z.string(),
  next: z.string(),
  result: Result.nullable().describe('Null unless the run is finished, intact and signed by a trusted key.'),
});
export type RunReport = z.infer<typeof RunReport>;

export function unfinishedReport(bundle: Bundle, isActive: boolean): RunReport {
  const { runId } = bundle.request;
  const phase = PHASES.find((each) => !bundle.readArtifact(each)) ?? 'postmortem';
  const state = isActive ? 'running' : 'interrupted';
  const next = isActive ? 'Call `status` with this runId. It waits for the result.' : 'Start a new run.';
  return { runId, state, headline: `${state}, at the ${phase} phase; there is no result yet`, next, result: null };
}

export async function sealedReport(project: Project, bundle: Bundle, verification: Verification): Promise<RunReport> {
  const { runId } = bundle.request;
  const withheld = (state: RunReport['state'], why: string): RunReport => {
    return { runId, state, headline: `${state}: ${why}`, next: 'It proves nothing. Start a new run.', result: null };
  };
  const summary = verification.status === 'intact' && bundle.dataOf('postmortem')?.summary;
  if (!summary) return withheld('damaged', verification.problems.map(({ file, text }) => `${file} ${text}`).join('; '));
  if (verification.signer?.trust === 'untrusted') return withheld('untrusted', 'its key is not trusted here');

  const {
    codex: _usage,
    claude: _other,
    checkpoints: _texts,
    olderCheckpoints: _older,
    differences = [],
    ...known
  } = summary;
  const result = new HiddenMask(bundle.dir, 'all').record<Result>({
    ...known,
    suspects: summary.suspects.slice(0, MOST_SUSPECTS),
    reachMeaning: checkedBy(summary),
    differences: differences.map((each) => ({ ...each, evidence: savedTestFile(each.test) })),
    repro: bundle.dataOf('repro')?.repro ?? null,
    objections: objectionsOf(bundle, summary),
    matchesCheckout: await matchesCheckout(project, bundle),
  });
  const stale = result.matchesCheckout === false ? ', for a change that the checkout does not hold' : '';
  const headline = shortResult(summary) + stale;
  const next = [
    result.matchesCheckout !== false && aboutDifferences(result),
    nextStep(result, bundle.dataOf('repro')?.stop === null),
  ];
  return { runId, state: 'finished', headline, next: next.filter(Boolean).join(' '), result };
}

function objectionsOf(bundle: Bundle, { candidate }: Summary): Result['objections'] {
  const judged = candidatesOf(bundle).find(({ patch }) => patch === candidate);
  const gates = bundle.dataOf('review')?.proofs.find(({ tree }) => tree === judged?.tree)?.gates ?? [];
  return gates
    .filter(({ status }) => status === 'refused' || status === 'inconclusive')
    .map(({ gate, status, reason, witness }) => ({
      gate,
      status,
      reason,
      // It needs the hidden tests, and the reader wrote the patch. `failedTests` has the one that matters.
      witness: gate === 'held-back' ? null : witness,
    }));
}

async function matchesCheckout(project: Project, bundle: Bundle): Promise<boolean | null> {
  const { submission, base } = bundle.request;
  if (!submission) return null;
  if (submission.kind !== 'patch' || base !== project.head) return false;
  const judged = bundle.readFile(SUBMITTED_PATCH);
  // Without its secret, the stored patch can be compared with nothing.
  return hasStandIn(judged.toString()) ? null : (await readUncommitted(project)).patch.equals(judged);
}

function aboutDifferences(result: Result): string | null {
  if (unexplainedIn(result).length === 0) return null;
  const found =
    result.kind === 'refactor'
      ? 'The change does not keep behaviour: see `differences`.'
      : 'The change also alters behaviour that nothing asked for: see the `differences` whose `isExplained` is false.';
  return `${found} For each, make its \`call\` give the \`base\` result again, starting at its \`file\` and \`line\`, and call \`prove\` again. To keep its test, read its \`evidence\` with \`read_evidence\` and write that to its \`test\` path. Only if the user wants the new result, add a test that expects it, and tell them.`;
}

/** `stop.next` speaks to an operator, whose flags an agent does not have. */
function nextStep(result: Result, isReproduced: boolean): string {
  const { outcome, kind, patch, matchesCheckout: matches, objections, requirementMet } = result;
  if (outcome === 'failed' || outcome === 'cancelled') return 'Nothing was judged. Tell the user what `stop` says.';
  if (matches === false) return 'This result is not about the files as they are now. Call `prove` for those.';
  if (isAccepted(outcome)) {
    const apply = matches ? '' : `The patch is not applied: read it with \`read_evidence\`, as ${patch}. `;
    const limits = 'what checked it, each doubt and what was not checked';
    if (outcome === 'proven') return `${apply}Whenever you say it is proven, also say ${limits}.`;
    const unmet =
      requirementMet === false ? 'The requirement is not met: this project takes only proven patches. ' : '';
    return `${unmet}${apply}Say that it passed, and never that it is proven. Also say ${limits}, and give the user \`toProve\`: tests of your own cannot prove it.`;
  }
  if (!isReproduced && kind === 'feature')
    return 'Nothing shows the feature. Add a test that cannot pass on HEAD, and call `prove` again.';
  if (!isReproduced && kind !== 'refactor') {
    const again = matches ? '`prove` again' : '`prove` once you have fixed it';
    const frame = result.topFrame
      ? 'Start from `topFrame`, whose `found` says how sure its line is, and `recentChanges`. '
      : '';
    return `Nothing showed the bug. ${frame}Add a test file that fails on HEAD because of it, and call ${again}.`;
  }
  if (!matches)
    return 'No fix was accepted. Start from the cause and the suspects, fix it with a test, and call `prove`.';
  const witness = objections.length > 0 ? 'Read each objection and its witness' : 'Read the reasons';
  return `Do not call it ${(kind ?? 'fix') === 'fix' ? 'fixed' : 'done'}. ${witness}, correct the code and call \`prove\` again, or tell the user what is unsettled.`;
}
