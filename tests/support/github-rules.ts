// What a loopback GitHub makes of checks, branch rules, signatures and its merge queue, as GitHub's documentation has it.

/** Unless a test lists them, a workflow run has one job, which ends as the run does. */
export const jobsOf = ({ id, jobs, conclusion }) =>
  Object.entries(jobs ?? { test: conclusion }).map(([name, ended]) => ({ id, name, conclusion: ended }));

/** The latest of each name in each suite. Every workflow run has a suite of its own, so one that was cancelled stays. */
export function checkRunsOn(state, head_sha) {
  const own = (list) => list.filter((each) => each.head_sha === head_sha);
  return [
    ...new Map(own(state.checkRuns).map((each) => [each.name, each])).values(),
    ...own(state.workflowRuns).flatMap((run) =>
      jobsOf(run).map((job) => ({ ...job, head_sha, check_suite: { id: run.check_suite_id } })),
    ),
  ];
}

export function verificationOf({ git, signers }, commit) {
  const mark = git('-c', `gpg.ssh.allowedSignersFile=${signers}`, 'log', '-1', '--format=%G?', commit);
  return { verified: mark === 'G', reason: { G: 'valid', N: 'unsigned' }[mark] ?? 'unknown_key' };
}

/** `unstable` is mergeable, with a check that has not passed and is not required. */
export function mergeableStateOf(state, head, base) {
  if (state.mergeableState !== 'clean') return state.mergeableState;
  const statuses = new Map(state.statuses.filter(({ sha }) => sha === head).map((each) => [each.context, each.state]));
  const all = [...checkRunsOn(state, head).map(({ name, conclusion }) => [name, conclusion]), ...statuses];
  const passes = (conclusion) => ['success', 'neutral', 'skipped'].includes(conclusion);
  const { checks = [], signatures = false } = base === 'main' ? state.rules : {};
  const latest = new Map(all);
  if (!checks.every((name) => passes(latest.get(name)))) return 'blocked';
  if (signatures && !verificationOf(state, head).verified) return 'blocked';
  return all.every(([, conclusion]) => passes(conclusion)) ? 'clean' : 'unstable';
}

const QUEUE = {
  check_response_timeout_minutes: 60,
  grouping_strategy: 'ALLGREEN',
  max_entries_to_build: 5,
  max_entries_to_merge: 5,
  min_entries_to_merge: 1,
  min_entries_to_merge_wait_minutes: 5,
};

/** The route for a branch's rules knows only rulesets, and the branch itself shows only a part of its protection. */
export function rulesOf({ rules: { isClassic, checks, signatures, queue } }, branch) {
  const isProtected = branch === 'main' && isClassic;
  const required_status_checks = checks.map((context) => ({ context }));
  const ruleset = [
    checks.length > 0 && {
      type: 'required_status_checks',
      parameters: { required_status_checks, strict_required_status_checks_policy: false },
    },
    signatures && { type: 'required_signatures' },
    queue && { type: 'merge_queue', parameters: { ...QUEUE, merge_method: queue } },
  ];
  return {
    ruleset: branch === 'main' && !isClassic ? ruleset.filter(Boolean) : [],
    protection: { enabled: isProtected, required_status_checks: { contexts: isProtected ? checks : [] } },
  };
}

/** The GraphQL answers, by the field that a request is about. A refusal has the status 200 too. */
export function graphql(state) {
  const pullOf = (id) => state.pulls().find(({ number }) => `PR_${number}` === id);
  const refusal = (message) => ({ errors: [{ type: 'UNPROCESSABLE', message }] });
  return {
    enqueuePullRequest({ id, head }) {
      const pull = pullOf(id);
      if (!state.rules.queue || pull.isQueued) return refusal('Pull request cannot be added to the queue');
      if (head !== state.git('rev-parse', pull.head)) return refusal('The head is not the expected one');
      pull.isQueued = true;
      return { data: { enqueuePullRequest: { clientMutationId: null } } };
    },
    dequeuePullRequest({ id }) {
      if (!pullOf(id).isQueued) return refusal('Pull request is not in the queue');
      state.dequeue(pullOf(id), 'manual');
      return { data: { dequeuePullRequest: { clientMutationId: null } } };
    },
    pullRequest({ number }) {
      const { isQueued = false, removals = [] } = pullOf(`PR_${number}`);
      return {
        data: { repository: { pullRequest: { isInMergeQueue: isQueued, timelineItems: { nodes: removals } } } },
      };
    },
    mergeQueue() {
      const { queue, signatures } = state.rules;
      const ref = { refUpdateRule: { requiresSignatures: signatures, requiresLinearHistory: false } };
      return { data: { repository: { mergeQueue: queue && { configuration: { mergeMethod: queue } }, ref } } };
    },
  };
}
