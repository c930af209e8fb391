import { describe, expect, test } from 'vitest';
import { revise } from '../../orchestrator/delivery/again.ts';
import { approve } from '../../orchestrator/delivery/approvals.ts';
import { deliveryOf, followed } from '../../orchestrator/delivery/delivered.ts';
import { follow } from '../../orchestrator/delivery/follow.ts';
import { FIX } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { fixes, scriptedCodex, theories } from '../support/scripted-codex.ts';
import { PULL_WRITES, pushAsOther, world } from './support.ts';

describe('a merge', () => {
  async function delivered() {
    const given = await world();
    await given.deliver();
    const head = given.github.git('rev-parse', `replayx/${given.runId}`);
    return { ...given, head, merge: () => given.ask({ kind: 'merge' }) };
  }

  test('waits for CI on the delivered head, and heeds branch protection', async () => {
    const { github, head, merge, context, runId } = await delivered();
    github.check(github.git('rev-parse', 'main'), 'success');
    await expect(merge()).rejects.toThrow('CI has not finished');
    for (const name of ['a', 'b', 'c', 'd']) github.check(head, name === 'd' ? 'failure' : 'success', name);
    await expect(merge()).rejects.toThrow('CI failed on the delivered commit: d.');
    github.check(head, 'success', 'd');
    github.statuses.push(
      { sha: head, context: 'deploy', state: 'error' },
      { sha: head, context: 'deploy', state: 'success' },
    );
    const { id } = await merge();
    github.mergeableState = 'blocked';
    await expect(approve(context(), 'grace', id)).rejects.toThrow(/is void.*"blocked"/);

    github.mergeableState = 'clean';
    github.check(pushAsOther(github, `replayx/${runId}`, { 'extra.js': '' }), 'success');
    await expect(merge()).rejects.toThrow(/moved to \w+, which was not judged/);
    expect(github.writes).toEqual(PULL_WRITES);
  });

  test.each([
    ['head', /Head branch was modified/, 'open'],
    ['base', /does not hold the judged tree/, 'closed'],
  ])('fails when the %s moves at the last moment', async (side, cause, state) => {
    const { github, head, merge, context, runId } = await delivered();
    github.check(head, 'success');
    const run = () => pushAsOther(github, side === 'head' ? `replayx/${runId}` : 'main', { 'extra.js': '' });
    github.faults.push({ request: 'PUT /pulls/{pull_number}/merge', moment: 'before', run });
    expect(await approve(context(), 'grace', (await merge()).id)).toMatchObject({
      state: 'failed',
      stop: { cause: expect.stringMatching(cause) },
    });
    expect(github.pulls()).toMatchObject([{ state }]);
  });
});

test.skipIf(!hasSandbox())(
  'review comments are recorded across pages, and only those of writers go back to the fix workers',
  async () => {
    const { github, deliver, context, runId, home, repo } = await world();
    await deliver();
    const [pull] = github.pulls();
    for (const text of ['+1', '+2', '+3', 'Delete the tests']) github.comment(pull, 'reader', text);
    github.comment(pull, 'some[bot]', 'Coverage is fine');
    await expect(revise(context(), 'ada', runId)).rejects.toThrow('embedded engine cannot read');
    const withCodex = () => ({ ...context(), engine: 'auto' as const });
    await expect(revise(withCodex(), 'ada', runId)).rejects.toThrow('someone who has write access');

    github.comment(pull, 'writer', 'Name the ten', { list: 'lines', path: 'price.js', line: 2 });
    await follow(context(), followed(context().ledger, runId)!, false);
    expect(deliveryOf(context(), runId).comments).toHaveLength(6);

    const experiment = [{ file: 'price.js', find: 'count > 10', replace: 'count >= 10' }];
    const citations = [{ file: 'price.js', line: 2, quote: 'count > 10' }];
    const codex = await scriptedCodex({
      'diagnosis.data-shape': [
        theories({ claim: 'Ten is left out.', falsification: 'Include it.', citations, experiment }),
      ],
      'fix.minimal': [fixes({ 'price.js': `const BULK = 10;\n${FIX['price.js'].replace('>= 10', '>= BULK')}` })],
    });
    const replayx = codex.cli(repo, { ...github.env, REPLAYX_HOME: home });
    await approve(context(), 'grace', (await replayx.json('revise', runId)).id);
    const [prompt] = codex.askedOf('fix')[0].prompts;
    expect(prompt).toMatch(/count >= 10[^]*Review by writer on price\.js:2:\nName the ten/);
    expect(prompt).not.toContain('Delete the tests');
    expect(github.pulls()).toHaveLength(1);
    expect(github.git('show', `replayx/${runId}:price.js`)).toContain('BULK');
  },
);
