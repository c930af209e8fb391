import { createContext, use, useEffect, useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';

/** What the reader has picked. It is the URL's fragment, which also works in a file opened from disk. */
type Selection = Partial<
  Record<'tab' | 'at' | 'gate' | 'code' | 'source' | 'line' | 'receipt' | 'transcript' | 'file' | 'node', string>
>;

type Selecting = [selection: Selection, select: (change: Selection) => void];

/** Closes whatever the inspector shows. */
export const NOTHING_OPEN: Selection = {
  source: undefined,
  line: undefined,
  receipt: undefined,
  transcript: undefined,
  file: undefined,
  node: undefined,
};

/** Browsers refuse a page that changes its URL many times a second, as scrubbing would. */
const SETTLE_MILLISECONDS = 120;

export const SelectionContext = createContext<Selecting>([{}, () => {}]);
export const useSelection = (): Selecting => use(SelectionContext);

export function useFragment(): Selecting {
  const [state, setState] = useState<{ selection: Selection; unsaved?: true }>({ selection: {} });
  useEffect(() => {
    const read = () => setState({ selection: Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });
    read();
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, []);
  useEffect(() => {
    if (!state.unsaved) return undefined;
    const timer = setTimeout(() => history.replaceState(null, '', fragmentOf(state.selection)), SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [state]);
  return [
    state.selection,
    (change) => setState((old) => ({ selection: { ...old.selection, ...change }, unsaved: true })),
  ];
}

/** A link to the present selection with some of it changed. */
export function Pick({ change, ...anchor }: { change: Selection } & ComponentProps<'a'>): ReactNode {
  const [selection, select] = useSelection();
  const whole = { ...NOTHING_OPEN, ...change };
  const href = fragmentOf({ ...selection, ...whole });
  // The URL may not have settled yet, and a link to where it already is would change nothing.
  return <a className="link" {...anchor} href={href} onClick={() => location.hash === href && select(whole)} />;
}

function fragmentOf(selection: Selection): string {
  const given = Object.entries(selection).filter(([, value]) => value !== undefined);
  // A bare `#` would scroll to the top.
  return `#${new URLSearchParams(given).toString() || '-'}`;
}
