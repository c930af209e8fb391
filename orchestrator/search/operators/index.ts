import type { Failure } from '../../contracts/evidence.ts';
import { MUTATIONS } from '../mutations.ts';
import type { Operator } from '../operator.ts';
import { dropArgument, passArgument, swapArguments } from './arguments.ts';
import { checkExpiry, secondsToMilliseconds } from './auth.ts';
import { addAwait, checkEachTurn, returnAfterAnswer } from './concurrency.ts';
import {
  defaultForNull,
  excludeNull,
  keepFalsy,
  optionalChain,
  powerForXor,
  replaceEvery,
  testForNull,
} from './data-shape.ts';
import { honourOffSwitch, releaseInFinally } from './database.ts';
import { otherMember, otherVariable } from './names.ts';
import { checkAgain, queueCalls } from './races.ts';
import { copyBeforeChange, invalidateCache } from './state-handoff.ts';
import { missingStep, otherCall, runLater } from './statements.ts';
import { boundCache, isMemoryGrowth } from './unbounded-growth.ts';
import { otherLiteral, skipStep } from './values.ts';

const isNullCrash = ({ message }: Failure): boolean =>
  /Cannot (read|destructure|convert) .*(null|undefined)|is not (async )?iterable/.test(message);

/** Every edit that the search tries at a line, likeliest fixes first. */
export const OPERATORS: Operator[] = [
  { name: 'check-again', domain: 'concurrency', role: 'repair', strategy: 'safe', at: checkAgain },
  { name: 'queue-calls', domain: 'concurrency', role: 'repair', strategy: 'durable', at: queueCalls },
  { name: 'check-each-turn', domain: 'concurrency', role: 'repair', strategy: 'safe', at: checkEachTurn },
  { name: 'add-await', domain: 'concurrency', role: 'repair', strategy: 'safe', at: addAwait },
  { name: 'return-after-answer', domain: 'concurrency', role: 'repair', strategy: 'safe', at: returnAfterAnswer },
  { name: 'check-expiry', domain: 'auth', role: 'repair', strategy: 'safe', at: checkExpiry },
  { name: 'seconds-to-milliseconds', domain: 'auth', role: 'repair', at: secondsToMilliseconds },
  {
    name: 'default-for-null',
    domain: 'data-shape',
    role: 'repair',
    strategy: 'safe',
    fits: isNullCrash,
    at: defaultForNull,
  },
  { name: 'optional-chain', domain: 'data-shape', role: 'repair', fits: isNullCrash, at: optionalChain },
  { name: 'exclude-null', domain: 'data-shape', role: 'repair', fits: isNullCrash, at: excludeNull },
  { name: 'power-for-xor', domain: 'data-shape', role: 'repair', at: powerForXor },
  { name: 'keep-falsy', domain: 'data-shape', role: 'repair', at: keepFalsy },
  { name: 'test-for-null', domain: 'data-shape', role: 'repair', at: testForNull },
  { name: 'replace-every', domain: 'data-shape', role: 'repair', at: replaceEvery },
  { name: 'release-in-finally', domain: 'database', role: 'repair', strategy: 'durable', at: releaseInFinally },
  { name: 'honour-off-switch', domain: 'database', role: 'repair', at: honourOffSwitch },
  { name: 'copy-before-change', domain: 'state-handoff', role: 'repair', strategy: 'durable', at: copyBeforeChange },
  { name: 'pass-argument', domain: 'state-handoff', role: 'repair', at: passArgument },
  { name: 'invalidate-cache', domain: 'state-handoff', role: 'repair', strategy: 'safe', at: invalidateCache },
  {
    name: 'bound-cache',
    domain: 'state-handoff',
    role: 'repair',
    strategy: 'safe',
    fits: isMemoryGrowth,
    at: boundCache,
  },
  { name: 'swap-arguments', role: 'repair', at: swapArguments },
  { name: 'missing-step', role: 'probe', at: missingStep },
  { name: 'other-variable', role: 'probe', at: otherVariable },
  ...MUTATIONS,
  { name: 'other-member', role: 'probe', at: otherMember },
  { name: 'other-call', role: 'repair', at: otherCall },
  { name: 'run-later', role: 'probe', at: runLater },
  { name: 'drop-argument', role: 'probe', at: dropArgument },
  { name: 'skip-step', role: 'probe', at: skipStep },
  { name: 'other-literal', role: 'probe', at: otherLiteral },
];
