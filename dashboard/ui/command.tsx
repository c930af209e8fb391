'use client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { visible } from './format.ts';

/** A line to copy. Browsers offer the clipboard only to secure pages, so one click also selects all of it. */
export function Command({ text }: { text: string }): ReactNode {
  const [label, setLabel] = useState('Copy');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLabel('Copied');
    } catch {
      setLabel('Select it to copy');
    }
  }
  return (
    <div className="flex items-start gap-3 rounded-md border bg-sunken px-2.5 py-1.5 text-left text-xs/5 text-ink">
      <code className="grow wrap-anywhere whitespace-pre-wrap select-all">{visible(text)}</code>
      <button
        type="button"
        aria-live="polite"
        className="shrink-0 font-medium text-accent"
        onClick={() => void copy()}
        onBlur={() => setLabel('Copy')}
      >
        {label}
      </button>
    </div>
  );
}
