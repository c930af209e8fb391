import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import {
  contains,
  descendantsOf,
  functionName,
  functionOf,
  statementsOf,
} from '../../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { checkThenAct, hasAwait } from '../check-then-act.ts';
import { queueFor } from '../queue-keys.ts';
import { lateRefusal, stuckQueue } from '../risks/races.ts';

/** A guard, then an `await`, then a change to what the guard read. */
function raceAt(node: Node, source: Source) {
  const guarded = checkThenAct(node, source);
  const wait = guarded?.between.findLast(hasAwait);
  if (!guarded || !wait) return null;
  const { guard, act } = guarded;
  const finding = {
    claim: `${code(source, guard.test)} is checked before ${code(source, wait)} and acted on after it by ${code(source, act)}, so two calls can both pass the check`,
    rationale: 'An `await` stands between the check and the change that relies on it.',
    alsoCites: [wait, act],
  };
  return { guarded, finding };
}

export function checkAgain(node: Node, source: Source): Mutation[] {
  const race = raceAt(node, source);
  if (!race) return [];
  const { guard, act } = race.guarded;
  return [
    {
      ...race.finding,
      change: `Check ${code(source, guard.test)} again after the wait`,
      risk: lateRefusal(race.guarded, source),
      edits: [source.insert(act.start, source.of(node) + source.breakBefore(act))],
    },
  ];
}

/** Makes each call of the function wait for the one before it that is about the same thing. */
export function queueCalls(node: Node, source: Source): Mutation[] {
  const [race, fn] = [raceAt(node, source), functionOf(node)];
  if (!race || !fn || fn.generator) return [];
  const { key, home, isTooWide } = queueFor(race.guarded, fn, source);
  const statements = statementsOf(fn.body) ?? [];
  // The queue starts as soon as its key is known.
  const known = (key ? descendantsOf(key.node) : [])
    .flatMap((name) => variableOf(name, source)?.writes ?? [])
    .filter((write) => statements.some((statement) => contains(statement, write)));
  const queued = statements.filter((statement) => known.every((write) => write.end <= statement.start));
  const [first, last, top] = [queued[0], queued.at(-1), home.find((statement) => contains(statement, fn))];
  const name = `${functionName(fn) ?? 'call'}Queue${key ? 's' : ''}`;
  const isTaken = source.text.includes(name) || /\bturn\b/.test(source.of(fn));
  if (!first || !last || !top || first.start > node.start || isTaken) return [];

  const [outer, inner] = [source.breakBefore(top), source.breakBefore(first)];
  const step = inner.slice(source.breakBefore(fn).length) || '  ';
  const body = source.text
    .slice(first.start, last.end)
    .replaceAll(/`[^`]*`|\n(?=[ \t]*\S)/g, (match) => (match === '\n' ? `\n${step}` : match));
  const [queue, ...lines] = queueText(name, key?.text, step + body, /\.[cm]?tsx?$/.test(source.file));
  const before = home.findLast(({ end }) => end <= top.start);
  const stuck = stuckQueue(race.guarded, { source, node: fn }, queued);
  return [
    {
      ...race.finding,
      change: `Run calls of \`${functionName(fn) ?? 'the function'}\` one at a time${key ? ` for each ${code(source, key.node)}` : ''}`,
      risk: (around) =>
        stuck(around) ?? (isTooWide ? 'it also makes calls wait that are about different things.' : undefined),
      edits: [
        before
          ? source.insert(before.end, outer.replace(/[ \t]+$/, '') + outer + queue)
          : source.insert(top.start, queue + outer),
        source.replace({ start: first.start, end: last.end }, lines.join(inner)),
      ],
    },
  ];
}

/** The queue's declaration, then the function's new lines. */
const queueText = (name: string, key: string | undefined, body: string, isTyped: boolean): [string, ...string[]] =>
  key
    ? [
        `const ${name} = new Map${isTyped ? '<unknown, Promise<unknown>>' : ''}();`,
        `const turn = Promise.allSettled([${name}.get(${key})]).then(async () => {`,
        body,
        '});',
        `${name}.set(${key}, turn);`,
        `return turn.finally(() => ${name}.get(${key}) === turn && ${name}.delete(${key}));`,
      ]
    : [
        `let ${name}${isTyped ? ': Promise<unknown>' : ''} = Promise.resolve();`,
        `const turn = ${name}.then(async () => {`,
        body,
        '});',
        `${name} = Promise.allSettled([turn]);`,
        'return turn;',
      ];
