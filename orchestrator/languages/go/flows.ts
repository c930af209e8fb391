// ReplayX has no parser for Go, so this reads each function as gofmt lays it out, and follows no call.
import type { Text } from '../../text/text.ts';
import { flowsInto, MAKES_SAFE, SHELL_PROGRAM, viaNodes } from '../flows.ts';
import type { Flow, Origin, Sink, SinkKind } from '../flows.ts';

const FUNCTION = /^func (?:\(.*?\) )?(\w+)(?:\[.*?\])?\(([^]*?)\)[^\n]*\{\n[^]*?^\}/gm;
const TOKEN = /"(?:\\.|[^"\\\n])*"|`[^`]*`|'(?:\\.|[^'\\\n])+'|\/\/.*|[\w.]+|\S/g;
const CALL =
  /^(?![ \t]*\/\/).*?\b((?:\w+\.)+(?:Command|Query(?:Row)?|Exec|Prepare|NewRequest)(?:Context|WithContext)?|http\.(?:Get|Head|Post|PostForm))\(/gm;
/** The types of parameters that carry text. */
const CARRIES_TEXT = /((?:\w+,\s*)*\w+) (?:(?:\[\]|\.{3})?string|\[\]byte|\*http\.Request|\*gin\.Context)/g;

export function findFlows({ text }: Text): Flow[] {
  return [...text.matchAll(FUNCTION)].flatMap(({ 0: code, 1: owner = '', 2: parameters = '', index }) => {
    const inputs = [...parameters.matchAll(CARRIES_TEXT)].flatMap(([, names = '']) => names.split(/,\s*/));
    const writes = [...code.matchAll(/^\s+(?:var |for |if )?([\w, ]+?) (?::|\+)?= ((?:`[^`]*`|[+(,]\n|.)+)/gm)];
    const originsOf = (expression: string): Origin<string>[] =>
      wordsOf(expression).flatMap((word): Origin<string>[] => {
        const [root = ''] = word.split('.');
        if (/^["`]/.test(word)) return [{ literal: word }];
        if (inputs.includes(root) || word === 'os.Args') return [{ input: root === 'os' ? word : root, owner }];
        return viaNodes(writes.map(([, names = '', value]) => (names.split(', ').includes(root) ? value : null)));
      });
    const sinks = [...code.matchAll(CALL)].flatMap(({ 0: lead, 1: callee = '', index: at }): Sink<string> | [] => {
      const all = argumentsIn(code.slice(at + lead.length));
      const [kind, value] = takenBy(callee, callee.endsWith('Context') ? all.slice(1) : all);
      return value ? { kind, callee, start: index + at, code: `${callee}(${all.join()})`, values: [value] } : [];
    });
    return flowsInto(sinks, originsOf);
  });
}

function takenBy(callee: string, [first = '', second, third]: string[]): [SinkKind, string | undefined] {
  if (callee.startsWith('exec.')) return ['shell', SHELL_PROGRAM.test(first) && second === '"-c"' ? third : undefined];
  if (callee.startsWith('http.')) return ['network', callee.includes('NewRequest') ? second : first];
  return ['sql', first];
}

/** The arguments of a call, given all that follows its opening bracket. */
function argumentsIn(rest: string): string[] {
  const all: string[][] = [[]];
  let depth = 0;
  for (const [token] of rest.matchAll(TOKEN)) {
    depth += stepOf(token);
    if (depth < 0) break;
    if (token === ',' && depth === 0) all.push([]);
    else if (!token.startsWith('//')) all.at(-1)?.push(token);
  }
  return all.map((tokens) => tokens.join(' '));
}

/** An expression's tokens, without a key in brackets and without what a call makes safe. */
function wordsOf(expression: string): string[] {
  const tokens: string[] = expression.match(TOKEN) ?? [];
  let skipped = 0;
  return tokens.filter((token, at) => {
    const startsSkip = token === '[' || (token === '(' && MAKES_SAFE.test(tokens[at - 1]?.split('.').at(-1) ?? ''));
    if (skipped > 0 || startsSkip) skipped += stepOf(token);
    return skipped === 0;
  });
}

const stepOf = (token: string): number => Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
