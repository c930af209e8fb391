import type { ReactNode } from 'react';
import type { RecentChange, TopFrame } from '../../../orchestrator/contracts/evidence.ts';
import { RECENT_CHANGES_TITLE, TOP_FRAME_TITLE, whatChanged } from '../../../orchestrator/contracts/frame-words.ts';
import { shortId, visible } from '../../ui/format.ts';
import { Highlighted } from '../../ui/highlighted.tsx';
import { Section } from '../../ui/layout.tsx';
import { Place } from '../source.tsx';

/** The code that a report's stack trace points at, and the commits that last changed it. */
export function TopFrameView({ frame, commits }: { frame: TopFrame; commits: RecentChange[] }): ReactNode {
  const { file, line, function: name, isGuess, found, code } = frame;
  return (
    <>
      <Section title={TOP_FRAME_TITLE}>
        <p>
          <Place file={file} line={line} /> {name && <span className="text-xs text-muted">in {visible(name)}</span>}
        </p>
        <p className={isGuess ? 'font-semibold' : 'text-xs text-muted'}>{visible(found)}</p>
        <div className="overflow-hidden rounded-md border py-1 text-xs/5">
          {code.map((row) => (
            <div
              key={row.line}
              aria-current={row.line === line ? 'location' : undefined}
              className="flex -outline-offset-1 outline-accent aria-[current]:outline"
            >
              <span className="w-11 shrink-0 pr-2 text-right font-mono text-muted select-none">{row.line}</span>
              <code className="min-w-0 wrap-anywhere whitespace-pre-wrap">
                <Highlighted file={file} text={row.text} />
              </code>
            </div>
          ))}
        </div>
      </Section>
      {commits.length > 0 && (
        <Section title={RECENT_CHANGES_TITLE}>
          {commits.map((commit) => (
            <p key={commit.id}>
              {visible(commit.subject)}
              <span className="block text-xs text-muted">
                <code>{shortId(commit.id)}</code> · {commit.date.slice(0, 10)} · {whatChanged(commit)}
              </span>
            </p>
          ))}
        </Section>
      )}
    </>
  );
}
