import type { ReactNode } from 'react';
import { usageOf } from '../../orchestrator/contracts/artifacts.ts';
import { millisecondsOf, phaseCostsOf } from '../../orchestrator/contracts/run-time.ts';
import { plural } from '../../orchestrator/text/display.ts';
import { count, duration } from '../ui/format.ts';
import { Meter, Scrolling, Section } from '../ui/layout.tsx';
import { Prose } from '../ui/prose.tsx';
import { dataOf, usePhaseNames, useReplay } from './context.ts';
import { Pick } from './selection.tsx';

export function Cost(): ReactNode {
  const { events } = useReplay();
  const names = usePhaseNames();
  const total = millisecondsOf(events);
  return (
    <>
      <Section title={`Time: ${duration(total)}`}>
        <ul className="max-w-2xl space-y-1 tabular-nums">
          {[...phaseCostsOf(events)].map(([phase, { milliseconds, commands }]) => (
            <li key={phase} className="flex items-center gap-3">
              <span className="w-22">{names[phase]}</span>
              <Meter share={milliseconds / total} />
              <span className="w-20 text-right">{duration(milliseconds)}</span>
              <span className="w-22 text-right text-xs text-muted">{plural(commands, 'command')}</span>
            </li>
          ))}
        </ul>
      </Section>
      <Tokens />
    </>
  );
}

/** From the events, so that it is right at any moment. The summary adds each worker's model and transcript. */
function Tokens(): ReactNode {
  const { events, artifacts } = useReplay();
  const spent = events.filter((event) => event.type === 'worker.spent');
  const recorded = usageOf(dataOf(artifacts, 'postmortem')?.summary);
  const soFar = new Map(
    spent.map(({ worker, tokens }) => [worker, { worker, tokens, model: null, stop: null, transcript: null }]),
  );
  const workers = recorded?.workers ?? [...soFar.values()];
  return (
    <Section title={`Tokens: ${count((recorded?.tokens ?? spent.at(-1)?.runTokens)?.total ?? 0)}`}>
      {workers.length === 0 ? (
        <p className="text-muted">No model was used.</p>
      ) : (
        <Scrolling label="Tokens of each worker">
          <table className="rows tabular-nums">
            <thead>
              <tr>
                {['Worker', 'Model', 'Input', 'Cached', 'Output'].map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {workers.map(({ worker, model, tokens, stop, transcript }) => (
                <tr key={transcript ?? worker}>
                  <td>
                    {transcript ? <Pick change={{ transcript }}>{worker}</Pick> : worker}
                    <p className="text-xs text-warn">{stop && <Prose text={stop.cause} />}</p>
                  </td>
                  <td>{model}</td>
                  <td>{count(tokens.input)}</td>
                  <td>{count(tokens.cached)}</td>
                  <td>{count(tokens.output)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scrolling>
      )}
    </Section>
  );
}
