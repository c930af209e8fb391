import type { ReactNode } from 'react';
import { candidatesIn } from '../../../orchestrator/contracts/artifacts.ts';
import type { Summary } from '../../../orchestrator/contracts/artifacts.ts';
import { NO_CAUSE } from '../../../orchestrator/contracts/cause-words.ts';
import { withCommandNamed } from '../../../orchestrator/contracts/command-wanted.ts';
import {
  otherDoubts,
  placeOfLines,
  UNRUN_TITLE,
  withoutDifferences,
} from '../../../orchestrator/contracts/difference-words.ts';
import { gateTitle } from '../../../orchestrator/contracts/gate-titles.ts';
import { pluginLine, PLUGINS_TITLE } from '../../../orchestrator/contracts/plugin-words.ts';
import type { Proof } from '../../../orchestrator/contracts/proof.ts';
import { shortId, visible } from '../../ui/format.ts';
import { Advice, OwnCommand, useInvocation } from '../../ui/invocation.tsx';
import { Bullets, Section } from '../../ui/layout.tsx';
import { sourceText } from '../../ui/names.ts';
import { Code, Prose } from '../../ui/prose.tsx';
import { Badge } from '../../ui/tone.tsx';
import { dataOf, useReplay } from '../context.ts';
import { Doubts, gateId, WitnessView } from '../findings.tsx';
import { FailedTest, TestTable } from '../independent-tests.tsx';
import { Pick } from '../selection.tsx';
import { Place, Quotes } from '../source.tsx';
import { StoredDiff } from '../stored.tsx';
import { Checklist } from './checklist.tsx';
import { AgentCheckpoints } from './checkpoints.tsx';
import { Criteria } from './criteria.tsx';
import { Differences } from './differences.tsx';
import { notCheckedIn } from './not-checked.ts';
import { Report } from './report.tsx';
import { TopFrameView } from './top-frame.tsx';

const MOST_PLACES = 4;
const MOST_TESTS = 6;
const TEST_TITLES = new Map([
  ['held-back', "Hidden tests, which the patch's author never saw"],
  ['counter-tests', "The reviewer's tests, written to break the patch"],
]);

/** On the left what was found and what to do; on the right how far that can be trusted. */
export function Conclusion({ summary, nextStep }: { summary: Summary; nextStep: ReactNode }): ReactNode {
  const { run, runName, artifacts } = useReplay();
  const { stop, unrunLines = [], failedTests: [failed] = [], refused = [] } = summary;
  const invocation = useInvocation();
  const doubts = otherDoubts(summary);
  const candidate = candidatesIn(dataOf(artifacts, 'fix'), dataOf(artifacts, 'review')).find(
    ({ patch }) => patch === (summary.patch ?? summary.candidate),
  );
  const proof = dataOf(artifacts, 'review')?.proofs.find(({ tree }) => tree === candidate?.tree);
  // The proof names every test, and the summary only those that the patch's author may know.
  const criteria = proof?.criteria ?? summary.criteria;
  const { engine = 'embedded', uncommitted = [] } = dataOf(artifacts, 'intake') ?? {};
  const notChecked = notCheckedIn(summary, proof, { engine, uncommitted: run.submitted ? [] : uncommitted });
  const differences = <Differences summary={{ ...summary, notChecked }} />;

  return (
    <div className="grid lg:grid-cols-[7fr_5fr]">
      <div className="space-y-5 p-4">
        <Report />
        {criteria && <Criteria criteria={criteria} isJudged={proof !== undefined} />}
        <Cause summary={summary} />
        {stop && (
          <Section title={proof ? 'Why it was not accepted' : 'Why it stopped'}>
            <p className="text-base">
              <Prose text={withCommandNamed(withoutDifferences(stop.cause, summary))} />
            </p>
          </Section>
        )}
        {failed && (
          <Section title="The test that stops it">
            <FailedTest test={failed} />
          </Section>
        )}
        {/* Differences may be why a patch was not accepted. */}
        {stop && differences}
        {candidate && <Patch name={candidate.patch} text={candidate.summary} accepted={summary.patch !== null} />}
        {!stop && differences}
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
        <Refusal proof={proof} />
        {stop ? (
          <Section title="Next">
            {nextStep || (
              <p>
                <Advice text={stop.next} />
              </p>
            )}
          </Section>
        ) : (
          invocation &&
          run.source !== 'backtest' && (
            <Section title="Next">
              <p>On the machine that holds the run, this puts the patch on a new branch and pushes nothing.</p>
              <OwnCommand args={`apply ${runName}`} />
            </Section>
          )
        )}
      </div>
      <div className="space-y-5 border-t p-4 lg:border-t-0 lg:border-l">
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
        <Section title="Not checked">
          <Bullets items={notChecked} />
        </Section>
        {summary.plugins && (
          <Section title={PLUGINS_TITLE}>
            <Bullets items={summary.plugins.map(pluginLine)} />
          </Section>
        )}
        {proof ? (
          <>
            <Checklist proof={proof} />
            <IndependentTests proof={proof} />
          </>
        ) : (
          <Places />
        )}
        <AgentCheckpoints summary={summary} />
      </div>
    </div>
  );
}

function Cause({ summary: { cause, culprit, patch } }: { summary: Summary }): ReactNode {
  if (!cause && !culprit) return null;
  const [, file, line, claim = cause ?? NO_CAUSE] = /^(.+?):(\d+): (.*)$/s.exec(cause ?? '') ?? [];
  return (
    <Section title={patch || !cause ? 'Cause' : 'Likely cause'}>
      <p className={cause ? 'text-base' : 'text-muted'}>
        <Prose text={claim} />
      </p>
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

/** The first few of each kind. The gate lists them all. */
function IndependentTests({ proof }: { proof: Proof }): ReactNode {
  return proof.gates.map(({ gate, tests = [] }) => {
    const all = tests.length > MOST_TESTS && (
      <Pick change={{ tab: 'review', gate: gateId(proof, gate), at: undefined }}>All {tests.length}</Pick>
    );
    return (
      tests.length > 0 && (
        <Section key={gate} title={TEST_TITLES.get(gate) ?? gateTitle(gate)} aside={all}>
          <TestTable tests={tests} most={MOST_TESTS} />
        </Section>
      )
    );
  });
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
  const { leads = [], topFrame, recentChanges = [] } = dataOf(artifacts, 'repro')?.packet ?? {};
  const places = suspects ?? leads;
  if (places.length === 0 || run.submitted) return null;
  return (
    <>
      {topFrame && <TopFrameView frame={topFrame} commits={recentChanges} />}
      <Section title={suspects ? 'Most suspect lines' : topFrame ? 'Leads' : "Leads, from the report's words alone"}>
        <Quotes quotes={places.slice(0, MOST_PLACES)} />
      </Section>
    </>
  );
}
