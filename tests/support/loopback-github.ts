import { execFileSync, spawn } from 'node:child_process';
import { createHash, createHmac, createVerify } from 'node:crypto';
import type { KeyObject } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gitHubRoutes, gitHubState, REPOSITORY } from './github-routes.ts';
import { graphql } from './github-rules.ts';
import { operation } from './github-schema.ts';

export const [TOKEN, APP_TOKEN, WEBHOOK_SECRET] = [
  'loopback-token-1234',
  'loopback-app-token-5678',
  "It's a Secret to Everybody",
];
export const PUSH = 'git push';
const PAGE_SIZE = 3;

type Answer = [status: number, value?: unknown, headers?: Record<string, string>];

/** What the next such request meets, `before` or `after` its effect. */
export interface Fault {
  /** `PUSH`, a route such as `POST /pulls`, or a GraphQL field such as `enqueuePullRequest`. */
  request: string;
  moment: 'before' | 'after';
  /** Happens at that moment, such as a kill or someone else's push. */
  run?: () => unknown;
  /** In place of the real answer. `lost` cuts the connection. */
  answer?: Answer | 'lost';
}

/** Throws unless these variables aim at this machine. */
export function onLoopback<E extends { GITHUB_API_URL?: string }>(env: E): E {
  if (env.GITHUB_API_URL?.startsWith('http://127.0.0.1:')) return env;
  throw new Error('GITHUB_API_URL must point at a loopback GitHub.');
}

/**
 * GitHub on loopback: its API, and git over HTTP, for a bare clone of `repo` in `folder`. `repo` gets it as origin.
 * `writes` lists each write that had an effect, and `breaches` whatever GitHub's own description would not allow.
 */
export async function loopbackGitHub(repo: string, folder: string) {
  const bare = path.join(folder, `${REPOSITORY}.git`);
  execFileSync('git', [
    'clone',
    '--quiet',
    '--bare',
    '-c',
    'http.receivepack=true',
    '-c',
    'uploadpack.allowAnySHA1InWant=true',
    repo,
    bare,
  ]);
  const [api, logs] = [http.createServer(), http.createServer()];
  const [url, logsUrl] = await Promise.all([api, logs].map(listen));
  execFileSync('git', ['remote', 'add', 'origin', `${url}/${REPOSITORY}.git`], { cwd: repo });
  const state = gitHubState(bare, url);
  const github = Object.assign(state, {
    url,
    bare,
    env: onLoopback({ GITHUB_API_URL: `${url}/api/v3`, GITHUB_TOKEN: TOKEN, GITHUB_THROTTLE: 'off' }),
    requests: [] as string[],
    writes: [] as string[],
    breaches: [] as string[],
    faults: [] as Fault[],
    /** While set, no token is accepted. */
    locked: false,
    /** Such a token cannot call the Checks API. */
    isFineGrained: false,
    /** The reads that were answered 304. */
    unchanged: 0,
    appKey: undefined as KeyObject | undefined,
    close: () => [api, logs].forEach((server) => server.close().closeAllConnections()),
  });

  const routes = Object.entries({
    ...gitHubRoutes(state, url, logsUrl),
    'POST /app/installations/{installation_id}/access_tokens': () => [
      201,
      { token: APP_TOKEN, expires_at: '2999-01-01T00:00:00Z' },
    ],
  }).map(([name, handle]) => {
    const [method, rest] = name.split(' ');
    const route = rest.startsWith('/app/') ? rest : `/repos/{owner}/{repo}${rest}`;
    const pattern = new RegExp(`^${method} /api/v3${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
    return { name, pattern, handle: handle as (given: object) => Answer, described: operation(method, route) };
  });

  function isKnown({ headers: { authorization = '' } }: http.IncomingMessage, name: string) {
    const [scheme, given = ''] = authorization.split(' ');
    if (/installation/.test(name)) {
      const [header, claims, signature] = given.split('.');
      return (
        github.appKey &&
        createVerify('RSA-SHA256').update(`${header}.${claims}`).verify(github.appKey, signature, 'base64url')
      );
    }
    return [TOKEN, APP_TOKEN].includes(scheme === 'Basic' ? atob(given).replace('x-access-token:', '') : given);
  }

  function rest(route, given, { pathname, searchParams }: URL, bytes: Buffer): Answer {
    const { owner, repo: name, ...parameters } = { ...decoded(given), ...Object.fromEntries(searchParams) };
    if (owner && `${owner}/${name}` !== REPOSITORY) return [404, { message: 'Not Found' }];
    const body = bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
    const [status, value, headers] = route.handle({ ...parameters, ...body });
    const [shown, isLast] = paged(value, Number(parameters.page ?? 1));
    const whole = route.described.complete(status, shown);
    github.breaches.push(
      ...route.described.checkRequest(parameters, body),
      ...route.described.checkAnswer(status, whole),
    );
    if (status < 300 && !/^GET|installation/.test(route.name)) github.writes.push(route.name);
    searchParams.set('page', `${Number(parameters.page ?? 1) + 1}`);
    return [
      status,
      whole,
      { ...headers, ...(!isLast && { link: `<${url}${pathname}?${searchParams.toString()}>; rel="next"` }) },
    ];
  }

  function overGraphql(name: string, { variables }): Answer {
    const value = graphql(state)[name](variables);
    if (value.data && /queuePullRequest/.test(name)) github.writes.push(name);
    return [200, value];
  }

  async function git(request: http.IncomingMessage, address: URL, bytes: Buffer, isPush: boolean): Promise<Answer> {
    const before = isPush && state.git('for-each-ref');
    const answer = await httpBackend(folder, request, address, bytes);
    if (isPush && state.git('for-each-ref') !== before) github.writes.push(PUSH);
    return answer;
  }

  async function answer(request: http.IncomingMessage): Promise<Answer | 'lost'> {
    const [address, bytes] = [new URL(request.url!, url), await buffer(request)];
    const line = `${request.method} ${address.pathname}`;
    const route = routes.find(({ pattern }) => pattern.test(line));
    const asked = line === 'POST /api/graphql' && JSON.parse(bytes.toString());
    const field = asked && Object.keys(graphql(state)).find((each) => asked.query.includes(`${each}(`));
    const name = route?.name ?? (field || (line.endsWith('/git-receive-pack') ? PUSH : line));
    if (!route && !field && !line.includes('.git/')) throw new Error(`The loopback GitHub has no ${line}.`);
    github.requests.push(name);
    if (github.locked || !isKnown(request, name)) return [401, { message: 'Bad credentials' }];
    if (github.isFineGrained && name.endsWith('/check-runs'))
      return [403, { message: 'Resource not accessible by personal access token' }];
    const at = github.faults.findIndex((each) => each.request === name);
    const [fault] = at < 0 ? [] : github.faults.splice(at, 1);
    if (fault?.moment === 'before') await fault.run?.();
    if (fault?.moment === 'before' && fault.answer) return fault.answer;
    const real = route
      ? rest(route, route.pattern.exec(line)!.groups, address, bytes)
      : field
        ? overGraphql(field, asked)
        : await git(request, address, bytes, name === PUSH);
    if (fault?.moment === 'after') await fault.run?.();
    return fault?.answer ?? real;
  }

  api.on('request', (request, response) => {
    answer(request)
      .catch((error): Answer => (github.breaches.push(error.stack), [400, { message: error.message }]))
      .then((result) => {
        if (result === 'lost') return void response.destroy();
        const [status, value, headers] = result;
        if (Buffer.isBuffer(value)) return void response.writeHead(status, headers).end(value);
        const text = JSON.stringify(value);
        const etag = `"${createHash('sha256').update(`${text} ${headers?.link}`).digest('hex')}"`;
        if (status !== 200 || request.headers['if-none-match'] !== etag)
          return void response.writeHead(status, { 'content-type': 'application/json', etag, ...headers }).end(text);
        github.unchanged++;
        response.writeHead(304, { etag }).end();
      }, console.error);
  });
  logs.on('request', (request, response) => {
    if (request.headers.authorization) github.breaches.push("The token was sent to a log's address.");
    response
      .setHeader('content-type', 'text/plain')
      .end(state.workflowRuns.find(({ id }) => request.url === `/${id}`)?.log);
  });
  return github;
}

/** A webhook's request, as GitHub signs it. */
export function signed(event: string, payload: object, secret = WEBHOOK_SECRET) {
  const body = JSON.stringify({ repository: { full_name: REPOSITORY }, ...payload }, null, 1);
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  return { body, headers: { 'x-github-event': event, 'x-hub-signature-256': signature } };
}

const decoded = (groups: Record<string, string>) =>
  Object.fromEntries(Object.entries(groups).map(([name, value]) => [name, decodeURIComponent(value)]));

async function listen(server: http.Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Pages are short, so that most lists have several. */
function paged(value, page: number): [unknown, boolean] {
  const key = ['check_runs', 'workflow_runs', 'jobs'].find((each) => value?.[each]);
  const list = key ? value[key] : value;
  if (!Array.isArray(list)) return [value, true];
  const items = list.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return [key ? { total_count: list.length, [key]: items } : items, page * PAGE_SIZE >= list.length];
}

async function httpBackend(
  root: string,
  { method, headers }: http.IncomingMessage,
  address: URL,
  bytes: Buffer,
): Promise<Answer> {
  const child = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'] as string,
      PATH_INFO: address.pathname,
      QUERY_STRING: address.search.slice(1),
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
    },
  });
  child.stdin.end(bytes.length > 0 ? bytes : undefined);
  const output = await buffer(child.stdout);
  const end = output.indexOf('\r\n\r\n');
  const { Status = '200', ...fields } = Object.fromEntries(
    output
      .toString('latin1', 0, end)
      .split('\r\n')
      .map((row) => row.split(': ')),
  );
  return [Number.parseInt(Status), output.subarray(end + 4), fields];
}
