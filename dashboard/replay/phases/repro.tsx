import type { ReactNode } from 'react';
import type { PhaseData } from '../../../orchestrator/contracts/artifacts.ts';
import type { WrittenTests } from '../../../orchestrator/contracts/independent-tests.ts';
import { plural } from '../../../orchestrator/text/display.ts';
import { shortId, visible } from '../../ui/format.ts';
import { Bullets, Notice, Section } from '../../ui/layout.tsx';
import { sourceText } from '../../ui/names.ts';
import { Output, ReceiptLinks, useTelling } from '../receipt.tsx';
import { Pick } from '../selection.tsx';
import { Place, Quotes } from '../source.tsx';

export function Repro({ data }: { data: PhaseData['repro'] }): ReactNode {
  const { repro, failure, runs, failures, receipts, baselines, packet, regressionTest, heldBack, kind, stop } = data;
  const isFix = (kind ?? 'fix') === 'fix';
  const shown = useTelling(receipts);
  const [baseline] = baselines;
  return (
    <>
      {stop && <Notice tone="warn" stop={stop} />}
      {repro && (
        <p>
          {sourceText(repro.source, kind)} It failed {failures} of {plural(runs, 'run')} on the base.{' '}
          {regressionTest && <Pick change={{ file: regressionTest.stored }}>{regressionTest.file}</Pick>}
        </p>
      )}
      <div className="grid gap-3 md:auto-cols-fr md:grid-flow-col">
        {shown && <Output id={shown} title={isFix ? 'The repro' : 'Its tests'} />}
        {baseline && (
          <Output id={baseline.receipt} title={baseline.role === 'suite' ? 'The suite' : 'What should keep working'} />
        )}
      </div>
      {receipts.length + baselines.length > 0 && (
        <Section title="Every command">
          <ReceiptLinks ids={[...receipts, ...baselines.map(({ receipt }) => receipt)]} />
        </Section>
      )}
      {repro && repro.tests.length > 0 && (
        <Section title={isFix ? 'Tests that decide the repro' : 'Tests that show the feature'}>
          <Bullets items={repro.tests} />
        </Section>
      )}
      {heldBack && <HeldBack tests={heldBack} />}
      {failure && failure.frames.length > 0 && (
        <Section title="Where it failed">
          {failure.frames.map((frame, index) => (
            <p key={index}>
              <Place {...frame} /> <span className="text-xs text-muted">{frame.function}</span>
            </p>
          ))}
        </Section>
      )}
      <div className="grid gap-5 md:grid-cols-2">
        {isFix && packet.leads.length > 0 && (
          <Section title="Leads from the report">
            <Quotes quotes={packet.leads.slice(0, 8)} />
          </Section>
        )}
        {isFix && packet.recentChanges.length > 0 && (
          <Section title="Recent changes there">
            {packet.recentChanges.map(({ id, subject, date, files }) => (
              <p key={id}>
                {visible(subject)}
                <span className="block text-xs text-muted">
                  <code>{shortId(id)}</code> · {date.slice(0, 10)} · {files.join(', ')}
                </span>
              </p>
            ))}
          </Section>
        )}
      </div>
    </>
  );
}

function HeldBack({ tests: { kept, dropped } }: { tests: WrittenTests }): ReactNode {
  if (kept.length + dropped.length === 0) return null;
  return (
    <Section title="Hidden tests, which the fix workers never see">
      {kept.map(({ file, kind, stored }) => (
        <p key={file}>
          <Pick change={{ file: stored }}>{file}</Pick>{' '}
          {kind === 'sibling'
            ? 'is another case of the bug, and fails on the base.'
            : 'passes on the base, and must keep passing.'}
        </p>
      ))}
      <Bullets items={dropped.map(({ file, reason }) => `\`${file}\` was dropped. ${reason}`)} />
    </Section>
  );
}
