import type { ReactNode } from 'react';
import type { Share } from '../../orchestrator/contracts/api.ts';
import { Command } from '../ui/command.tsx';
import { dateTime } from '../ui/format.ts';
import { Notice } from '../ui/layout.tsx';

const LOCAL_ONLY = {
  cause: 'This link reaches nobody else: its address works only on this machine.',
  next: 'To show the run to someone, export it as a file, or start the server with `--public-url`.',
};

export function SharedLink({ share: { url, expiresAt, localOnly } }: { share: Share }): ReactNode {
  return (
    <div role="status" className="basis-full space-y-1 pb-2">
      <p>
        Anyone {localOnly && 'on this machine '}with this link can read this run, with the code that it cites, until{' '}
        {dateTime(expiresAt)}.
      </p>
      <Command text={url} />
      {localOnly && <Notice tone="warn" stop={LOCAL_ONLY} />}
    </div>
  );
}
