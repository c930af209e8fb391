import { plainText } from '../../../text/plain.ts';
import type { Repository } from '../forge.ts';
import type { Api } from './api.ts';
import { checksOn, PROOF_CONTEXT } from './checks.ts';
import { isRed, Job, Status, WorkflowRun } from './shapes.ts';

const LOG_BYTES = 2 ** 21;

export const ciOn = (api: Api): Repository['ci'] => ({
  checks: (commit) => checksOn(api, commit),
  proofStatuses: async (ref) =>
    (await api.all('/commits/{ref}/statuses', Status, { ref })).flatMap(({ context, description }) =>
      context === PROOF_CONTEXT ? description : [],
    ),
  addProofStatus: (sha, { text, isSuccess }) =>
    api.write('POST /statuses/{sha}', {
      sha,
      state: isSuccess ? 'success' : 'failure',
      context: PROOF_CONTEXT,
      description: text.slice(0, 140),
    }),
  async readRun(run_id) {
    const run = await api.get('/actions/runs/{run_id}', WorkflowRun, { run_id });
    const from = run.head_repository?.full_name ?? '(deleted)';
    return {
      id: run.id,
      url: run.html_url,
      attempt: run.run_attempt,
      workflow: { id: run.workflow_id, name: run.name },
      isRed: isRed(run),
      isOfQueue: run.event === 'merge_group',
      commit: run.head_sha,
      branch: run.head_branch,
      fork: from.toLowerCase() === api.repository.toLowerCase() ? null : from,
    };
  },
  async failedJobs({ id: run_id, attempt: attempt_number }) {
    const jobs = await api.all('/actions/runs/{run_id}/attempts/{attempt_number}/jobs', Job, {
      run_id,
      attempt_number,
    });
    return jobs.filter(isRed).map(({ id, name, steps }) => ({
      name,
      failedSteps: steps.filter(isRed).map((step) => step.name),
      log: () => logOf(api, id),
    }));
  },
  async findPassedRun({ commit, workflow }) {
    const passed = await api.all('/actions/runs', WorkflowRun, { head_sha: commit, status: 'success' });
    return passed.find(({ workflow_id }) => workflow_id === workflow.id)?.id;
  },
  retry: (run_id) => api.write('POST /actions/runs/{run_id}/rerun-failed-jobs', { run_id }),
});

/** What follows the job's last error is its cleaning up. */
async function logOf(api: Api, job_id: number): Promise<string> {
  const lines = plainText(await api.tail('/actions/jobs/{job_id}/logs', { job_id }, LOG_BYTES))
    .split('\n')
    .map((line) => line.replace(/^\d{4}-\d\d-\d\dT[\d:.]+Z ?/, ''));
  return lines.slice(0, lines.findLastIndex((line) => line.startsWith('##[error]')) + 1 || lines.length).join('\n');
}
