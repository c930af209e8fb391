import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { canBrowse, openPage, paste, region, shows } from '../dashboard/browser.ts';
import { eventually, server } from '../support/server.ts';
import { POST } from './support.ts';

test('the demo opens the shop, links to a proven fix and a stopped patch, and fixes a typed report through a skill', async () => {
  const args = ['demo', '--shop-port', '0', '--workers', '1'];
  const { url, api, operator, output, finished, stop, home, token } = await server(args);
  await eventually(async () => (await api('/runs')).json.total).toBe(8);
  expect((await fetch(/http:\/\/127\S+/.exec(output())![0])).status).toBe(200);
  // The golden run covers each incident. Here only the first and the patch run, so the skill that matches is a shipped one.
  for (const { runId } of (await api('/runs')).json.runs.slice(0, -2)) await operator(`/runs/${runId}/cancel`, POST);

  await eventually(output).toContain('A proven fix');
  await eventually(output).toContain('that a hidden test stops');

  const text = 'checkout is overselling stock during concurrent orders';
  const { runId } = (await api('/runs', { json: { source: 'manual', text } })).json;
  expect(await finished(runId)).toMatchObject({
    runId,
    report: text,
    outcome: 'passed',
    knownFailure: 'Checkout oversells stock when orders arrive together',
  });
  const [linked, stopped] = [...output().matchAll(/\/replay\/(\S+)/g)].map(([, id]) => id);
  expect(await finished(linked)).toMatchObject({ outcome: 'proven', incidentId: 'incident-null-shape-003' });
  if (canBrowse()) {
    const page = await openPage({ url });
    await page.goto(`/replay/${linked}`);
    const verdict = region(page, 'Verdict');
    await shows(verdict, 'order.adjustments ?? []');
    // Only what is in view without a click.
    expect(await verdict.innerText()).toMatch(
      /Proven[^]*order 1002 answers 500[^]*order\.adjustments can be null[^]*\?\? \[\][^]*Not checked\s+\S[^]*What was checked[^]*Hidden tests/,
    );
    expect(await paste(page, ' apply ')).toContain('Made the branch');
  }
  const { gates } = (await api(`/runs/${stopped}/artifacts`)).json.review.data.proofs[0];
  expect(gates.filter(({ status, doubts }) => !/passed|not-checked/.test(status) || doubts.length > 0)).toMatchObject([
    { gate: 'held-back', status: 'refused', reason: expect.stringContaining('a look-up that times out') },
  ]);
  expect((await api('/skills')).json.skills[0]).toMatchObject({ reused: 1, lastRunId: runId });
  expect((await api('/analytics')).json).toMatchObject({
    outcomes: { proven: 1, passed: 1, rejected: 1, cancelled: 6 },
    timeToProof: { median: expect.any(Number) },
  });

  const document = (await api('/openapi.json')).json;
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, 'api');
  const ofRun = ['', '/artifacts', '/event-log', '/files', '/sources', '/chat'].map((part) => `/runs/{runId}${part}`);
  for (const route of [...ofRun, '/runs', '/session', '/projects', '/skills', '/analytics', '/ops', '/audit']) {
    const { $ref } = document.paths[route].get.responses[200].content['application/json'].schema;
    ajv.validate(`api${$ref}`, (await operator(route.replace('{runId}', runId))).json);
    expect(ajv.errors, route).toBeNull();
  }

  await stop();
  const again = await server([...args, '--api-only'], { home, token });
  await eventually(again.output).toMatch(new RegExp(`/replay/${linked}[^]*/replay/${stopped}`));
  expect((await again.api('/runs')).json.total).toBe(9);
}, 240_000);
