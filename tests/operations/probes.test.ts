import { once } from 'node:events';
import http from 'node:http';
import { expect, test } from 'vitest';
import { serve } from '../service/support.ts';
import { eventually, freePort } from '../support/server.ts';

test('an exposed server shows its health to anyone, its metrics to operators, and no text in either or its log', async () => {
  const flags = ['--port', await freePort(), '--public-url', 'https://replayx.example.com'];
  const { page, operator, file, output, token, port, stop } = await serve(undefined, flags);
  expect([(await page('/healthz')).text, (await page('/readyz')).text]).toEqual(['ok\n', 'ready\n']);
  expect(await page('/metrics')).toMatchObject({ status: 401 });

  const runId = await file({ text: 'The aardvark fails' });
  await eventually(output).toContain('run.finished');
  const share = new URL((await operator(`/runs/${runId}/share`, { json: {} })).json.url).searchParams.get('share')!;
  await page(`/api/replayx/runs/${runId}/aardvark?share=${share}`, { json: {} });
  const authorization = `Bearer ${token}`;
  const { text: metrics } = await page('/metrics', { headers: { authorization } });
  expect(metrics).toContain('replayx_runs_finished_total{project="project",outcome="needs_repro"} 1\n');
  expect(metrics).toContain('replayx_phase_seconds_count{phase="intake"} 1\n');
  expect(metrics).toContain('_count{method="POST",route="/api/replayx/runs/:runId/share",status="200"} 1\n');

  // A report that is half sent when the server is told to stop is still taken.
  const headers = { authorization, 'content-type': 'application/json', expect: '100-continue' };
  const slow = http.request({ host: '127.0.0.1', port, path: '/api/replayx/runs', method: 'POST', headers });
  await once(slow, 'continue');
  const stopped = stop();
  await eventually(output).toContain('server.stopping');
  expect(await page('/readyz')).toMatchObject({ status: 503, text: 'unready\n' });
  expect((await once(slow.end('{"text":"Late"}'), 'response'))[0].statusCode).toBe(201);
  expect(await stopped).toEqual([0, null]);

  const log = output()
    .split('\n')
    .filter((line) => !/^(ReplayX| |$)/.test(line));
  expect(log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 'info', event: 'run.finished', runId, outcome: 'needs_repro' }),
  );
  for (const secret of ['aardvark', token, share]) expect(log.join() + metrics).not.toContain(secret);
});
