import type { ReactNode } from 'react';
import { ACCEPTED_CHECKS_NOTE } from '../../../orchestrator/contracts/backtest-words.ts';
import type { BacktestFix, JudgedCulprit } from '../../../orchestrator/contracts/backtest.ts';
import { RUN_LABELS } from '../../ui/names.ts';
import { Prose } from '../../ui/prose.tsx';
import { Badge } from '../../ui/tone.tsx';

export function CommitName({ commit, subject }: { commit: string; subject: string }): ReactNode {
  return (
    <>
      <span className="font-mono text-xs text-muted">{commit.slice(0, 8)}</span> <Prose text={subject} />
    </>
  );
}

export function Fixes({ fixes }: { fixes: BacktestFix[] }): ReactNode {
  return (
    <ul className="divide-y border-t">
      {fixes.map((fix) => (
        <li key={fix.commit} className="grid items-start gap-x-5 gap-y-1 px-3 py-2.5 md:grid-cols-[3fr_7rem_11rem_2fr]">
          <div>
            <CommitName {...fix} />
            <p className="text-xs/5 text-muted">
              {fix.reason && <Prose text={fix.reason} />} {fix.acceptedChecks.length > 0 && `${ACCEPTED_CHECKS_NOTE}.`}
            </p>
          </div>
          <a href={`/replay/${fix.proof}`}>
            <Badge tone={RUN_LABELS[fix.verdict].tone}>{RUN_LABELS[fix.verdict].name}</Badge>
          </a>
          <a className="link" href={`/replay/${fix.diagnosis}`}>
            {fix.rank === null ? 'Faulty line missed' : `Faulty line ranked #${fix.rank}`}
          </a>
          {fix.culprit ? <Culprit {...fix.culprit} /> : <p className="text-muted">No culprit commit</p>}
        </li>
      ))}
    </ul>
  );
}

function Culprit({ commit, subject, proof, shownBy }: JudgedCulprit): ReactNode {
  return (
    <div>
      <a className="link" href={`/replay/${proof}`}>
        Culprit, {shownBy === null ? 'harm not shown' : 'harm shown'}
      </a>
      <p className="text-xs/5">
        <CommitName commit={commit} subject={subject} />
      </p>
      {shownBy !== null && <pre className="font-mono text-xs whitespace-pre-wrap text-muted">{shownBy}</pre>}
    </div>
  );
}
