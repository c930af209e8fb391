import type { ReactNode } from 'react';
import { shortened } from '../../../orchestrator/text/display.ts';
import { visible } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { TextBlock } from '../../ui/lines.tsx';
import { useReplay } from '../context.ts';

const [MOST_LINES, MOST_CHARACTERS] = [8, 700];

/** What the run is about, in the words of whoever reported it. */
export function Report(): ReactNode {
  const { report, logs, submitted, summary } = useReplay().run;
  const whole = report.trim();
  const start = shortened(whole.split('\n', MOST_LINES).join('\n'), MOST_CHARACTERS);
  const title = (summary?.kind ?? 'fix') === 'fix' ? 'Report' : 'Description';
  const folded = { [`The whole ${title.toLowerCase()}`]: start === whole ? '' : whole, 'Its logs': logs };
  return (
    <Section title={title}>
      {whole ? (
        <blockquote className="border-l-2 border-edge pl-3 whitespace-pre-wrap">{visible(start)}</blockquote>
      ) : (
        <p className="text-muted">None was given{submitted ? ' with the patch' : ''}.</p>
      )}
      {Object.entries(folded).map(
        ([label, text]) =>
          text && (
            <details key={label} className="open:space-y-1.5">
              <summary className="text-xs font-medium">{label}</summary>
              <TextBlock label={label} text={text} />
            </details>
          ),
      )}
    </Section>
  );
}
