import type { ReactNode } from 'react';
import { AGENT_NAMES } from '../../orchestrator/contracts/adapters.ts';
import { testName } from '../../orchestrator/contracts/independent-tests.ts';
import type { WrittenTest } from '../../orchestrator/contracts/independent-tests.ts';
import { plural } from '../../orchestrator/text/display.ts';
import { visible } from '../ui/format.ts';
import { Facts } from '../ui/layout.tsx';
import { Prose } from '../ui/prose.tsx';
import { Mark } from '../ui/tone.tsx';
import { Pick } from './selection.tsx';

const onBase = ({ kind }: WrittenTest): string => (kind === 'sibling' ? 'fails' : 'passes');

/** A test that stops a patch: its source, both results, and whose word it rests on. */
export function FailedTest({ test }: { test: WrittenTest }): ReactNode {
  const { file, stored, author = 'operator', failure, demand, concern } = test;
  const facts = {
    'On the base': `It ${onBase(test)}.`,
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
        {visible(testName(test).replace(`${file} > `, ''))}, in <Pick change={{ file: stored }}>{visible(file)}</Pick>
      </p>
      {failure?.excerpt && (
        <pre className="rounded-md border bg-sunken p-2 text-xs break-words whitespace-pre-wrap">
          {visible(failure.excerpt)}
        </pre>
      )}
      <div className="text-xs/5">
        <Facts facts={facts} />
      </div>
    </div>
  );
}

export function TestList({ tests }: { tests: WrittenTest[] }): ReactNode {
  return (
    <details>
      <summary className="text-xs font-medium">Show {plural(tests.length, 'test')}</summary>
      <ul className="mt-1 space-y-1 text-xs">
        {tests.map((test, index) => (
          <li key={index}>
            <Mark tone={test.failure ? 'bad' : 'good'} />{' '}
            <Pick change={{ file: test.stored }}>{visible(testName(test))}</Pick>
            <span className="block pl-4 text-muted">
              {onBase(test)} on the base
              {test.patchReceipts && `, and ${test.failure ? 'fails' : 'passes'} with the patch`}
              {test.overruled && '; the operator overruled it'}
              {test.shown && '; the fix worker was shown it'}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
