import { isUsable } from '../../checks/baseline.ts';
import type { Subject } from '../../checks/subject.ts';
import type { Mutant } from '../../contracts/theory.ts';
import { changedBy } from '../../languages/javascript/syntax/effects.ts';
import { descendantsOf, isFunction } from '../../languages/javascript/syntax/nodes.ts';
import { parseSource, Source } from '../../languages/javascript/syntax/source.ts';
import type { Node } from '../../languages/javascript/syntax/source.ts';
import { compareActs } from '../../search/trials/acts.ts';
import type { Comparison } from '../../search/trials/acts.ts';
import { testSeconds } from '../../search/trials/test-trials.ts';
import { applyEdits } from '../../text/edits.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { redact } from '../../text/redact.ts';
import type { Answer } from './answer.ts';

const RACES = /^(check-again|queue-calls)$/;
/** These change a value, which in a passing test was right as far as anyone knows. */
const CHANGES_VALUE = /^(pass-argument|swap-arguments|other-variable|seconds-to-milliseconds)$/;

/** Where the base is right, the patch must act as it does: in the tests that pass, and in a race whose calls take turns. */
export async function actsAgree(subject: Subject, code: CodeChange[], { operator, edits }: Mutant): Promise<Answer[]> {
  const { before, after } = code[0] ?? {};
  if (!(before instanceof Source && after instanceof Source)) return [{ gap: 'its file could not be parsed.' }];

  const cut = subject.baselines.find(({ exitCode }) => exitCode === null);
  if (cut) return [{ gap: `what else it does was not seen, since \`${cut.command}\` is cut short on the base.` }];

  const agree = async (comparison: Comparison, reference: string): Promise<Answer> => {
    const found = await compareActs(subject, comparison);
    const place = `\`${comparison.command}\``;
    if (found === null) return { shown: `Under ${place} it makes the same outside calls as ${reference}.` };
    if (typeof found === 'string') return { gap: `what else it does under ${place} was not seen, since ${found}.` };
    const [expected, seen] = found.counts;
    const act = redact(found.act);
    return { gap: `under ${place} the count of \`${act}\` is ${seen} with it and ${expected} with ${reference}.` };
  };
  const at = edits.at(-1)?.start ?? 0;
  const fn = before.nodes.filter(isFunction).findLast(({ start, end }) => start < at && at <= end);
  const resultsAt = CHANGES_VALUE.test(operator) ? fn?.start : undefined;
  const inTests = { seconds: testSeconds(subject), versions: [before, after] as [Source, Source], resultsAt };
  const answers = subject.baselines
    .filter(isUsable)
    .map((baseline) => agree({ ...inTests, command: baseline.command, baseline }, 'the base'));

  const body = RACES.test(operator) && fn?.body;
  const serial = body && oneAtATime(before, body);
  if (serial) {
    const changes = new Set(
      descendantsOf(body)
        .flatMap((node) => changedBy(node, before) ?? [])
        .map(before.of),
    );
    const { repro, seconds } = subject;
    const race: Comparison = { command: repro.command, seconds, versions: [serial, after], changes };
    answers.unshift(agree(race, 'the base, called one at a time'));
  }
  return Promise.all(answers);
}

/** The file, in which each call of a function waits for the one before it. */
function oneAtATime(source: Source, body: Node): Source | null {
  const turn = 'globalThis.process.__rxTurn';
  const edits = [
    source.insert(body.start, `{return ${turn}=Promise.allSettled([${turn}]).then(async()=>`),
    source.insert(body.end, ')}'),
  ];
  return parseSource(source.file, applyEdits(source.text, edits));
}
