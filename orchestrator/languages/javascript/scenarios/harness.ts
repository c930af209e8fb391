// The driver: a test file beside the project's own, which loads what they load and hands it to the server of scenarios.
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { testsLike } from '../../../runners/index.ts';
import type { Form } from '../../../runners/runner.ts';
import { groupBy } from '../../../runners/shared/as-suite.ts';
import { formOfScripts } from '../../../runners/script-form.ts';
import type { Text } from '../../../text/text.ts';
import type { Harness, ScenarioProject } from '../../scenarios.ts';
import { imports } from '../imports.ts';
import type { Node } from '../syntax/source.ts';
import { cut } from './cut.ts';
import { besideTest, framed, savedTest } from './saved-test.ts';
import { declaredBy, readTestFile } from './test-file.ts';
import type { TestFile } from './test-file.ts';

const ENVIRONMENT = /@\w+-environment\b.*?(?=\*\/|$)/m;

export function harnesses(tests: Text[], project: ScenarioProject): Harness[] {
  const loadable = tests.filter(
    ({ file, text }) => imports.findMissing(file, text, project.files, new Set()).length === 0,
  );
  const files = loadable.flatMap((test) => readTestFile(test) ?? []);
  const packageOf = (file: string): string =>
    file === '.' || project.files.has(path.join(file, 'package.json')) ? file : packageOf(path.dirname(file));
  const keyOf = ({ original: { file, text }, source, mocksModules }: TestFile) =>
    [
      packageOf(file),
      /\.[cm]?tsx?$/.test(file),
      source.isModule,
      ENVIRONMENT.exec(text)?.[0],
      mocksModules && file,
    ].join();
  return groupBy(files, keyOf).flatMap(([, group]) => harnessOf(group, project));
}

function harnessOf(group: TestFile[], { runners, seconds, files }: ScenarioProject): Harness[] {
  const formOf = ({ original: { file, text } }: TestFile) => testsLike([file], text, runners)?.form?.(text, seconds);
  // A test of the project shows best where a test may lie, and which runner it needs.
  const model = group.find((one) => files.has(one.original.file) && formOf(one)) ?? group.find(formOf) ?? group[0];
  if (!model) return [];
  const form = formOf(model) ?? formOfScripts(seconds);
  const entry = besideTest(model.original.file, 'scenarios');
  const fileOf = (origin: string) => group.find(({ original }) => original.file === origin) ?? model;
  return [
    {
      files: new Map([[entry, driverOf(group, model, form)]]),
      entries: [entry],
      async seeds(onBase) {
        const seeds = [];
        for (const test of group) {
          const { file } = test.original;
          const texts = await cut(test, async (text) =>
            Object.values((await onBase([{ origin: file, text }]))[0]?.seen ?? {}).flat(),
          );
          const given = test.head.flatMap(declaredBy);
          const foreign = test.head
            .filter((node) => isBuiltin(/['"](.*?)['"]/.exec(test.source.of(node))?.[1] ?? ''))
            .flatMap(declaredBy);
          seeds.push(...texts.map((text) => ({ origin: file, file, text, given, foreign })));
        }
        return seeds;
      },
      save: (test) => savedTest(test, fileOf(test.scenario.origin), formOf(fileOf(test.scenario.origin)) ?? form),
    },
  ];
}

function driverOf(group: TestFile[], model: TestFile, form: Form): string {
  const folder = path.dirname(model.original.file);
  const origins = group.map((test) => {
    const way = `./${path.relative(folder, path.dirname(test.original.file))}/`;
    const from = (name: string) =>
      name.startsWith('.') ? `./${path.join(way, name)}`.replace(/^\.\/\.(?=\.|\/|$)/, '.') : name;
    const loads = test.mocksModules ? [] : test.head.map((node) => loading(node, test, from));
    const near = `(name[0] === '.' ? ${JSON.stringify(way)} + name : name)`;
    const names = [
      ...test.head.flatMap(declaredBy),
      ...(form.ownNames ?? []).map((name) => `...(typeof ${name} === 'undefined' ? {} : { ${name} })`),
      `require: (name) => require(${near})`,
      ...(/\bimport\(/.test(test.source.text) ? [`__import: (name) => import(${near})`] : []),
    ];
    return `${JSON.stringify(test.original.file)}: async () => {\n${loads.join('\n')}\nreturn { ${names.join(', ')} };\n},`;
  });
  const serve = `await process.__rxServe({
realm: globalThis,
context: ${form.parameter ?? 'undefined'},
reset() { ${form.reset ?? ''} },
isModule: ${model.source.isModule},
reload: ${form.reload ? `() => { ${form.reload} }` : 'undefined'},
origins: {\n${origins.join('\n')}\n},
});`;
  const head = model.mocksModules ? model.head : [];
  return framed({ test: model, form, head, title: 'scenarios', body: serve, needs: form.tools && [form.tools] });
}

/** A statement of a test file's head, as a function can run it. */
function loading(node: Node, { source }: TestFile, from: (name: string) => string): string {
  if (node.type !== 'ImportDeclaration')
    return source
      .of(node)
      .replaceAll(/(?<=\brequire\(\s*)(['"])(.*?)\1/g, (_, __, name: string) => JSON.stringify(from(name)));
  const attributes = node.attributes.length > 0 ? `, { with: { ${node.attributes.map(source.of).join(', ')} } }` : '';
  const module = `await import(${JSON.stringify(from(node.source.value))}${attributes})`;
  const declarations = node.specifiers.map((one) => {
    const field = one.type === 'ImportSpecifier' ? source.of(one.imported) : 'default';
    return `const ${one.type === 'ImportNamespaceSpecifier' ? one.local.name : `{ ${field}: ${one.local.name} }`} = ${module};`;
  });
  return declarations.join('\n') || `${module};`;
}
