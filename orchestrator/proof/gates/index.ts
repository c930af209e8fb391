import { withRepro } from '../gate.ts';
import type { Gate } from '../gate.ts';
import { baseChecks } from './base-checks.ts';
import { build } from './build.ts';
import { cause } from './cause.ts';
import { counterexamples } from './counterexamples.ts';
import { deliveredTree } from './delivered-tree.ts';
import { differences } from './differences.ts';
import { outsideTests } from './outside-tests.ts';
import { green } from './green.ts';
import { missingRepro } from './has-repro.ts';
import { heldByTests } from './has-tests.ts';
import { hiddenTests, reviewer } from './independent-tests.ts';
import { namedFiles } from './named-files.ts';
import { noTestLost } from './no-test-lost.ts';
import { noOtherEdit } from './no-other-edit.ts';
import { reallyRan } from './really-ran.ts';
import { red } from './red.ts';
import { security } from './security.ts';
import { stabilisation } from './stabilisation.ts';
import { unrunLines } from './unrun-lines.ts';

/** The gates of a row run side by side. A later row is reached only when nothing before it stands in the way. */
const STAGES: Gate[][] = [
  [security, deliveredTree],
  [baseChecks, withRepro(red), withRepro(green), noTestLost, build, reallyRan],
  [withRepro(stabilisation)],
  [
    ...[outsideTests, counterexamples, cause, noOtherEdit].map(withRepro),
    differences,
    namedFiles,
    missingRepro,
    heldByTests,
    unrunLines,
  ],
  [hiddenTests],
  [reviewer],
];

export const GATES: Gate[] = STAGES.flat();

/** The gates of plugins join the last row that needs no independent test. */
export const stagesWith = (added: Gate[]): Gate[][] =>
  STAGES.map((row) => (row.includes(unrunLines) ? [...row, ...added] : row));
