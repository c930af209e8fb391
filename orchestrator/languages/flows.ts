// Follows a value back from a dangerous call to the inputs that it is made of, within one file.
import { memoize } from '../util/memoize.ts';
import type { Span } from './scenarios.ts';

export type SinkKind = 'shell' | 'eval' | 'sql' | 'network';

/** Where a value enters a file: a parameter that others can fill, a request, the command line. */
interface Input {
  input: string;
  /** The function that takes it. */
  owner: string;
}

/** One input that reaches one call. */
export interface Flow extends Input {
  kind: SinkKind;
  callee: string;
  start: number;
  /** The call without its names, which a rename leaves as it is. */
  shape: string;
}

/** A call that takes `values` as code, a query or an address. */
export interface Sink<N> {
  kind: SinkKind;
  callee: string;
  start: number;
  code: string;
  values: N[];
}

/** One step back from an expression: other expressions, an input, or text that the code spells out. */
export type Origin<N> = { node: N } | Input | { literal: string };

/** An assignment, or another change to a variable. */
export interface Write {
  end: number;
  /** Where it replaces the whole value for all that follows. Null for one that only adds to it. */
  block: Span | null;
}

/** Calls that may take SQL. They count with a query's words, or on a database. An everyday name must be another object's method. */
export const TAKES_SQL =
  /(query|exec|sql|raw|prepare)\w*$|(?<!^self|^this)\.(run|all|get|each|one|many|any|none|fetch\w*|literal|unsafe)$/i;
const ON_DATABASE =
  /(db|database|conn|connection|pool|cur|cursor|knex|sequelize|prisma|tx|trx)(\(\))?\.(query(row)?|exec(ute\w*)?|prepare|raw)(context)?$|RawUnsafe$|\.(where|having|orderBy|join)Raw$/i;
const SQL =
  /^\W*(select\s|insert\s+(or\s+\w+\s+)?into\s|update\s.*\sset\s|delete\s+from\s|(create|drop|alter|truncate)\s+(\w+\s+)?(table|index|view|schema|database)\s)/is;
/** Calls whose result holds none of their arguments' text, or holds it escaped. */
export const MAKES_SAFE =
  /^(?!un)\w*?(quote|escape|sanitiz|encodeURI|urlencode)|^(Number|BigInt|Boolean|parse(Int|Float|Bool)|Atoi|int|float|bool|len|range|round|floor|ceil|toFixed|indexOf|includes|has|test|startsWith|endsWith|isinstance|execute\w*|(hex)?digest)$/i;
export const SHELL_PROGRAM = /^["'`]?(\S*\/)?((ba|z|da)?sh|cmd|powershell|pwsh)(\.exe)?["'`]?$/;

export function flowsInto<N>(sinks: Sink<N>[], stepBack: (node: N) => Origin<N>[]): Flow[] {
  const originsOf = memoize(stepBack);
  return sinks.flatMap(({ kind, callee, start, code, values }) => {
    const [reached, inputs, literals]: [Set<N>, Input[], string[]] = [new Set(values), [], []];
    for (const node of reached)
      for (const origin of originsOf(node))
        if ('node' in origin) reached.add(origin.node);
        else if ('input' in origin) inputs.push(origin);
        else literals.push(origin.literal);
    if (kind === 'sql' && !ON_DATABASE.test(callee) && !literals.some((text) => SQL.test(text))) return [];
    const shape = code.replace(/[\w$]+/g, '_').replace(/\s/g, '');
    return inputs.map((input) => ({ ...input, kind, callee, start, shape }));
  });
}

/** The writes that a variable may still hold where it is used. `isReplaced` says that a parameter's own value is gone. */
export function reaching<W extends Write>(writes: W[], use: Span): { live: W[]; isReplaced: boolean } {
  const last = writes.findLast(
    ({ end, block }) => block && end <= use.start && block.start <= use.start && use.end <= block.end,
  );
  return { live: writes.filter(({ end }) => !last || end >= last.end), isReplaced: last !== undefined };
}

export const viaNodes = <N>(nodes: (N | null | undefined)[]): Origin<N>[] =>
  nodes.flatMap((node) => (node ? { node } : []));
