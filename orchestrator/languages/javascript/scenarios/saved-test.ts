import fs from 'node:fs';
import path from 'node:path';
import { PROBE_FOLDER } from '../../../contracts/installation.ts';
import type { Form } from '../../../runners/runner.ts';
import type { TestToSave } from '../../scenarios.ts';
import { functionOf } from '../syntax/nodes.ts';
import type { Node } from '../syntax/source.ts';
import { parseScenario } from './outline.ts';
import { show } from '../runtime/observe.js';
import { seesIn } from './shortenings.ts';
import { declaredBy } from './test-file.ts';
import type { TestFile } from './test-file.ts';

const PRIMITIVE = /^(-?\d+|'[^]*'|true|false|null|undefined)$/;

/** A name that the runner picks up wherever it picks up `file`. */
export function besideTest(file: string, word: string): string {
  const [, stem = '', ending = ''] = /^(.*?)((?:[-_.](?:test|spec))?\.[^.]+)$/.exec(path.basename(file)) ?? [];
  return path.join(
    path.dirname(file),
    /^(test|spec)s?$/.test(stem) ? `${word}.${stem}${ending}` : `${stem}-${word}${ending}`,
  );
}

export function savedTest(
  { name, title, scenario, expected, linger }: TestToSave,
  test: TestFile,
  form: Form,
): { file: string; text: string } {
  const plain = asAssertion(scenario.text, expected);
  const wanted = `{ seen: [${Object.values(expected.seen)
    .flat()
    .sort()
    .map((value) => JSON.stringify(value))
    .join(', ')}], end: ${JSON.stringify(expected.end)} }`;
  const body =
    plain ??
    `await expectResults(${wanted}, ${linger}, async (${scenario.text.includes('stopClock(') ? 'see, after, stopClock' : 'see, after'}) => {\n${indented(scenario.text)}\n});`;
  const words = new Set(body.match(/[\w$]+/g));
  const head = test.head.filter(
    (node) => test.mocksModules || declaredBy(node).length === 0 || declaredBy(node).some((one) => words.has(one)),
  );
  const text = framed({
    test,
    form,
    head,
    title,
    body: [body, ...[form.pass ?? [], form.ending ?? []].flat().map((line) => `${line};`)].join('\n'),
    needs: [
      ['{ deepStrictEqual }', 'node:assert'],
      ['{ createHook }', 'node:async_hooks'],
    ],
    after: plain ? '' : `\n${helpers()}`,
  });
  return { file: besideTest(test.original.file, name), text };
}

/** A scenario that ends by looking at one plain value needs no help. */
function asAssertion(text: string, { seen, end, waited }: TestToSave['expected']): string | undefined {
  if (waited !== null) return undefined;
  const source = parseScenario(text);
  const [see, another] = source ? seesIn(source) : [];
  const [value = '', more] = Object.values(seen).flat();
  if (
    !source ||
    !see ||
    another ||
    more ||
    end !== 'returns' ||
    functionOf(see.whole) ||
    /\b(after|stopClock)\(/.test(text)
  )
    return undefined;
  if (see.whole.parent !== source.program.body.at(-1) || !PRIMITIVE.test(value) || see.looked.type === 'BlockStatement')
    return undefined;
  const looked = source.of(see.looked);
  return `${text.slice(0, see.whole.start)}deepStrictEqual(${looked}, ${value});`;
}

const indented = (text: string): string => (/`[^`]*\n[^`]*`/.test(text) ? text : text.replaceAll(/^(?=.)/gm, '  '));

const helpers = (): string =>
  ['expect-results.js', 'observe.js']
    .map((file) => fs.readFileSync(path.join(PROBE_FOLDER, 'javascript', file), 'utf8'))
    .map((text) =>
      text
        .slice(text.indexOf('\n\n'))
        .replaceAll(/^ *\/\*\* @.*\*\/\n|\/\*\* @.*?\*\/ |^export /gm, '')
        .trim(),
    )
    .join('\n\n') + '\n';

interface Frame {
  test: TestFile;
  form: Form;
  head: Node[];
  title: string;
  body: string;
  needs?: [names: string, from: string][];
  after?: string;
}

/** A file with one test, in the module system of `test` and the words of its runner. */
export function framed({ test: { source, original }, form, head, title, body, needs = [], after = '' }: Frame): string {
  const declared = head.flatMap(declaredBy);
  const loads = [...needs, ...(form.imports ? [form.imports] : [])].flatMap(([names, from]) => {
    const missing = (names.match(/\w+/g) ?? []).filter(
      (name) =>
        !declared.includes(name) && new RegExp(String.raw`\b${name}\b`).test(`${form.call ?? 'test'} ${body} ${after}`),
    );
    const wanted = names.startsWith('{') ? `{ ${missing.join(', ')} }` : names;
    if (missing.length === 0) return [];
    return source.isModule ? `import ${wanted} from '${from}';` : `const ${wanted} = require('${from}');`;
  });
  const comments = [
    /\.[cm]?tsx?$/.test(original.file) && '// @ts-nocheck',
    /\/\*\*(?:(?!\*\/)[^])*@\w+-environment[^]*?\*\/|\/\/ *@\w+-environment.*/.exec(original.text)?.[0],
  ];
  return [
    ...comments.toReversed().filter(Boolean),
    ...loads,
    ...head.map(source.of),
    '',
    `${form.call ?? 'test'}(${show(title)}, async (${/\bt\b/.test(body) ? (form.parameter ?? '') : ''}) => {`,
    indented(body),
    `${form.close ?? '})'};`,
    after,
  ].join('\n');
}
