import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { TextBlock } from '../ui/lines.tsx';
import { ReceiptDetails } from './receipt.tsx';
import { NOTHING_OPEN, useSelection } from './selection.tsx';
import { Source } from './source.tsx';
import { StoredFile } from './stored.tsx';
import { Evidence } from './telemetry/evidence.tsx';
import { TranscriptView } from './transcript.tsx';

/** Shows a command's record, a cited file or a raw file over the page, so that the reader keeps their place. */
export function Inspector(): ReactNode {
  const [{ receipt, source, line = '1', transcript, file, node }] = useSelection();
  if (receipt) {
    return (
      <Drawer title={receipt}>
        <ReceiptDetails id={receipt} />
      </Drawer>
    );
  }
  if (source) {
    return (
      <Drawer title={`${source}:${line}`}>
        <Source file={source} line={Number(line) || 1} tall />
      </Drawer>
    );
  }
  if (transcript) {
    return (
      <Drawer title={transcript}>
        <TranscriptView file={transcript} />
      </Drawer>
    );
  }
  if (node) {
    return (
      <Drawer title="Evidence">
        <Evidence id={node} />
      </Drawer>
    );
  }
  if (!file) return null;
  return (
    <Drawer title={file}>
      <StoredFile name={file}>{(text) => <TextBlock label={file} text={text} tall />}</StoredFile>
    </Drawer>
  );
}

function Drawer({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [, select] = useSelection();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // A modal dialog that is only hidden would keep the rest of the page inert.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      className="ml-auto h-dvh max-h-none w-full max-w-4xl border-l bg-surface text-ink backdrop:bg-[#0007]"
      onClose={({ currentTarget }) => currentTarget.open || select(NOTHING_OPEN)}
      onClick={({ target }) => target === dialog.current && dialog.current.close()}
    >
      <div className="min-h-full space-y-3 p-4">
        <form method="dialog" className="flex items-center justify-between gap-4">
          <h2 className="font-mono font-semibold">{title}</h2>
          <button className="button">Close</button>
        </form>
        {children}
      </div>
    </dialog>
  );
}
