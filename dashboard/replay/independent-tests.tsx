import type { ReactNode } from 'react';
import { AGENT_NAMES } from '../../orchestrator/contracts/adapters.ts';
import { testName } from '../../orchestrator/contracts/independent-tests.ts';
import type { WrittenTest } from '../../orchestrator/contracts/independent-tests.ts';
import { visible } from '../ui/format.ts';
import { CodeBlock } from '../ui/highlighted.tsx';
import { Facts } from '../ui/layout.tsx';
import { Prose } from '../ui/prose.tsx';
import { Mark, TEXT } from '../ui/tone.tsx';
import { Pick } from './selection.tsx';

const onBase = ({ kind }: WrittenTest): string => (kind === 'sibling' ? 'fails' : 'passes');

const shortName = (test: WrittenTest): string => visible(testName(test).replace(`${test.file} > `, ''));

/** A test that stops a patch: its source, both results, and whose word it rests on. */
export function FailedTest({ test }: { test: WrittenTest }): ReactNode {
  const { file, stored, author = 'operator', failure, demand, concern } = test;
  const facts = {
    'Without the patch': `It ${onBase(test)}.`,
    'With the patch': <Prose text={`It fails: ${failure?.text}`} />,
    'Written by': author === 'operator' ? 'The operator' : `A model, through ${AGENT_NAMES[author]}`,
    ...(demand && {
      'Demanded by': visible(`${demand.source === 'report' ? 'The report' : demand.source}: “${demand.quote}”`),
    }),
    ...(concern && { "The model's concern": visible(`“${concern}”`) }),
  };
  return (
    <div className="space-y-1.5">
      <p>
        {shortName(test)}, in <Pick change={{ file: stored }}>{visible(file)}</Pick>
      </p>
      {failure?.excerpt && <CodeBlock file={file} text={failure.excerpt} />}
      <div className="text-xs/5">
        <Facts facts={facts} />
      </div>
    </div>
  );
}

/** Each test's result on both sides. Those that fail with the patch come first. */
export function TestTable({ tests, most = Infinity }: { tests: WrittenTest[]; most?: number }): ReactNode {
  const ordered = tests.toSorted((a, b) => Number(b.failure !== undefined) - Number(a.failure !== undefined));
  return (
    <table className="rows text-xs [&_tr>*]:py-1.5 [&_tr>:first-child]:pl-0 [&_tr>:last-child]:pr-0">
      <thead>
        <tr>
          <th>Test</th>
          <th>Without the patch</th>
          <th>With the patch</th>
        </tr>
      </thead>
      <tbody>
        {ordered.slice(0, most).map((test, index) => (
          <tr key={index}>
            <td className="w-1/2 wrap-anywhere">
              <Pick change={{ file: test.stored }} title={visible(test.file)}>
                {shortName(test)}
              </Pick>
              {test.overruled && <span className="block text-muted">The operator overruled it.</span>}
              {test.shown && <span className="block text-muted">The fix worker was shown it.</span>}
            </td>
            <td className="text-muted">{onBase(test)}</td>
            <td className="whitespace-nowrap">
              <WithPatch test={test} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Release 0.1.0 did not record a single test's result with the patch. */
function WithPatch({ test: { patchReceipts, failure } }: { test: WrittenTest }): ReactNode {
  if (!patchReceipts) return <span className="text-muted">not recorded</span>;
  const tone = failure ? 'bad' : 'good';
  return (
    <span className={TEXT[tone]}>
      <Mark tone={tone} /> {failure ? 'fails' : 'passes'}
    </span>
  );
}
