import type { Failure } from '../../contracts/evidence.ts';
import type { Mutator } from '../mutator.ts';
import { dropArgument, passArgument, swapArguments } from './arguments.ts';
import { secondsToMilliseconds } from './auth.ts';
import { BASIC_MUTATORS } from './basic.ts';
import { addAwait, returnAfterAnswer } from './concurrency.ts';
import { defaultForNull, excludeNull, keepFalsy, optionalChain, replaceEvery, testForNull } from './data-shape.ts';
import { releaseInFinally } from './database.ts';
import { otherMember, otherVariable } from './names.ts';
import { checkAgain, queueCalls } from './races.ts';
import { copyBeforeChange, invalidateCache } from './state-handoff.ts';
import { boundCache, isMemoryGrowth } from './unbounded-growth.ts';
import { otherLiteral, skipStep } from './values.ts';

const isNullCrash = ({ message }: Failure): boolean =>
  /Cannot (read|destructure|convert) .*(null|undefined)|is not (async )?iterable/.test(message);

/** Every edit that the search tries at a line, likeliest fixes first. */
export const MUTATORS: Mutator[] = [
  { name: 'check-again', domain: 'concurrency', strategy: 'safe', at: checkAgain },
  { name: 'queue-calls', domain: 'concurrency', strategy: 'durable', at: queueCalls },
  { name: 'add-await', domain: 'concurrency', strategy: 'safe', at: addAwait },
  { name: 'return-after-answer', domain: 'concurrency', strategy: 'safe', at: returnAfterAnswer },
  { name: 'seconds-to-milliseconds', domain: 'auth', at: secondsToMilliseconds },
  {
    name: 'default-for-null',
    domain: 'data-shape',

    strategy: 'safe',
    fits: isNullCrash,
    at: defaultForNull,
  },
  { name: 'optional-chain', domain: 'data-shape', fits: isNullCrash, at: optionalChain },
  { name: 'exclude-null', domain: 'data-shape', fits: isNullCrash, at: excludeNull },
  { name: 'keep-falsy', domain: 'data-shape', at: keepFalsy },
  { name: 'test-for-null', domain: 'data-shape', at: testForNull },
  { name: 'replace-every', domain: 'data-shape', at: replaceEvery },
  { name: 'release-in-finally', domain: 'database', strategy: 'durable', at: releaseInFinally },
  { name: 'copy-before-change', domain: 'state-handoff', strategy: 'durable', at: copyBeforeChange },
  { name: 'pass-argument', domain: 'state-handoff', at: passArgument },
  { name: 'invalidate-cache', domain: 'state-handoff', strategy: 'safe', at: invalidateCache },
  {
    name: 'bound-cache',
    domain: 'state-handoff',

    strategy: 'safe',
    fits: isMemoryGrowth,
    at: boundCache,
  },
  { name: 'swap-arguments', at: swapArguments },
  { name: 'other-variable', isEvidenceOnly: true, at: otherVariable },
  ...BASIC_MUTATORS,
  { name: 'other-member', isEvidenceOnly: true, at: otherMember },
  { name: 'drop-argument', isEvidenceOnly: true, at: dropArgument },
  { name: 'skip-step', isEvidenceOnly: true, at: skipStep },
  { name: 'other-literal', isEvidenceOnly: true, at: otherLiteral },
];
