import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { expect, test } from 'vitest';
import { sha256 } from '../../orchestrator/contracts/digest.ts';
import { cli } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { scriptedCodex } from '../support/scripted-codex.ts';
import { createToken, eventually } from '../support/server.ts';
import { hanging, POST, refused, serve } from './support.ts';

const revoke = (home, name) => cli(home, { REPLAYX_HOME: home }).run('token', 'revoke', name);
const bearer = (token) => ({ authorization: `Bearer ${token}` });

test('a stream of a silent run ends with the token, session or link that opened it, and no other does', async () => {
  const { url, home, token, api, operator, file, read } = await serve();
  const hangs = hanging();
  const runId = await file(hangs.report);
  await hangs.started();
  const ended: string[] = [];
  async function follow(name, headers, query = '') {
    const response = await fetch(`${url}/api/replayx/runs/${runId}/events${query}`, { headers });
    expect(response.status).toBe(200);
    return { text: response.text().finally(() => ended.push(name)) };
  }
  const signIn = async (secret) => ({
    cookie: (await api('/session', { json: { token: secret } })).headers['set-cookie'][0].split(';')[0],
  });
  const share = async (hours) => new URL((await operator(`/runs/${runId}/share`, { json: { hours } })).json.url).search;
  const remote = { via: '1.1 proxy' };

  const grace = await createToken(home, 'grace');
  const [leaving, old] = [await signIn(token), await signIn(token)];
  const cut = [
    await follow('token', bearer(grace)),
    await follow('its session', await signIn(grace)),
    await follow('signed out', leaving),
    await follow('old session', old),
  ];
  const kept = [
    await follow('other token', bearer(token)),
    await follow('other session', await signIn(token)),
    await follow('local', {}),
    await follow('lasting link', remote, await share(1)),
  ];
  const ends = (...names) => eventually(() => ended.toSorted()).toEqual(names);

  await revoke(home, 'grace');
  await ends('its session', 'token');
  await api('/session', { method: 'DELETE', headers: leaving });
  await ends('its session', 'signed out', 'token');
  const stored = path.join(home, 'keys', 'operators', `${sha256(old.cookie.split('=')[1])}.json`);
  fs.writeFileSync(`${stored}.aged`, fs.readFileSync(stored, 'utf8').replace(/"\d{4}-/, '"2001-'));
  fs.renameSync(`${stored}.aged`, stored);
  await ends('its session', 'old session', 'signed out', 'token');
  cut.push(await follow('brief link', remote, await share(0.001)));
  await ends('brief link', 'its session', 'old session', 'signed out', 'token');

  expect(await read(runId)).toMatchObject({ state: 'running' });
  await operator(`/runs/${runId}/cancel`, POST);
  for (const { text } of cut) expect(await text).not.toMatch(/event: end|run\.finished/);
  for (const { text } of kept) expect(await text).toMatch(/run\.finished[^]*event: end/);
});

test('a request whose body is still coming when its token is revoked does nothing', async () => {
  const { url, home, token, api } = await serve();
  const headers = { ...bearer(token), 'content-type': 'application/json', expect: '100-continue' };
  const request = http.request(`${url}/api/replayx/runs`, { method: 'POST', headers, agent: false });
  const answered = once(request, 'response');
  await once(request, 'continue');
  request.write('{"text":"Late","commands":{"failing":"false"}');
  await revoke(home, 'ada');
  request.on('error', (error) => expect(error.message).toMatch(/EPIPE|ECONNRESET/)).end('}');
  expect((await answered)[0].resume().statusCode).toBe(401);
  expect((await api('/runs')).json.runs).toEqual([]);
});

test.runIf(hasSandbox())('a question that waits for its answer is refused when its token is revoked', async () => {
  const codex = await scriptedCodex({ ask: [[() => new Promise(() => undefined)]] });
  const { home, operator, file, finished } = await serve(undefined, ['--engine', 'codex'], { env: codex.env });
  const runId = await file({ text: 'The price is wrong' });
  await finished(runId);
  const answer = operator(`/runs/${runId}/chat`, { json: { question: 'Why?' } });
  await eventually(() => codex.askedOf('ask').length).toBe(1);
  await revoke(home, 'ada');
  expect(await answer).toMatchObject(refused(401, 'unauthenticated', 'revoked'));
});
