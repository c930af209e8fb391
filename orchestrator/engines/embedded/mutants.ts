import { isDeepStrictEqual } from 'node:util';
import type { Failure } from '../../contracts/evidence.ts';
import type { Domain, Mutant } from '../../contracts/theory.ts';
import type { Codebase, Placed } from '../../evidence/syntax/codebase.ts';
import { functionName, functionOf } from '../../evidence/syntax/nodes.ts';
import { OPERATORS } from './operators/index.ts';

export type Untried = Omit<Mutant, 'effect'>;

const MOST_TWINS = 5;
const DOMAIN_WORDS: [Domain, RegExp][] = [
  ['auth', /auth|token|session|expir|permission|secret|password|role/i],
  ['database', /pool|connection|transaction|sql|database/i],
  ['concurrency', /queue|lock\b|pending|concurren|timeout|await|worker/i],
  ['state-handoff', /state|context|cache|option|config|default/i],
];

/** Every edit that the operator table has for this piece of code and this kind of failure. */
export function mutantsAt({ source, node }: Placed, codebase: Codebase, failure: Failure): Untried[] {
  return OPERATORS.filter(({ fits }) => fits?.(failure) ?? true).flatMap(({ name, role, domain, at }) =>
    at(node, source, codebase).map(({ alsoCites = [], ...mutation }) => ({
      ...mutation,
      operator: name,
      role: mutation.ground ? 'repair' : role,
      domain: domain ?? domainAround({ source, node }),
      citations: [node, ...alsoCites].map(({ start }) => source.cite(source.lineOf(start))),
    })),
  );
}

/** Where the code asks for the same edit in another place too, making it in one is half a fix, and only evidence. */
export function withoutTwins<T extends Untried>(mutant: T, codebase: Codebase): T {
  const operator = OPERATORS.find(({ name }) => name === mutant.operator);
  if (!mutant.ground || !operator) return mutant;
  const written = ({ edits }: Pick<Untried, 'edits'>) => edits.map(({ text }) => text.trim()).join();
  const alike = codebase.sources.flatMap((source) =>
    source.nodes.flatMap((node) =>
      operator
        .at(node, source, codebase)
        .filter((other) => other.ground && written(other) === written(mutant))
        .map((other) => ({ ...other, fn: functionOf(node), place: `${source.file}:${source.lineOf(node.start)}` })),
    ),
  );
  // One function may offer the same new line at several places, of which any one is enough.
  const own = alike.find(({ edits }) => isDeepStrictEqual(edits, mutant.edits));
  const twins = alike.filter((other) => other !== own && (other.fn !== own?.fn || other.change === mutant.change));
  if (twins.length === 0) return mutant;
  const places = [...new Set(twins.map(({ place }) => place))];
  const claim = `${mutant.claim}. The same edit is also wanted at ${places.slice(0, MOST_TWINS).join(', ')}`;
  return { ...mutant, claim, role: 'probe', ground: undefined };
}

function domainAround({ source, node }: Placed): Domain {
  const fn = functionOf(node);
  const words = `${source.line(source.lineOf(node.start))} ${fn ? functionName(fn) : ''} ${source.file}`;
  return DOMAIN_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'data-shape';
}
