import type { ReactNode } from 'react';
import { withoutDifferences } from '../../../orchestrator/contracts/difference-words.ts';
import { gateTitle } from '../../../orchestrator/contracts/gate-titles.ts';
import type { Proof } from '../../../orchestrator/contracts/proof.ts';
import { Section } from '../../ui/layout.tsx';
import { GATE_STATUSES } from '../../ui/names.ts';
import { Prose } from '../../ui/prose.tsx';
import { Mark, TEXT } from '../../ui/tone.tsx';
import { useReplay } from '../context.ts';
import { gateId } from '../findings.tsx';
import { Pick } from '../selection.tsx';

/** A line for each gate, which leads to its evidence. */
export function Checklist({ proof }: { proof: Proof }): ReactNode {
  const { summary } = useReplay().run;
  const where = proof.sandbox === 'none' ? 'Ran with no sandbox' : `Ran in a ${proof.sandbox} sandbox`;
  return (
    <Section title="What was checked" aside={where}>
      <ul className="-mx-2">
        {proof.gates.map(({ gate, status, reason: whole }) => {
          const reason = summary ? withoutDifferences(whole, summary) : whole;
          const { name, tone } = GATE_STATUSES[status];
          return (
            <li key={gate}>
              <Pick
                change={{ tab: 'review', gate: gateId(proof, gate), at: undefined }}
                title={reason}
                className="grid items-baseline gap-x-3 rounded px-2 py-1 hover:bg-sunken sm:grid-cols-[11.75rem_1fr]"
              >
                <span className="font-medium">
                  <Mark tone={tone} label={name} /> {gateTitle(gate)}
                </span>
                <span className={`line-clamp-2 text-xs max-sm:pl-5 ${status === 'passed' ? 'text-muted' : TEXT[tone]}`}>
                  <Prose text={status === 'passed' ? reason : `${name}. ${reason}`} />
                </span>
              </Pick>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
