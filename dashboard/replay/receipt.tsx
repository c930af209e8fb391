import type { ReactNode } from 'react';
import { Receipt } from '../../orchestrator/contracts/receipt.ts';
import { count, duration, shortId, visible } from '../ui/format.ts';
import { Bullets, Facts, Section } from '../ui/layout.tsx';
import { TextBlock } from '../ui/lines.tsx';
import { Mark, TEXT, WASH } from '../ui/tone.tsx';
import { useLoaded, useReplay } from './context.ts';
import type { Loaded } from './context.ts';
import { exitText, receiptName } from './describe.ts';
import { Pick } from './selection.tsx';
import { Loading } from './stored.tsx';

const KILLED = { deadline: 'killed at its deadline', 'output-cap': 'killed for too much output', signal: 'killed' };
const fileOf = (id: string): string => `receipts/${id}.json`;

export function useReceipt(id: string): Loaded<Receipt> {
  const { reader } = useReplay();
  return useLoaded(id, async () => Receipt.parse(JSON.parse(await reader.file(fileOf(id)))));
}

/** A command, how it ended and what it printed. */
export function Output({ id, title }: { id: string; title: string }): ReactNode {
  const details = <Pick change={{ receipt: id }}>Details</Pick>;
  return (
    <Loading loaded={useReceipt(id)}>
      {(receipt) => <Terminal receipt={receipt} title={title} link={details} />}
    </Loading>
  );
}

/** All that was recorded of a command. */
export function ReceiptDetails({ id }: { id: string }): ReactNode {
  return (
    <Loading loaded={useReceipt(id)}>
      {(receipt) => {
        const { tree, sandbox, rewritten, env, output, report } = receipt;
        const failed = report?.tests.filter(({ status }) => status === 'failed') ?? [];
        const facts = {
          Tree: <code>{shortId(tree)}</code>,
          Sandbox: sandbox,
          'Files rewritten': rewritten.join(', '),
          Variables: Object.entries(env)
            .map(([name, value]) => `${name}=${value}`)
            .join(' '),
          Output: `${count(output.bytes)} bytes${output.bytes > new Blob([output.tail]).size ? ', of which the end is kept' : ''}`,
          Tests: testsText(receipt) ?? 'Only the exit code was seen',
        };
        return (
          <div className="space-y-4">
            <Terminal receipt={receipt} title="Command" link={<Pick change={{ file: fileOf(id) }}>Raw JSON</Pick>} />
            <Facts facts={facts} />
            {failed.length > 0 && (
              <Section title="Failed tests">
                <Bullets items={failed.map(({ name }) => name)} />
              </Section>
            )}
          </div>
        );
      }}
    </Loading>
  );
}

/** Links to commands' output, each marked with how it ended. */
export function ReceiptLinks({ ids }: { ids: string[] }): ReactNode {
  const commands = useReplay().events.filter((event) => event.type === 'command.finished');
  return (
    <ul className="flex flex-wrap gap-1 empty:hidden">
      {[...new Set(ids)].map((id) => {
        const exitCode = commands.find(({ receipt }) => receipt === id)?.exitCode;
        return (
          <li key={id}>
            <Pick
              change={{ receipt: id }}
              className="block rounded border px-1.5 py-1 font-mono text-xs hover:bg-sunken"
            >
              {exitCode !== undefined && <Mark tone={exitCode === 0 ? 'good' : 'bad'} label={exitText(exitCode)} />}{' '}
              {receiptName(id)}
            </Pick>
          </li>
        );
      })}
    </ul>
  );
}

/** Of several runs of one command, the one to show: the first that failed, or else the first. */
export function useTelling(ids: string[]): string | undefined {
  const failed = useReplay().events.flatMap((event) =>
    event.type === 'command.finished' && event.exitCode !== 0 ? event.receipt : [],
  );
  return ids.find((id) => failed.includes(id)) ?? ids[0];
}

function Terminal({ receipt, title, link }: { receipt: Receipt; title: string; link: ReactNode }): ReactNode {
  const { command, exitCode, killed, milliseconds, output } = receipt;
  const tone = exitCode === 0 ? 'good' : 'bad';
  const ending = [
    killed ? KILLED[killed] : exitText(exitCode),
    testsText(receipt),
    duration(milliseconds),
    receipt.earlierRounds?.[0] !== undefined && `the last of ${receipt.earlierRounds.length + 1} rounds`,
    receipt.reused && 'reused from an earlier run',
  ];
  return (
    <figure className="flex flex-col overflow-hidden rounded-md border bg-surface">
      <figcaption className={`flex flex-wrap gap-x-2 px-3 py-1.5 text-xs ${WASH[tone]}`}>
        <strong className={`font-semibold ${TEXT[tone]}`}>
          <Mark tone={tone} /> {title}
        </strong>
        <span className="grow text-muted">{ending.filter(Boolean).join(' · ')}</span>
        {link}
      </figcaption>
      <p className="border-b px-3 py-1.5 font-mono text-xs/5 whitespace-pre-wrap">$ {visible(command)}</p>
      {output.tail.trim() === '' ? (
        <p className="px-3 py-2 text-xs text-muted">It printed nothing.</p>
      ) : (
        <TextBlock label={`Output: ${title}`} text={output.tail} framed={false} />
      )}
    </figure>
  );
}

function testsText({ report }: Receipt): string | undefined {
  const statuses = (['failed', 'passed', 'skipped'] as const).flatMap((wanted) => {
    const tests = report?.tests.filter(({ status }) => status === wanted).length;
    return tests ? `${count(tests)} ${wanted}` : [];
  });
  return statuses.length > 0 ? statuses.join(', ') : undefined;
}
