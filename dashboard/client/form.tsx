'use client';
import { useEffect, useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import type { Created } from '../../orchestrator/contracts/api.ts';
import { OperatorError } from '../../orchestrator/contracts/errors.ts';
import { Notice } from '../ui/layout.tsx';
import { post, useAction } from './api.ts';

/** A form's filled-in fields. Blank ones are left out. */
export type Values = Partial<Record<string, string>>;

interface Props {
  button: string;
  primary?: boolean;
  submit: (values: Values, form: HTMLFormElement) => Promise<unknown>;
  children?: ReactNode;
}

/** Sends its fields to the API. A refusal is shown in place, and nothing typed is lost. */
export function Form({ button, primary = false, submit, children }: Props): ReactNode {
  const { busy, problem, start } = useAction();
  // Until this script runs, the browser would send the form by itself.
  const [ready, setReady] = useState(false);
  useEffect(() => setReady(true), []);
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const filled = [...new FormData(form)].filter(([, value]) => typeof value === 'string' && value.trim() !== '');
        start(() =>
          submit(Object.fromEntries(filled) as Values, form).catch((error: unknown) => withLabels(error, form)),
        );
      }}
    >
      {children}
      {problem && <Notice tone="bad" stop={problem} />}
      <button disabled={busy || !ready} aria-busy={busy} className={`button ${primary ? 'button-primary' : ''}`}>
        {button}
        {busy && '…'}
      </button>
    </form>
  );
}

/** The API names a wrong field by its key, and the form by its label. */
function withLabels(error: unknown, form: HTMLFormElement): never {
  if (!(error instanceof OperatorError)) throw error;
  const cause = error.stop.cause.replace(
    /(?<=^|; )(?:commands\.)?(\w+): (must )?/g,
    (whole, key: string, must?: string) => {
      const field = form.querySelector(`[name="${key === 'report' ? 'text' : key}"]`);
      const label = field?.closest('label')?.dataset.label;
      return label ? `“${label}”${must ? ' must ' : ': '}` : whole;
    },
  );
  throw new OperatorError(cause, error.stop.next, { cause: error });
}

export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <label data-label={label} className="grid gap-1">
      <span>
        <span className="font-medium">{label}</span> <span className="text-xs text-muted">{hint}</span>
      </span>
      {children}
    </label>
  );
}

export function CommandInput(input: ComponentProps<'input'>): ReactNode {
  return <input className="field font-mono text-xs" spellCheck={false} autoCapitalize="off" {...input} />;
}

let lastAsked = { content: '', key: '' };

/** Starts a run and goes to it. Asking for the same again, after a lost answer or by a double click, starts no second one. */
export async function startRun(path: string, body: object = {}): Promise<void> {
  const content = JSON.stringify([path, body]);
  if (lastAsked.content !== content) lastAsked = { content, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
  const { livePath } = await post<Created>(path, body, { 'idempotency-key': lastAsked.key });
  location.assign(livePath);
}
