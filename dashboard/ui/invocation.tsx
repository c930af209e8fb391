'use client';
import { createContext, use } from 'react';
import type { ReactNode } from 'react';
import { codeSpan } from '../../orchestrator/text/code-span.ts';
import { Command } from './command.tsx';
import { Prose } from './prose.tsx';

const InvocationContext = createContext<string | null>(null);

/** Says what to type for `replayx` on the machine that holds the runs. Null for a guest, who has no shell there. */
export function Invocation({ value, children }: { value: string | null; children: ReactNode }): ReactNode {
  return <InvocationContext value={value}>{children}</InvocationContext>;
}

export const useInvocation = (): string | null => use(InvocationContext);

/** One of ReplayX's commands, so that it works as copied. A guest sees neither it nor what introduces it. */
export function OwnCommand({ args, children }: { args: string; children?: ReactNode }): ReactNode {
  const invocation = useInvocation();
  return (
    invocation && (
      <>
        {children}
        <Command text={`${invocation} ${args}`} />
      </>
    )
  );
}

/** A next step, in which each of ReplayX's commands works as copied. */
export function Advice({ text }: { text: string }): ReactNode {
  const invocation = useInvocation() ?? 'replayx';
  return <Prose text={text.replaceAll(/`replayx ([^`]+)`/g, (_, args: string) => codeSpan(`${invocation} ${args}`))} />;
}
