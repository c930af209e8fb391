import type { ReactNode } from 'react';
import type { Stop } from '../../orchestrator/contracts/common.ts';
import { Advice } from './invocation.tsx';
import { Prose } from './prose.tsx';
import { WASH } from './tone.tsx';
import type { Tone } from './tone.tsx';

interface Titled {
  title: ReactNode;
  aside?: ReactNode;
  children: ReactNode;
}

export function Page({ title, aside, children }: Titled): ReactNode {
  return (
    <main className="mx-auto max-w-7xl space-y-4 px-3 py-5 sm:px-6">
      <header className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
        {aside}
      </header>
      {children}
    </main>
  );
}

export function Panel({ title, aside, children }: Titled): ReactNode {
  return (
    <section className="card">
      <header className="flex flex-wrap items-baseline justify-between gap-x-4 border-b px-3 py-2.5">
        <h2 className="font-semibold">{title}</h2>
        <div className="text-xs text-muted">{aside}</div>
      </header>
      {children}
    </section>
  );
}

export function Section({ title, aside, children }: Titled): ReactNode {
  return (
    <section className="space-y-1.5">
      <header className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h3 className="label">{title}</h3>
        <div className="text-xs text-muted">{aside}</div>
      </header>
      {children}
    </section>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="mx-auto max-w-md space-y-1.5 px-4 py-10 text-center text-muted">
      <p className="font-semibold text-ink">{title}</p>
      {children}
    </div>
  );
}

/** What went wrong or stopped, and what to do about it. */
export function Notice({ tone, stop }: { tone: Tone; stop: Stop }): ReactNode {
  return (
    <p role={tone === 'bad' ? 'alert' : undefined} className={`rounded-md px-3 py-2 ${WASH[tone]}`}>
      <strong className="font-semibold">
        <Prose text={stop.cause} />
      </strong>{' '}
      <Advice text={stop.next} />
    </p>
  );
}

/** Named values. Those that are empty are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="grid grid-cols-[max-content_1fr] gap-x-4 gap-y-1">
      {Object.entries(facts)
        .filter(([, value]) => Boolean(value))
        .map(([name, value]) => (
          <div key={name} className="contents">
            <dt className="text-muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Bullets({ items }: { items: string[] }): ReactNode {
  return (
    <ul className="list-disc space-y-0.5 pl-4 marker:text-edge">
      {items.map((item, index) => (
        <li key={index}>
          <Prose text={item} />
        </li>
      ))}
    </ul>
  );
}

/** A share from 0 to 1. Its number always stands beside it. */
export function Meter({ share }: { share: number }): ReactNode {
  return (
    <span aria-hidden className="block h-1.5 grow rounded-full bg-sunken">
      <span className="block h-full rounded-full bg-accent" style={{ width: `${Math.min(1, share || 0) * 100}%` }} />
    </span>
  );
}

/** Lets a wide table scroll on a narrow screen, by keyboard too. */
export function Scrolling({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className="overflow-x-auto">
      {children}
    </div>
  );
}
