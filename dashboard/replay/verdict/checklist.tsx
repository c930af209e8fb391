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

/** A line for each gate that ran, which leads to its evidence. */
export function Checklist({ proof }: { proof: Proof }): ReactNode {
  const { summary } = useReplay().run;
  const where = proof.sandbox === 'none' ? 'Ran with no sandbox' : `Ran in a ${proof.sandbox} sandbox`;
  return (
    <Section title="What was checked" aside={where}>
      <p className="text-xs text-muted">
        The base is the code without the patch.
        {(proof.kind ?? 'fix') === 'fix' && ' The repro is the command that shows the bug.'}
      </p>
      <ul className="-mx-2">
        {proof.gates
          .filter(({ status }) => status !== 'not-checked')
          .map(({ gate, status, reason: whole }) => {
            const reason = summary ? withoutDifferences(whole, summary) : whole;
            const { name, tone } = GATE_STATUSES[status];
            return (
              <li key={gate}>
                <Pick
                  change={{ tab: 'review', gate: gateId(proof, gate), at: undefined }}
                  title={reason}
                  className="grid items-baseline gap-x-3 rounded px-2 py-1 hover:bg-sunken sm:grid-cols-[11.75rem_1fr]"
                >
                  <span className="pl-[1.35em] -indent-[1.35em] font-medium">
                    <Mark tone={tone} label={name} /> {gateTitle(gate)}
                  </span>
                  <span
                    className={`line-clamp-4 text-xs max-sm:pl-5 ${status === 'passed' ? 'text-muted' : TEXT[tone]}`}
                  >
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
