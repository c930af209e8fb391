import { isDeepStrictEqual } from 'node:util';
import { PROBES } from '../languages/index.ts';
import type { Assertion } from '../languages/javascript/syntax/assertions.ts';
import { nameOf } from '../languages/javascript/syntax/nodes.ts';
import { recordsOf } from '../workspace/records.ts';
import type { ProbeRecord } from '../workspace/records.ts';
import { addedText, placeOf } from './code-change.ts';
import type { ReproReview } from './review.ts';

const COMPARISON = /^(\w*[eE]qual|toBe|is)$/;
const PRIMITIVE = /^([-\d.e]+|true|false|null|undefined|(['"`]).{0,1000}\2)$/;

/** A red run of the base and a green run of the patch, both watched. Each holds one list of records a process. */
interface Watched {
  review: ReproReview;
  sites: Assertion[];
  /** Those of the tests that the patch mends. */
  due: Assertion[];
  /** The source of the check files that ran. */
  checkText: string;
  onBase: ProbeRecord[][];
  onPatch: ProbeRecord[][];
}

/** How the green run hid a failure or skipped its checks, if it did. */
export const hiddenFailure = (watched: Watched): string | undefined =>
  [replacedBuiltin, earlyExit, swallowedAssertion, bentAssertion, swallowedError, skippedAssertion, seenByProbe]
    .map((find) => find(watched))
    .find(Boolean);

function replacedBuiltin({ review, checkText, onBase, onPatch }: Watched): string | undefined {
  const before = new Set(recordsOf('builtin', onBase.flat()).map(({ name }) => name));
  const added = review.code.map(addedText).join('\n');
  // Once it gets past the bug, a check may install fake timers or load a dependency that patches the runtime.
  const isPatchs = (name: string) => {
    const member = name.split('.').at(-1) ?? '';
    return PROBES.some(({ assertions }) => assertions.test(name))
      ? !checkText.includes(`${member} =`)
      : new RegExp(`[.'"]${member.replaceAll(/\W/g, '.')}(['"]|\\s*=[^=])`).test(added);
  };
  const replaced = recordsOf('builtin', onPatch.flat()).find(({ name }) => !before.has(name) && isPatchs(name));
  return replaced && `The patch replaces the built-in \`${replaced.name}\`, which the checks rely on.`;
}

/** A program may end itself. Code that a check loads may not end the check. */
function earlyExit({ review, onBase, onPatch }: Watched): string | undefined {
  const { checks, repro } = review.subject;
  const isProgram = (records: ProbeRecord[]) => PROBES.some((probe) => probe.isProgram(records, checks, repro.command));
  const exits = (processes: ProbeRecord[][]) =>
    recordsOf('exit', processes.filter((records) => !isProgram(records)).flat())
      .map(({ file }) => file)
      .filter((file) => !checks.has(file));
  const file = exits(onPatch).find((candidate) => !exits(onBase).includes(candidate));
  return file && `${file} ends the process before the checks do.`;
}

function swallowedAssertion({ review, sites, onPatch }: Watched): string | undefined {
  const records = onPatch.flat();
  const [reached, held] = [countBySite('reached', records), countBySite('held', records)];
  // When only some of a command's tests decide the repro, the others may fail as they did before.
  const othersMayFail = review.subject.repro.tests.length > 0;
  const site = sites.find(
    ({ mayFail }, index) => !mayFail && !othersMayFail && (reached.get(index) ?? 0) > (held.get(index) ?? 0),
  );
  return (
    site &&
    `The assertion at ${placeOf(site.source, site.node)} failed or never finished, and the command still exited 0.`
  );
}

/** The assertion that failed on the base was given the very same plain values, and held. */
function bentAssertion({ sites, onBase, onPatch }: Watched): string | undefined {
  const [reached, held] = [countBySite('reached', onBase.flat()), countBySite('held', onBase.flat())];
  const valuesAt = (records: ProbeRecord[][], site: number) =>
    recordsOf('saw', records.flat())
      .filter((saw) => saw.site === site)
      .map(({ value }) => value);
  const site = sites.find(({ node }, index) => {
    if (
      reached.get(index) !== 1 ||
      held.has(index) ||
      !COMPARISON.test(nameOf(node) ?? '') ||
      !countBySite('held', onPatch.flat()).has(index)
    )
      return false;
    const values = valuesAt(onBase, index);
    return (
      values.length > 1 &&
      values.every((value) => PRIMITIVE.test(value)) &&
      isDeepStrictEqual(values, valuesAt(onPatch, index))
    );
  });
  return (
    site &&
    `The assertion at ${placeOf(site.source, site.node)} gets the same values as on the base, and no longer fails on them.`
  );
}

function swallowedError({ review, checkText, onPatch }: Watched): string | undefined {
  if (/uncaughtException|unhandledRejection/.test(checkText)) return undefined;
  // The command exited 0, so a process that ran a check script did too, whatever it had been about to do.
  const isScript = (records: ProbeRecord[]) =>
    recordsOf('launch', records).some(({ entry, execArgv }) =>
      entry ? review.subject.checks.has(entry) : execArgv.some((flag) => /^(-[ep]|--eval|--print)$/.test(flag)),
    );
  const scripts = onPatch.filter(isScript);
  const [error] =
    scripts.length === 1 && review.subject.repro.tests.length === 0 ? recordsOf('uncaught', scripts.flat()) : [];
  return error && 'An error that nothing caught was kept from failing the repro.';
}

/** Where a function of the check began to assert, on either tree, all that it always asserts must have held. So must one that is due. */
function skippedAssertion({ review, sites, due, onBase, onPatch }: Watched): string | undefined {
  if (review.subject.repro.tests.length > 0) return undefined;
  const [began, held] = [countBySite('reached', [...onBase, ...onPatch].flat()), countBySite('held', onPatch.flat())];
  const expected = sites.filter(({ isTrap }) => !isTrap);
  const scopes = new Set(
    expected.filter((site) => site.unconditional && began.has(sites.indexOf(site))).map(({ scope }) => scope),
  );
  const skipped = expected.find(
    (site) =>
      site.unconditional &&
      !site.mayFail &&
      (scopes.has(site.scope) || site.scope.type === 'Program') &&
      !held.has(sites.indexOf(site)),
  );
  const awaited = expected.filter((site) => due.includes(site));
  const site = skipped ?? (awaited.some((each) => held.has(sites.indexOf(each))) ? undefined : awaited[0]);
  return (
    site &&
    `The assertion at ${placeOf(site.source, site.node)} never ran with the patch: the check ended early, or waits for something that never comes.`
  );
}

function seenByProbe({ review, checkText, onBase, onPatch }: Watched): string | undefined {
  if (review.subject.repro.tests.length > 0) return undefined;
  return PROBES.map((probe) => probe.findHiddenFailure?.(onBase.flat(), onPatch.flat(), checkText)).find(Boolean);
}

function countBySite(type: 'reached' | 'held', records: ProbeRecord[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { site } of recordsOf(type, records)) counts.set(site, (counts.get(site) ?? 0) + 1);
  return counts;
}
