import type { ReactNode } from 'react';
import type { Doubt, Proof, Witness } from '../../orchestrator/contracts/proof.ts';
import { Command } from '../ui/command.tsx';
import { Diff } from '../ui/diff.tsx';
import { shortId } from '../ui/format.ts';
import { Prose } from '../ui/prose.tsx';
import { Result } from '../ui/result.tsx';
import { dataOf, useReplay } from './context.ts';
import { Output } from './receipt.tsx';
import { Pick } from './selection.tsx';

/** Names a gate in a URL. A run may review several patches. */
export const gateId = ({ tree }: Proof, gate: string): string => `${gate}.${shortId(tree)}`;

interface WitnessProps {
  witness: Witness;
  brief?: boolean;
  /** Its diff adds whole files of tests, of which the reader has the one that matters. */
  addsTests?: boolean;
}

/** How to see a finding again, and what that showed. */
export function WitnessView({ witness, brief = false, addsTests = false }: WitnessProps): ReactNode {
  const diff = witness.diff && <Diff label="The witness's change" text={witness.diff} />;
  return (
    <div className="space-y-1.5">
      <p className="text-xs text-muted">
        To see it, apply the patch{addsTests ? ', add the tests' : diff && ', make this change'} and run the command in
        the project.
      </p>
      {addsTests && diff ? (
        <details className="open:space-y-1.5">
          <summary className="text-xs font-medium">Show the files to add</summary>
          {diff}
        </details>
      ) : (
        diff
      )}
      {brief ? (
        <>
          <Command text={witness.command} />
          <Pick change={{ receipt: witness.receipt }} className="link inline-block text-xs">
            What it printed
          </Pick>
        </>
      ) : (
        <Output id={witness.receipt} title="Witness" />
      )}
    </div>
  );
}

export function Doubts({ doubts }: { doubts: Omit<Doubt, 'gate'>[] }): ReactNode {
  return (
    <ul className="space-y-1.5">
      {doubts.map(({ text, witness }, index) => (
        <li key={index} className="rounded-md bg-warn-soft px-3 py-2">
          <Prose text={text} />
          {witness && (
            <details className="mt-1 open:space-y-1.5">
              <summary className="text-xs font-medium">Show the witness</summary>
              <WitnessView witness={witness} brief />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

export function ProofResult({ proof: { verdict, reach, gates } }: { proof: Proof }): ReactNode {
  const knownFailure = dataOf(useReplay().artifacts, 'repro')?.repro?.knownFailure ?? null;
  const doubts = gates.flatMap((gate) => gate.doubts).length;
  return <Result label={verdict} reach={reach} doubts={doubts} knownFailure={knownFailure} />;
}
