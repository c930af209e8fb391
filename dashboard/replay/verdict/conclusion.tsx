import type { ReactNode } from 'react';
import { candidatesIn } from '../../../orchestrator/contracts/artifacts.ts';
import type { Summary } from '../../../orchestrator/contracts/artifacts.ts';
import {
  otherDoubts,
  placeOfLines,
  UNRUN_TITLE,
  withoutDifferences,
} from '../../../orchestrator/contracts/difference-words.ts';
import type { Proof } from '../../../orchestrator/contracts/proof.ts';
import { Command } from '../../ui/command.tsx';
import { shortId, visible } from '../../ui/format.ts';
import { Bullets, Section } from '../../ui/layout.tsx';
import { sourceText } from '../../ui/names.ts';
import { Code, Prose } from '../../ui/prose.tsx';
import { Badge } from '../../ui/tone.tsx';
import { dataOf, useReplay } from '../context.ts';
import { Doubts, WitnessView } from '../findings.tsx';
import { FailedTest } from '../independent-tests.tsx';
import { Pick } from '../selection.tsx';
import { Place, Quotes } from '../source.tsx';
import { StoredDiff } from '../stored.tsx';
import { Checklist } from './checklist.tsx';
import { Differences } from './differences.tsx';

const MOST_PLACES = 4;

/** On the left what was found and what to do; on the right how far that can be trusted. */
export function Conclusion({ summary, nextStep }: { summary: Summary; nextStep: ReactNode }): ReactNode {
  const { run, artifacts } = useReplay();
  const { stop, notChecked, unrunLines = [], failedTests: [failed] = [], refused = [] } = summary;
  const doubts = otherDoubts(summary);
  const candidate = candidatesIn(dataOf(artifacts, 'fix'), dataOf(artifacts, 'review')).find(
    ({ patch }) => patch === (summary.patch ?? summary.candidate),
  );
  const proof = dataOf(artifacts, 'review')?.proofs.find(({ tree }) => tree === candidate?.tree);
  const uncommitted = run.submitted ? [] : (dataOf(artifacts, 'intake')?.uncommitted ?? []);
  const unchecked = [
    ...notChecked,
    ...(uncommitted.length > 0 ? [`Uncommitted changes to ${uncommitted.join(', ')}: the run left them out.`] : []),
  ];

  return (
    <div className="grid lg:grid-cols-[7fr_5fr]">
      <div className="space-y-4 p-4">
        {stop && (
          <Section title={proof ? 'Why it was not accepted' : 'Why it stopped'}>
            <p className="text-base">
              <Prose text={withoutDifferences(stop.cause, summary)} />
            </p>
          </Section>
        )}
        {failed && (
          <Section title="The test that stops it">
            <FailedTest test={failed} />
          </Section>
        )}
        <Differences summary={summary} />
        <Cause summary={summary} />
        {candidate && <Patch name={candidate.patch} text={candidate.summary} accepted={summary.patch !== null} />}
        {refused.length > 0 && (
          <Section title="Other patches, not accepted">
            {refused.map(({ patch, reason }) => (
              <p key={patch} className="text-xs">
                <Pick change={{ file: patch }}>{patch}</Pick>: <Prose text={reason} />
              </p>
            ))}
          </Section>
        )}
        <ReproLine />
        <Section title="Next">
          <p>{stop ? <Prose text={stop.next} /> : 'This puts the patch on a new branch, and pushes nothing.'}</p>
          {summary.patch && <Command text={`replayx apply ${run.runId}`} />}
          {nextStep}
        </Section>
        <Refusal proof={proof} />
      </div>
      <div className="space-y-4 border-t p-4 empty:hidden lg:border-t-0 lg:border-l">
        {doubts.length > 0 && (
          <Section title="Doubts">
            <Doubts doubts={doubts} />
          </Section>
        )}
        {unrunLines.length > 0 && (
          <Section title={UNRUN_TITLE}>
            <p className="font-mono text-xs/5">{visible(unrunLines.map(placeOfLines).join(', '))}</p>
          </Section>
        )}
        {unchecked.length > 0 && (
          <Section title="Not checked">
            <Bullets items={unchecked} />
          </Section>
        )}

        {proof ? <Checklist proof={proof} /> : <Places />}
      </div>
    </div>
  );
}

function Cause({ summary: { cause, culprit, patch } }: { summary: Summary }): ReactNode {
  if (!cause && !culprit) return null;
  const [, file, line, claim = cause] = /^(.+?):(\d+): (.*)$/s.exec(cause ?? '') ?? [];
  return (
    <Section title={patch ? 'Cause' : 'Likely cause'}>
      {claim && (
        <p className={patch ? 'text-base' : ''}>
          <Prose text={claim} />
        </p>
      )}
      <p className="flex flex-wrap items-baseline gap-x-3 text-xs text-muted">
        {file && <Place file={file} line={Number(line)} />}
        {culprit && (
          <span>
            Since <code>{shortId(culprit.id)}</code> “{visible(culprit.subject)}”, {culprit.date.slice(0, 10)}
          </span>
        )}
      </p>
    </Section>
  );
}

function Patch({ name, text, accepted }: { name: string; text: string; accepted: boolean }): ReactNode {
  const { submitted } = useReplay().run;
  return (
    <Section
      title={accepted ? 'Patch' : submitted ? 'Submitted patch' : 'Candidate'}
      aside={<Pick change={{ file: name }}>Raw patch</Pick>}
    >
      <div className={`space-y-1.5 ${accepted ? '' : 'rounded-lg border-2 border-dashed border-warn/60 p-2'}`}>
        {!accepted && <Badge tone="warn">Not accepted: do not ship this as it is</Badge>}
        {!submitted && (
          <p>
            <Prose text={text} />
          </p>
        )}
        <StoredDiff name={name} tall />
      </div>
    </Section>
  );
}

/** The command that the verdict is about, and whose it is. */
function ReproLine(): ReactNode {
  const { repro, kind } = dataOf(useReplay().artifacts, 'repro') ?? {};
  if (!repro) return null;
  return (
    <Section title={kind === 'feature' ? 'Its tests' : 'Repro'}>
      <p className="line-clamp-3">
        <Code>{visible(repro.command)}</Code>
      </p>
      <p className="text-xs text-muted">
        {sourceText(repro.source, kind)}{' '}
        {repro.tests
          .slice(0, MOST_PLACES)
          .map((name) => `“${name}”`)
          .join(', ')}
      </p>
    </Section>
  );
}

function Refusal({ proof }: { proof: Proof | undefined }): ReactNode {
  const { witness, tests, savedTests } = proof?.gates.find((gate) => gate.status === 'refused' && gate.witness) ?? {};
  return (
    witness && (
      <Section title="Witness">
        <WitnessView witness={witness} addsTests={(tests ?? savedTests) !== undefined} brief />
      </Section>
    )
  );
}

/** Where to look, when there is no proof to show. */
function Places(): ReactNode {
  const { artifacts, run } = useReplay();
  const suspects = dataOf(artifacts, 'diagnosis')?.suspects;
  const places = suspects ?? dataOf(artifacts, 'repro')?.packet.leads ?? [];
  if (places.length === 0 || run.submitted) return null;
  return (
    <Section title={suspects ? 'Most suspect lines' : "Leads, from the report's words alone"}>
      <Quotes quotes={places.slice(0, MOST_PLACES)} />
    </Section>
  );
}
