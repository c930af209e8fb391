// What a pull request may say of criteria, and which fixes may stand for an issue that lists some.
import { expect, test } from 'vitest';
import { openAccepted, runFolder } from '../../orchestrator/delivery/accepted.ts';
import { remoteOf } from '../../orchestrator/delivery/context.ts';
import { namedIssue } from '../../orchestrator/delivery/issues.ts';
import { describePull } from '../../orchestrator/delivery/pull-request.ts';
import { world } from '../delivery/support.ts';

const [KEPT, STRUCK] = ['Globex pays 90 for ten', 'Globex is told'];

test("only an issue's own run has its criteria quoted, and no other takes its place without them", async () => {
  const { repo, github, home, runId, context } = await world();
  const remote = await remoteOf(context(), repo);
  const accepted = openAccepted(home, runFolder(home, runId));
  const { request } = accepted.bundle;
  const tests = [{ file: 'ten.test.js', tests: [`ten.test.js > ${KEPT}`], kind: 'sibling', result: 'passes' }];
  const items = [{ text: KEPT, status: 'met', tests }];
  accepted.summary.criteria = { author: 'operator', items, struck: [STRUCK] };
  async function bodyFor(issue) {
    const { described } = await describePull(remote, accepted, { branch: 'replayx/a', baseBranch: 'main', issue });
    return described.body;
  }
  const issueWith = (body) => namedIssue(remote, String(github.addIssue({ title: 'Prices', body }).number));
  const [plain, listing] = [await issueWith('Too high.'), await issueWith(`Done when:\n- ${KEPT}\n- ${STRUCK}`)];

  for (const body of [await bodyFor(undefined), await bodyFor(plain.origin.issue)]) {
    expect(body).toContain('1. **Met:** criterion 1\n     - ten.test.js: passes');
    expect(body).not.toContain('Globex');
  }
  await expect(bodyFor(listing.origin.issue)).rejects.toThrow(`not judged by: "${KEPT}"`);

  request.incident = listing.incident;
  expect(await bodyFor(listing.origin.issue)).toMatch(new RegExp(`Left out: "${STRUCK}"\\s+1\\. \\S+ ${KEPT}`));
  expect(await bodyFor({ ...listing.origin.issue, repository: 'acme/private' })).not.toContain('Globex');
});
