import type { ReactNode } from 'react';

interface Props {
  label: string;
  /** How many there are in all, in words. */
  total: string;
  /** The addresses of the first page and of the next. Null where there is none to go to. */
  newest: string | null;
  older: string | null;
}

export function Pager({ label, total, newest, older }: Props): ReactNode {
  return (
    <nav aria-label={label} className="flex items-center gap-2">
      <p className="grow text-xs text-muted">{total}, newest first</p>
      {newest && (
        <a href={newest} className="button">
          Newest
        </a>
      )}
      {older && (
        <a href={older} className="button">
          Older
        </a>
      )}
    </nav>
  );
}
