// GitHub's own description of its API, for holding a loopback GitHub and its callers to it.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';

const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
const spec = JSON.parse(fs.readFileSync(file, 'utf8'), (_key, value) => {
  if (value?.nullable !== true) return value;
  // OpenAPI's `nullable` holds over enums and combinations too, which Ajv's does not.
  const { nullable: _, ...rest } = value;
  return { anyOf: [{ type: 'null' }, rest] };
});
const options = {
  strict: false,
  validateFormats: false,
  validateSchema: false,
  inlineRefs: false,
  logger: false,
} as const;
const ajv = new Ajv({ ...options, code: { optimize: false } }).addSchema(spec, 'github');
const coercing = new Ajv({ ...options, coerceTypes: true });

const pointer = (...keys) => keys.map((key) => encodeURIComponent(key.replaceAll('/', '~1'))).join('/');
const resolved = (node) =>
  node?.$ref
    ? resolved(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], spec),
      )
    : node;

/** One operation. Its checks return what is wrong, or nothing. */
export function operation(method: string, path: string) {
  const verb = method.toLowerCase();
  const described = spec.paths[path]?.[verb];
  if (!described) throw new Error(`GitHub has no ${method} ${path}.`);
  const breach = (value, ...keys) => {
    const check = ajv.getSchema(
      `github#/${pointer('paths', path, verb, ...keys, 'content', 'application/json', 'schema')}`,
    )!;
    return check(value) ? [] : [`${method} ${path}: ${ajv.errorsText(check.errors)}`];
  };
  const parameters = (described.parameters ?? []).map(resolved);
  const sent = described.requestBody?.content['application/json'].schema;
  const fields = (sent?.anyOf?.[1] ?? sent)?.properties ?? {};
  const answerOf = (status) => resolved(described.responses[status])?.content?.['application/json']?.schema;
  return {
    checkRequest: (given: Record<string, string>, body) => [
      ...Object.entries(given).flatMap(([name, value]) => {
        const parameter = parameters.find((each) => each.name === name);
        return parameter && coercing.validate(parameter.schema, value) ? [] : `${method} ${path}: ${name}=${value}`;
      }),
      ...Object.keys(body ?? {}).flatMap((name) => (name in fields ? [] : `${method} ${path}: no field ${name}`)),
      ...(body ? breach(body, 'requestBody') : []),
    ],
    /** `value` with every other field that GitHub always sends. */
    complete: (status, value) => filled(answerOf(status), value),
    checkAnswer(status, value) {
      if (!described.responses[status]) return [`${method} ${path} never answers ${status}`];
      return status < 300 && answerOf(status) ? breach(value, 'responses', String(status)) : [];
    },
  };
}

function filled(node, value) {
  const schema = resolved(node);
  if (!schema || value === null) return value;
  if (schema.allOf) return schema.allOf.reduce((sofar, part) => filled(part, sofar), value);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return filled(value === undefined ? choices[0] : choices.find(({ type }) => type !== 'null'), value);
  if (schema.type === 'array') return (value ?? []).map((item) => filled(schema.items, item));
  if (!schema.properties) {
    const blank = { null: null, string: '', integer: 0, number: 0, boolean: false, object: {} };
    return value ?? schema.enum?.[0] ?? blank[schema.type ?? 'object'];
  }
  const names = [...(schema.required ?? []), ...Object.keys(value ?? {})];
  return Object.fromEntries(names.map((name) => [name, filled(schema.properties[name], value?.[name])]));
}
