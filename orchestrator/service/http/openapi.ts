import { posix } from 'node:path';
import * as z from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import * as api from '../../contracts/api.ts';
import { ROUTE_LIST } from '../../contracts/routes.ts';
import type { Route } from '../../contracts/routes.ts';
import { AlertsAnswer, NoticeAnswer } from '../../contracts/webhooks.ts';
import { FORGES } from '../../delivery/forges/index.ts';
import { SENDERS, WEBHOOK_ROOT } from '../../intake/alerts/webhooks.ts';
import { SESSION_COOKIE } from '../access/gate.ts';
import { MOST_KEY_CHARACTERS } from './input.ts';

const WEBHOOKS = [
  ...FORGES.map(({ id, name, signatureHeader }) => ({
    name: id,
    header: signatureHeader,
    summary: `Say that something changed on ${name}, which is then read from there`,
    parameters: [],
    answer: NoticeAnswer,
  })),
  ...SENDERS.map(({ name, header }) => ({
    name,
    header,
    summary: `File the alerts that ${name} sends`,
    parameters: [{ name: 'project', in: 'query', schema: { type: 'string' } }],
    answer: AlertsAnswer,
  })),
];

const SCHEMAS = '#/components/schemas/';
const NAMES = new Map(
  Object.entries<unknown>(api).flatMap(([name, value]) => (value instanceof z.ZodType ? [[value, name] as const] : [])),
);

// The empty requirement is the local caller, who shows nothing.
const OPERATOR = [{ token: [] }, { session: [] }];
const SECURITY: Record<api.Level, object[]> = {
  operator: OPERATOR,
  local: [...OPERATOR, {}],
  share: [...OPERATOR, {}, { share: [] }],
};

/** The OpenAPI document. An operation's id is the name of its method in the client. */
export function describeApi(): Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {
    '/session': {
      post: {
        summary: 'Exchange a token for a session cookie',
        security: [],
        requestBody: { required: true, content: json(api.SignIn) },
        responses: responses(200, json(api.Operator)),
      },
      delete: { summary: 'End the session', security: [{ session: [] }], responses: responses(204) },
    },
  };
  for (const [operationId, row] of ROUTE_LIST)
    (paths[row.path.replace(/:(\w+)(\{.*\})?/g, '{$1}')] ??= {})[row.method] = { operationId, ...operationOf(row) };
  for (const webhook of WEBHOOKS)
    paths[`/${posix.basename(WEBHOOK_ROOT)}/${webhook.name}`] = { post: webhookOf(webhook) };
  return {
    openapi: '3.1.0',
    info: { title: 'ReplayX', version: manifest.version, description: manifest.description },
    servers: [{ url: api.API_ROOT }],
    paths,
    components: {
      schemas: namedSchemas(),
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
        share: { type: 'apiKey', in: 'query', name: 'share' },
        ...Object.fromEntries(
          WEBHOOKS.map(({ name, header }) => [name, { type: 'apiKey', in: 'header', name: header }]),
        ),
      },
    },
  };
}

function operationOf({ path, access, summary, query, body, answer, creates }: Route): object {
  const text = { type: 'string' };
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ name, in: 'path', required: true, schema: text }));
  const fields = Object.entries((query && z.toJSONSchema(query, { io: 'input' }).properties) ?? {});
  const key = { name: 'Idempotency-Key', in: 'header', schema: { ...text, maxLength: MOST_KEY_CHARACTERS } };
  return {
    summary,
    security: SECURITY[access],
    parameters: [
      ...inPath,
      ...fields.map(([name, schema]) => ({ name, in: 'query', schema })),
      ...(creates ? [key] : []),
    ],
    requestBody: body && { required: !body.safeParse({}).success, content: json(body) },
    responses: responses(
      creates ? 201 : 200,
      typeof answer === 'string' ? { [answer]: { schema: text } } : json(answer),
    ),
  };
}

/** Webhooks lie beside the API's root, and answer 404 until their secret is set. */
const webhookOf = ({ name, summary, parameters, answer }: (typeof WEBHOOKS)[number]): object => ({
  summary,
  servers: [{ url: posix.dirname(WEBHOOK_ROOT) }],
  security: [{ [name]: [] }],
  parameters,
  requestBody: { required: true, description: "The sender's own payload", content: json(z.looseObject({})) },
  responses: responses(200, json(answer)),
});

const responses = (status: number, content?: object): object => ({
  [status]: { description: 'Done', content },
  default: { description: 'Refused or failed', content: json(api.ApiError) },
});

function json(schema: z.ZodType): object {
  const name = NAMES.get(schema);
  return { 'application/json': { schema: name ? { $ref: SCHEMAS + name } : z.toJSONSchema(schema, { io: 'input' }) } };
}

function namedSchemas(): object {
  const registry = z.registry<{ id: string }>();
  for (const [schema, id] of NAMES) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { io: 'input', uri: (id) => SCHEMAS + id });
  // An `$id` may not be a fragment, and the document's own place for each schema makes it needless.
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, { ...schema, $id: undefined }]));
}
