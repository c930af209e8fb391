import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { PhaseData } from '../../../orchestrator/contracts/artifacts.ts';
import { gateTitle } from '../../../orchestrator/contracts/gate-titles.ts';
import type { GateResult, Proof } from '../../../orchestrator/contracts/proof.ts';
import { plural } from '../../../orchestrator/text/display.ts';
import { duration, shortId, visible } from '../../ui/format.ts';
import { GATE_STATUSES } from '../../ui/names.ts';
import { Prose } from '../../ui/prose.tsx';
import { Mark, TEXT } from '../../ui/tone.tsx';
import { exitText } from '../describe.ts';
import { Doubts, gateId, ProofResult, WitnessView } from '../findings.tsx';
import { TestTable } from '../independent-tests.tsx';
import { Output, useReceipt, useTelling } from '../receipt.tsx';
import { Pick, useSelection } from '../selection.tsx';
import { Loading } from '../stored.tsx';

export function Review({ data: { proofs, winner } }: { data: PhaseData['review'] }): ReactNode {
  return proofs
    .toSorted((a, b) => Number(b.tree === winner) - Number(a.tree === winner))
    .map((proof) => <ProofView key={proof.tree} proof={proof} />);
}

function ProofView({ proof }: { proof: Proof }): ReactNode {
  const receiptsOf = (name: string) => proof.gates.find(({ gate }) => gate === name)?.receipts ?? [];
  const red = useTelling(receiptsOf('red'));
  const green = useTelling(
    receiptsOf('green').filter((id) => !id.startsWith('red.') && !receiptsOf('red').includes(id)),
  );
  return (
    <article className="space-y-3">
      <header className="flex flex-wrap items-baseline gap-x-3 gap-y-1">
        <h3 className="font-semibold">
          The {proof.strategy} patch{proof.revision && `, revision ${proof.revision}`}
        </h3>
        <code className="text-xs text-muted">tree {shortId(proof.tree)}</code>
        <ProofResult proof={proof} />
      </header>
      {/* Its height is fixed, so that output arriving late does not push a linked gate out of view. */}
      <div className="grid gap-3 empty:hidden md:h-80 md:auto-cols-fr md:grid-flow-col md:grid-rows-1">
        {red && <Output id={red} title="Without the patch" />}
        {green && <Output id={green} title="With the patch" />}
      </div>
      <ul className="divide-y rounded-md border">
        {proof.gates.map((result) => (
          <Gate key={result.gate} proof={proof} result={result} />
        ))}
      </ul>
    </article>
  );
}

/** Once picked, a gate also lists its commands. */
function Gate({ proof, result }: { proof: Proof; result: GateResult }): ReactNode {
  const id = gateId(proof, result.gate);
  const { gate, status, reason, witness, doubts, notChecked, receipts, tests = [] } = result;
  const { name, tone } = GATE_STATUSES[status];
  const ids = [...new Set(receipts)];
  const isPicked = useSelection()[0].gate === id;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isPicked) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isPicked]);
  const toggle = { tab: 'review', gate: isPicked ? undefined : id };
  return (
    <li
      ref={row}
      className={`grid scroll-mt-8 scroll-mb-64 gap-x-4 gap-y-1 px-3 py-2.5 md:grid-cols-[12rem_1fr] ${isPicked ? 'bg-accent-soft/50' : ''}`}
    >
      <h4>
        <Pick change={toggle} className="font-medium hover:underline">
          {gateTitle(gate)}
        </Pick>
        <span className={`block text-xs ${TEXT[tone]}`}>
          <Mark tone={tone} /> {name}
        </span>
      </h4>
      <div className="space-y-2">
        <p>
          <Prose text={reason} />
        </p>
        {notChecked.map((text) => (
          <p key={text}>
            <strong className="font-semibold text-warn">Not checked:</strong> <Prose text={text} />
          </p>
        ))}
        {doubts.length > 0 && <Doubts doubts={doubts} />}
        {tests.length > 0 && (
          <details>
            <summary className="text-xs font-medium">Show {plural(tests.length, 'test')}</summary>
            <TestTable tests={tests} />
          </details>
        )}
        {witness && <WitnessView witness={witness} addsTests={tests.length > 0} />}
        {receipts.length > 0 && (
          <Pick change={toggle} aria-expanded={isPicked} className="link inline-block text-xs">
            {isPicked ? 'Hide' : 'Show'} {plural(ids.length, 'command')}
          </Pick>
        )}
        {isPicked && ids.map((receipt) => <Ran key={receipt} id={receipt} proof={proof} />)}
      </div>
    </li>
  );
}

/** A gate runs a command on both sides, and expects it to fail on one, so each line says which side it was. */
function Ran({ id, proof }: { id: string; proof: Proof }): ReactNode {
  const sides = { [proof.redTree]: 'Without the patch', [proof.greenTree]: 'With the patch' };
  return (
    <Loading loaded={useReceipt(id)}>
      {({ tree, command, exitCode, milliseconds, rewritten, reused }) => (
        <Pick
          change={{ receipt: id }}
          className="mb-1 flex flex-wrap gap-x-3 rounded border bg-surface px-2 py-1 text-xs hover:bg-sunken"
        >
          <span className="w-28">{sides[tree] ?? `Tree ${shortId(tree)}`}</span>
          <code className="grow basis-48 truncate">{visible(command)}</code>
          <span className="text-muted">
            {rewritten.length > 0 && `${plural(rewritten.length, 'file')} rewritten · `}
            {reused ? 'reused from an earlier run' : duration(milliseconds)}
          </span>
          <span className={TEXT[exitCode === 0 ? 'good' : 'bad']}>{exitText(exitCode)}</span>
        </Pick>
      )}
    </Loading>
  );
}
