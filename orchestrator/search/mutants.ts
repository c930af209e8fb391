import type { Failure } from '../contracts/evidence.ts';
import type { Domain, Mutant } from '../contracts/theory.ts';
import type { Codebase, Placed } from '../languages/javascript/syntax/codebase.ts';
import { functionName, functionOf } from '../languages/javascript/syntax/nodes.ts';
import { MUTATORS } from './mutators/index.ts';

export type Untried = Omit<Mutant, 'effect'>;

/** Whether the code or its history speaks for the edit. Its rationale is stored as `ground`. */
export const isSuggested = ({ ground }: Untried): boolean => ground !== undefined;

/** Whether the edit only shows that its line matters, and is never offered as a fix. */
export const isEvidenceOnly = ({ role }: Untried): boolean => role === 'probe';

const DOMAIN_WORDS: [Domain, RegExp][] = [
  ['auth', /auth|token|session|expir|permission|secret|password|role/i],
  ['database', /pool|connection|transaction|sql|database/i],
  ['concurrency', /queue|lock\b|pending|concurren|timeout|await|worker/i],
  ['state-handoff', /state|context|cache|option|config|default/i],
];

/** Every edit that the table of mutators has for this piece of code and this kind of failure. */
export function mutantsAt({ source, node }: Placed, codebase: Codebase, failure: Failure): Untried[] {
  return MUTATORS.filter(({ fits }) => fits?.(failure) ?? true).flatMap((mutator) =>
    mutator.at(node, source, codebase).map(({ alsoCites = [], rationale, risk: _risk, ...mutation }) => ({
      ...mutation,
      operator: mutator.name,
      ...(rationale && { ground: rationale }),
      role: mutator.isEvidenceOnly && !rationale ? 'probe' : 'repair',
      domain: mutator.domain ?? domainAround({ source, node }),
      citations: [node, ...alsoCites].map(({ start }) => source.cite(source.lineOf(start))),
    })),
  );
}

function domainAround({ source, node }: Placed): Domain {
  const fn = functionOf(node);
  const words = `${source.line(source.lineOf(node.start))} ${fn ? functionName(fn) : ''} ${source.file}`;
  return DOMAIN_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'data-shape';
}
