import type { ReactNode } from 'react';
import { commandWanted } from '../../../orchestrator/contracts/command-wanted.ts';
import { checkedBy, JUDGED_AS } from '../../../orchestrator/contracts/kind-words.ts';
import { shortOfProven } from '../../../orchestrator/contracts/verdict-words.ts';
import { Advice } from '../../ui/invocation.tsx';
import { RUN_LABELS } from '../../ui/names.ts';
import { doubtCount } from '../../ui/result.tsx';
import { Mark, TEXT, WASH } from '../../ui/tone.tsx';
import { useReplay } from '../context.ts';

/** The result, with everything that limits it. */
export function Banner(): ReactNode {
  const { run } = useReplay();
  const { reach, doubts, knownFailure, queuePosition, verification, summary } = run;
  const { name, meaning, ...label } = RUN_LABELS[run.outcome ?? run.state];
  const tone = run.outcome === 'passed' && summary?.requirementMet === false ? 'warn' : label.tone;
  const isMistyped = run.outcome === 'failed' && commandWanted(summary) !== null;
  const shortfall = summary ? shortOfProven(summary).join(' ') : '';
  const warnings = [
    knownFailure &&
      `The repro is borrowed from the known failure “${knownFailure}”. The report only resembles it: make sure that it is the same bug.`,
    verification.signer?.trust === 'untrusted' &&
      `This run was signed by a key that is not trusted here: ${verification.signer.fingerprint}.`,
  ].filter((warning) => typeof warning === 'string');
  return (
    <div role="status">
      <div className={`flex flex-wrap items-baseline gap-x-4 gap-y-1 px-4 py-3 ${WASH[tone]}`}>
        <h2 className={`text-lg font-semibold ${TEXT[tone]}`}>
          <Mark tone={tone} /> {name}
        </h2>
        {reach ? (
          <p>It was {checkedBy({ reach, kind: summary?.kind })}.</p>
        ) : (
          <p>
            {isMistyped ? 'A command could not run, which says nothing about the code.' : meaning}{' '}
            {queuePosition !== null && `It is number ${queuePosition} in the queue.`}
          </p>
        )}
        {summary?.kind && <p>{JUDGED_AS[summary.kind]}</p>}
        {(reach !== null || doubts > 0) && (
          <p className={`font-semibold first-letter:uppercase sm:ml-auto ${doubts > 0 ? 'text-warn' : ''}`}>
            {doubts > 0 && <Mark tone="warn" />} {doubtCount(doubts)}
          </p>
        )}
      </div>
      {shortfall && (
        <p className="border-y px-4 py-2">
          <span className="font-semibold">Not proven.</span> <Advice text={shortfall} />
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning} className="border-t bg-warn-soft px-4 py-2">
          <Mark tone="warn" /> {warning}
        </p>
      ))}
    </div>
  );
}
