'use client';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { plural } from '../../orchestrator/text/display.ts';
import { diffRows } from './diff-rows.ts';
import type { DiffRow } from './diff-rows.ts';
import { count, visible } from './format.ts';
import { Highlighted } from './highlighted.tsx';
import { Lines } from './lines.tsx';

const WASHES = { '+': 'bg-good-soft [&_mark]:bg-good/20', '-': 'bg-bad-soft [&_mark]:bg-bad/20', ' ': '' };
const ALWAYS_IN_VIEW = 12;

export function Diff({ label, text, tall }: { label: string; text: string; tall?: boolean }): ReactNode {
  const rows = useMemo(() => diffRows(text), [text]);
  const total = (wanted: DiffRow['kind']) =>
    rows.filter((row) => row.kind === wanted && !('line' in row && row.line === null)).length;
  return (
    <div className="overflow-hidden rounded-md border bg-surface">
      <Lines label={label} tall={tall} count={rows.length} row={(index) => rows[index] && <Row row={rows[index]} />} />
      {/* Part of a long diff is out of view, and must not be missed. */}
      {rows.length > ALWAYS_IN_VIEW && (
        <p className="border-t px-3 py-1 text-xs text-muted">
          In all: {plural(total('file'), 'file')}, {plural(total('+'), 'line')} added, {count(total('-'))} removed
        </p>
      )}
    </div>
  );
}

function Row({ row }: { row: DiffRow }): ReactNode {
  if (row.kind === 'gap') return <div className="bg-sunken px-3 text-muted">{row.text}</div>;
  if (row.kind === 'file') {
    return (
      <div className="bg-sunken px-3 py-1">
        <span className="font-semibold">{visible(row.file)}</span>{' '}
        <span className="font-sans text-warn">{visible(row.notes.join(', '))}</span>
      </div>
    );
  }
  return (
    <div className={`flex ${WASHES[row.kind]}`}>
      <span className="w-10 shrink-0 text-right text-muted select-none">{row.line}</span>
      <span className="w-5 shrink-0 text-center select-none">{row.kind}</span>
      <span className="pr-2">
        <Highlighted file={row.file} text={row.text} against={row.counterpart} />
      </span>
    </div>
  );
}
