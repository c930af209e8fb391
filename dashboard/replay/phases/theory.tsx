import type { ReactNode } from 'react';
import type { Domain, Theory } from '../../../orchestrator/contracts/theory.ts';
import { ENGINE_NAMES } from '../../ui/names.ts';
import { Prose } from '../../ui/prose.tsx';
import { Badge } from '../../ui/tone.tsx';
import { dataOf, useReplay } from '../context.ts';
import { Doubts } from '../findings.tsx';
import { ReceiptLinks } from '../receipt.tsx';
import { Quotes } from '../source.tsx';
import { RecordLinks } from '../telemetry/evidence.tsx';

export const domainName = (domain: Domain): string =>
  domain.charAt(0).toUpperCase() + domain.slice(1).replace('-', ' ');

/** A theory, with its fate once the challenger has tried it. */
export function TheoryView({ theory }: { theory: Theory }): ReactNode {
  const { survivors = [], rejected = [] } = dataOf(useReplay().artifacts, 'challenger') ?? {};
  const survived = survivors.find((other) => other.theory.id === theory.id);
  const fell = rejected.find((other) => other.theory.id === theory.id);
  return (
    <div className="space-y-2 [div+&]:border-t [div+&]:pt-3">
      <p>
        <Prose text={theory.claim} />
      </p>
      <p className="text-xs text-muted">
        {survived && <Badge tone="good">Survived its experiment</Badge>} From {ENGINE_NAMES[theory.engine]}
      </p>
      {survived?.objection && <Doubts doubts={[survived.objection]} />}
      {fell && (
        <p>
          <Badge tone="bad">Rejected</Badge> <Prose text={fell.reason} />
        </p>
      )}
      <Quotes quotes={theory.citations} />
      <RecordLinks citations={theory.telemetry ?? []} />
      <p className="text-xs/5">
        <span className="label">Experiment</span> <Prose text={theory.falsification} />
      </p>
      <ReceiptLinks ids={(survived ?? fell)?.receipts ?? []} />
    </div>
  );
}
