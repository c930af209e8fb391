import type { ReactNode } from 'react';
import type { CriteriaMap, Criterion } from '../../../orchestrator/contracts/criteria.ts';
import {
  CRITERIA_TITLE,
  criteriaSource,
  CRITERION_STATUSES,
  testResult,
  withoutTest,
} from '../../../orchestrator/contracts/criteria-words.ts';
import { testName } from '../../../orchestrator/contracts/independent-tests.ts';
import { visible } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { Prose } from '../../ui/prose.tsx';
import { Badge } from '../../ui/tone.tsx';
import { Pick } from '../selection.tsx';

const TONES = { met: 'good', failed: 'bad', unchecked: 'warn' } as const;

/** What "done" means, and where a patch was judged, each criterion's result and tests. */
export function Criteria({ criteria, isJudged }: { criteria: CriteriaMap; isJudged: boolean }): ReactNode {
  const met = criteria.items.filter(({ status }) => status === 'met').length;
  return (
    <Section title={CRITERIA_TITLE} aside={isJudged && `${met} of ${criteria.items.length} met`}>
      <p className="text-xs text-muted">{visible(criteriaSource(criteria))}</p>
      <ol className="list-decimal space-y-2 pl-5 marker:text-muted">
        {criteria.items.map((criterion, index) => (
          <li key={index}>
            <div className="flex items-baseline justify-between gap-3">
              <p className="min-w-0 wrap-anywhere">
                <Prose text={criterion.text} />
              </p>
              {isJudged && <Badge tone={TONES[criterion.status]}>{CRITERION_STATUSES[criterion.status]}</Badge>}
            </div>
            {isJudged && <Tests criterion={criterion} />}
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Tests({ criterion }: { criterion: Criterion }): ReactNode {
  if (criterion.tests.length === 0) return <p className="text-xs text-muted">{withoutTest(criterion)}</p>;
  return criterion.tests.map((test, index) => (
    <p key={index} className="text-xs/6 wrap-anywhere text-muted">
      <Pick change={{ file: test.stored }}>{visible(testName(test))}</Pick>: {testResult(test)}
    </p>
  ));
}
