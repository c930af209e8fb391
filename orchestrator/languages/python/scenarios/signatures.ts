// Scripts for changed functions that no test calls, from their docstrings' examples or their parameters' types.
import path from 'node:path';
import type { CodeChange } from '../../../text/hunks.ts';
import { Text } from '../../../text/text.ts';
import type { ScenarioProject } from '../../scenarios.ts';
import { SAMPLES } from './clues.ts';
import { childOf, isAssignment, nameOf, parse, partsOf, statementsOf } from './tree.ts';
import type { Node } from './tree.ts';

export function callsOf(changes: CodeChange[], functions: string[], { isOpen, files }: ScenarioProject): Text[] {
  const changedLines = changes.flatMap(({ after, hunks }) =>
    hunks.flatMap(({ newFrom, newTo }) => after.text.slice(after.startOf(newFrom), after.startOf(newTo)).split('\n')),
  );
  return changes.flatMap(({ file, before, after }) => {
    const module = moduleOf(file, files);
    if (!isOpen(file) || module.names.some((name) => !/^[a-z]\w*$/i.test(name))) return [];
    const now = functionsIn(after);
    return [...functionsIn(before)].flatMap(([name, node]) => {
      // A caller that changed with it may make up for what it now does.
      const isCalled = changedLines.some((line) => line.includes(`${name}(`) && !/\bdef |>>> /.test(line));
      const isSame = now.has(name) && parametersOf(now.get(name)).length === parametersOf(node).length;
      const steps = functions.includes(name) && isSame && !isCalled ? (examplesOf(node) ?? callOf(node)) : undefined;
      if (!steps) return [];
      const script = [`from ${module.names.join('.')} import ${name}`, ...steps, ''].join('\n');
      return new Text(path.join(module.folder, `test_${module.names.join('_')}_${name}.py`), script);
    });
  });
}

/** Its dotted name, and the folder that it is imported from. */
function moduleOf(file: string, files: ScenarioProject['files']): { folder: string; names: string[] } {
  let folder = path.dirname(file);
  while (folder !== '.' && files.has(path.join(folder, '__init__.py'))) folder = path.dirname(folder);
  return {
    folder,
    names: path
      .relative(folder, file)
      .replace(/(\/__init__)?\.py$/, '')
      .split('/'),
  };
}

function functionsIn({ text }: Text): Map<string, Node> {
  const all = statementsOf(parse(text).root).filter((node) => /^def [a-z]/i.test(node.text));
  return new Map(all.map((node) => [nameOf(node), node]));
}

function parametersOf(node: Node | undefined): Node[][] {
  const list = childOf(node, 'ParamList');
  return list ? partsOf(list) : [];
}

function examplesOf(node: Node): string[] | undefined {
  const docstring = statementsOf(childOf(node, 'Body'))[0]?.text ?? '';
  const lines = [...docstring.matchAll(/^[ \t]*(?:>>>|\.\.\.) (.*)/gm)].map(([, line = '']) => line);
  const steps = statementsOf(parse(lines.join('\n')).root).map(({ type, text }) =>
    type === 'ExpressionStatement' && !text.startsWith('print(') ? `print(${text})` : text,
  );
  return steps.length > 0 ? steps : undefined;
}

function callOf(node: Node): string[] | undefined {
  const needed = parametersOf(node).filter((part) => !part.some(isAssignment));
  const values = needed.map(([, type]) => (type?.type === 'TypeDef' ? valueOf(type.text.slice(1).trim()) : undefined));
  return values.every(Boolean) ? [`print(${nameOf(node)}(${values.join(', ')}))`] : undefined;
}

function valueOf(type: string): string | undefined {
  const [, holder, inner = ''] = /^(?:\w+\.)?(\w+)\[(.*)\]$/.exec(type) ?? [];
  if (holder === 'Optional' || type.endsWith(' | None'))
    return valueOf(holder === 'Optional' ? inner : type.slice(0, -7));
  if (/^(list|Sequence|Iterable)$/i.test(holder ?? '')) return valueOf(inner)?.replace(/^.*$/, '[$&, $&]');
  if (/^(dict|Mapping)$/i.test(holder ?? '') && inner.startsWith('str,'))
    return valueOf(inner.slice(4).trim())?.replace(/^.*$/, "{'a': $&}");
  return /^(str|int|float|bool|bytes)$/.test(type) ? SAMPLES[type]?.[0] : undefined;
}
