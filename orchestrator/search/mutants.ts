import type { Failure } from '../contracts/evidence.ts';
import type { Domain, Mutant } from '../contracts/theory.ts';
import type { Codebase, Placed } from '../languages/javascript/syntax/codebase.ts';
import { functionName, functionOf } from '../languages/javascript/syntax/nodes.ts';
import { OPERATORS } from './operators/index.ts';

export type Untried = Omit<Mutant, 'effect'>;

const DOMAIN_WORDS: [Domain, RegExp][] = [
  ['auth', /auth|token|session|expir|permission|secret|password|role/i],
  ['database', /pool|connection|transaction|sql|database/i],
  ['concurrency', /queue|lock\b|pending|concurren|timeout|await|worker/i],
  ['state-handoff', /state|context|cache|option|config|default/i],
];

/** Every edit that the operator table has for this piece of code and this kind of failure. */
export function mutantsAt({ source, node }: Placed, codebase: Codebase, failure: Failure): Untried[] {
  return OPERATORS.filter(({ fits }) => fits?.(failure) ?? true).flatMap(({ name, role, domain, at }) =>
    at(node, source, codebase).map(({ alsoCites = [], risk: _risk, ...mutation }) => ({
      ...mutation,
      operator: name,
      role: mutation.ground ? 'repair' : role,
      domain: domain ?? domainAround({ source, node }),
      citations: [node, ...alsoCites].map(({ start }) => source.cite(source.lineOf(start))),
    })),
  );
}

function domainAround({ source, node }: Placed): Domain {
  const fn = functionOf(node);
  const words = `${source.line(source.lineOf(node.start))} ${fn ? functionName(fn) : ''} ${source.file}`;
  return DOMAIN_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'data-shape';
}
