import type { ReactNode } from 'react';
import type { PhaseData } from '../../../orchestrator/contracts/artifacts.ts';
import type { Suspect } from '../../../orchestrator/contracts/evidence.ts';
import { plural } from '../../../orchestrator/text/display.ts';
import { visible } from '../../ui/format.ts';
import { Bullets, Meter, Section } from '../../ui/layout.tsx';
import { Prose } from '../../ui/prose.tsx';
import { Pick, useSelection } from '../selection.tsx';
import { Source } from '../source.tsx';
import { BisectStrip } from './bisect.tsx';
import { domainName, TheoryView } from './theory.tsx';

export function Diagnosis({ data }: { data: PhaseData['diagnosis'] }): ReactNode {
  const { suspects, bisect, workers, search, notMeasured } = data;
  return (
    <>
      {suspects.length > 0 && (
        <Section title="Suspect lines" aside={`${plural(search.trials, 'trial edit')} ran`}>
          <Suspects suspects={suspects} />
        </Section>
      )}
      <Section title="History">
        <BisectStrip bisect={bisect} />
      </Section>
      <Section title="Theories, one worker for each kind of bug">
        <div className="grid gap-3 empty:hidden md:grid-cols-[repeat(auto-fit,minmax(24rem,1fr))]">
          {workers.filter(({ theories }) => theories.length > 0).map(card)}
        </div>
        <div className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-3 pt-1.5">
          {workers.filter(({ theories }) => theories.length === 0).map(card)}
        </div>
      </Section>
      {notMeasured.length > 0 && (
        <Section title="Not measured">
          <Bullets items={notMeasured} />
        </Section>
      )}
    </>
  );
}

const card = ({ domain, theories, note }: PhaseData['diagnosis']['workers'][number]): ReactNode => (
  <article key={domain} className={`space-y-2 rounded-md border p-3 ${theories.length > 0 ? '' : 'bg-page'}`}>
    <h4 className="font-semibold">{domainName(domain)}</h4>
    {theories.map((theory) => (
      <TheoryView key={theory.id} theory={theory} />
    ))}
    <p className="text-xs text-muted">
      <Prose text={note} />
    </p>
  </article>
);

function Suspects({ suspects }: { suspects: Suspect[] }): ReactNode {
  const [{ code }] = useSelection();
  const placeOf = ({ file, line }: Suspect) => `${file}:${line}`;
  const [top] = suspects;
  const picked = suspects.find((suspect) => placeOf(suspect) === code) ?? top;
  if (!top || !picked) return null;
  return (
    <div className="grid items-start gap-3 md:grid-cols-[17rem_1fr]">
      <ol className="max-h-48 overflow-auto rounded-md border p-1 md:max-h-104">
        {suspects.map((suspect) => (
          <li key={placeOf(suspect)}>
            <Pick
              change={{ code: placeOf(suspect) }}
              aria-current={suspect === picked ? 'true' : undefined}
              className="block rounded px-2 py-1 text-xs hover:bg-page aria-[current]:bg-accent-soft"
            >
              <code className="block truncate">{visible(placeOf(suspect))}</code>
              <span className="flex items-center gap-2 text-muted tabular-nums">
                <Meter share={suspect.score / top.score} /> {suspect.score.toFixed(2)}
              </span>
            </Pick>
          </li>
        ))}
      </ol>
      <div className="space-y-2">
        <Source key={picked.file} file={picked.file} line={picked.line} />
        <div className="text-xs/5">
          <p className="label">Why line {picked.line}</p>
          <Bullets items={picked.reasons} />
        </div>
      </div>
    </div>
  );
}
