// A fault before and after every write. Whatever happens, each effect happens once, and only under its approval.
import { describe, expect, test } from 'vitest';
import { progressFacts, stateWords } from '../../orchestrator/contracts/action-words.ts';
import { approve, ask, decline, findApproval, resume } from '../../orchestrator/delivery/approvals.ts';
import { remoteOf } from '../../orchestrator/delivery/context.ts';
import { linkOf } from '../../orchestrator/delivery/issue-link.ts';
import { takeRedCi } from '../../orchestrator/delivery/red-ci.ts';
import { PUSH } from '../support/loopback-github.ts';
import type { Fault } from '../support/loopback-github.ts';
import { PULL_WRITES, pushAsOther, world } from './support.ts';

const BAD_GATEWAY: Fault['answer'] = [502, { message: 'Bad Gateway' }];

type World = Awaited<ReturnType<typeof world>>;

/** Each write fails without an effect, and then has its effect while the answer is lost. */
const KINDS = {
  'read back at once': false,
  'with GitHub out of reach afterwards': true,
};

describe.each(Object.entries(KINDS))('a lost answer, %s', (_, staysAway) => {
  /** Approves, and then resumes from a new process's view until it is done. */
  async function survives({ github, context, trail }: World, id: string, writes: string[]) {
    const [before, earlier] = [[...github.writes], trail().length];
    const run = () => (github.locked = staysAway);
    for (const request of writes) {
      github.faults.push(
        { request, moment: 'before', answer: BAD_GATEWAY },
        { request, moment: 'after', answer: 'lost', run },
      );
    }
    expect(await resume(context())).toEqual([]);
    expect(github.writes).toEqual(before);

    let { state } = await approve(context(), 'grace', id);
    for (let round = 0; state === 'approved' && round < 2 * writes.length; round++) {
      github.locked = false;
      [{ state }] = await resume(context());
    }
    github.locked = false;
    expect([state, github.faults, github.writes]).toEqual(['done', [], [...before, ...writes]]);
    const steps = findApproval(context().ledger, id).confirmed.map(() => 'grace approval.step');
    expect(trail().slice(earlier)).toEqual(['grace approval.approved', ...steps, 'grace approval.done']);
  }

  test('a pull request, its statement, its merge and the closing of its issue', async () => {
    const given = await world();
    const { github, context, repo, runId } = given;
    await survives(given, (await given.ask()).id, PULL_WRITES);
    await survives(given, (await given.ask({ kind: 'statement' })).id, [PUSH]);

    github.check(github.git('rev-parse', `replayx/${runId}`), 'success');
    const remote = await remoteOf(context(), repo);
    const issue = linkOf(remote, await remote.api.issues.read(github.addIssue({ title: 'Ten cost too much' }).number));
    const { action } = await given.ask({ kind: 'merge' });
    const { id } = await ask(context(), 'ada', { runId, repo, action: { ...action, issue } as typeof action });
    github.afterMerge = (merged) => github.check(merged, 'success');
    await survives(given, id, ['PUT /pulls/{pull_number}/merge', 'PATCH /issues/{issue_number}']);
    expect(github.issues).toMatchObject([{ state: 'closed' }, { state: 'closed' }]);
  });

  test('an issue, and a retry of CI', async () => {
    const given = await world('diagnosed');
    const { github, context, repo } = given;
    await survives(given, (await given.ask({ kind: 'issue' })).id, ['POST /issues']);
    const run = github.addWorkflowRun({ head_sha: github.git('rev-parse', 'main'), log: 'npm error ECONNRESET' });
    await takeRedCi(context(), await remoteOf(context(), repo), run.id);
    await survives(given, context().ledger.approvals()[1].id, ['POST /actions/runs/{run_id}/rerun-failed-jobs']);
    expect(run.run_attempt).toBe(2);
  });
});

test('a process that is killed before and after each write leads to one pull request', async () => {
  const { github, replayx, ask: propose, trail } = await world();
  let running = replayx.start(['approve', (await propose()).id]);
  const run = () => (running.child.kill('SIGKILL'), running.ended);
  for (const request of PULL_WRITES) {
    github.faults.push({ request, moment: 'before', answer: 'lost', run }, { request, moment: 'after', run });
  }
  let kills = 0;
  for (; (await running.ended).status === null; kills++) running = replayx.start(['resume']);
  expect([kills, (await running.ended).status, github.writes]).toEqual([6, 0, PULL_WRITES]);
  expect(trail().map((entry) => entry.replace(/\S+@cli approval\./, ''))).toEqual([
    'ada approval.pending',
    'approved',
    'step',
    'step',
    'step',
    'done',
  ]);
});

test('a write that GitHub acknowledged is not sent again while its lists lag', async () => {
  const { github, context, ask: propose } = await world('diagnosed');
  const lag: Fault = { request: 'GET /issues', moment: 'before', answer: [200, []] };
  github.faults.push(lag, lag, lag);
  await approve(context(), 'grace', (await propose({ kind: 'issue' })).id);
  expect([...(await resume(context())), ...(await resume(context()))]).toMatchObject([
    { state: 'approved' },
    { state: 'done' },
  ]);
  expect(github.writes).toEqual(['POST /issues']);
});

test('a stop during a slow answer is heeded before the next step, and says what was made', async () => {
  const { github, context, ask: propose, trail } = await world();
  /** Approves, and stops while GitHub takes its time over `request`. */
  async function stopDuring(request: string, more: Partial<Fault> = {}) {
    const { id } = await propose();
    let stopped!: ReturnType<typeof decline>;
    const run = () => {
      stopped = decline(context(), 'ada', id);
      expect(stateWords(findApproval(context().ledger, id))).toBe('Stopping');
    };
    github.faults.push({ request, moment: 'before', run, ...more });
    await approve(context(), 'grace', id).catch(({ message }) => expect(message).toContain('is declined'));
    const approval = await stopped;
    return { state: stateWords(approval), ...progressFacts(approval), writes: github.writes.length };
  }
  expect(await stopDuring('GET /pulls')).toMatchObject({ state: 'Declined', writes: 0 });
  expect(await stopDuring(PUSH)).toMatchObject({ state: 'Stopped', 'Steps made': 'push', Sent: '', writes: 1 });
  expect(trail().slice(-2)).toEqual(['grace approval.step', 'ada approval.stopped']);
  // This is the read that comes before the write of the status.
  expect(await stopDuring('GET /commits/{ref}/statuses')).toMatchObject({ 'Steps made': 'push', writes: 1 });
  const limit: Fault['answer'] = [429, { message: 'A secondary rate limit' }, { 'retry-after': '50' }];
  expect(await stopDuring('POST /pulls', { answer: limit })).toMatchObject({ state: 'Stopped', Sent: '', writes: 2 });
  expect(await stopDuring('POST /pulls', { answer: 'lost' })).toMatchObject({
    state: 'Stopped',
    'Steps made': 'push, commit status',
    Sent: expect.stringContaining('pull request, which may have happened'),
    writes: 2,
  });
  expect(await stopDuring('POST /pulls')).toMatchObject({
    state: 'Done',
    'Too late': 'ada stopped it after its last step was sent',
  });
  expect([github.writes, await resume(context())]).toEqual([PULL_WRITES, []]);
});

test('an action that was held up goes no further once it is stopped, or its base has moved', async () => {
  const { github, context, deliver } = await world();
  const fault: Fault = { request: 'POST /pulls', moment: 'before', answer: BAD_GATEWAY };
  github.faults.push(fault, fault);
  await decline(context(), 'ada', (await deliver()).id);
  expect(await resume(context())).toEqual([]);
  expect(await deliver()).toMatchObject({ state: 'approved', confirmed: ['push', 'commit status'] });
  pushAsOther(github, 'main', { 'later.txt': 'later' });
  expect(await resume(context())).toMatchObject([{ state: 'void', stop: { cause: 'main has moved.' } }]);
  expect(github.writes).toEqual(PULL_WRITES.slice(0, 2));
});
