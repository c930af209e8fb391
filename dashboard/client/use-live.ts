import { useEffect, useState } from 'react';
import { API_ROOT } from '../../orchestrator/contracts/api.ts';
import type { Artifacts, RunDetail } from '../../orchestrator/contracts/api.ts';
import type { RunEvent } from '../../orchestrator/contracts/events.ts';
import type { Replay } from '../replay/context.ts';
import { doubtAccess, get } from './api.ts';

const RETRY_MILLISECONDS = 1000;
/** A place in the queue changes, and a process dies, with no event to say so. */
const QUIET_MILLISECONDS = 5000;

/** A run, kept up to date by its events until it is over. */
export function useLive(first: Replay): { replay: Replay; connected: boolean } {
  const [replay, setReplay] = useState(first);
  const [connected, setConnected] = useState(true);
  const { runId, state } = replay.run;
  const isOver = state === 'finished' || state === 'damaged';

  useEffect(() => {
    if (isOver) return undefined;
    const path = `/runs/${runId}`;
    let after = replay.events.at(-1)?.sequence ?? -1;
    let stream: EventSource | undefined;
    let reading = Promise.resolve();

    // One read at a time, and the run before the rest, so that a verdict never arrives ahead of its evidence.
    const refresh = () => {
      reading = reading
        .then(async () => {
          const run = await get<RunDetail>(path);
          const artifacts = await get<Artifacts>(`${path}/artifacts`);
          const log = run.state === 'finished' ? await get<{ events: RunEvent[] }>(`${path}/event-log`) : {};
          setReplay((old) => ({ ...old, run, artifacts, ...log }));
          if (stream?.readyState === EventSource.OPEN) setConnected(true);
        })
        .catch(() => setConnected(false));
    };
    // A browser gives up for good on an error status, as from a proxy during a restart, so this does the retrying.
    const connect = () => {
      if (stream) return;
      stream = new EventSource(`${API_ROOT}${path}/events${after < 0 ? '' : `?after=${after}`}`);
      stream.onopen = refresh;
      stream.onmessage = ({ data }: MessageEvent<string>) => {
        const event = JSON.parse(data) as RunEvent;
        after = event.sequence;
        setReplay((old) => (event.sequence < old.events.length ? old : { ...old, events: [...old.events, event] }));
        if (event.type === 'run.started' || event.type === 'phase.finished') refresh();
      };
      stream.onerror = () => {
        disconnect();
        setConnected(false);
        doubtAccess();
      };
      stream.addEventListener('end', () => {
        disconnect();
        refresh();
      });
    };
    const disconnect = () => {
      stream?.close();
      stream = undefined;
    };

    connect();
    const timers = [
      setInterval(connect, RETRY_MILLISECONDS),
      setInterval(() => stream && refresh(), QUIET_MILLISECONDS),
    ];
    return () => {
      timers.forEach(clearInterval);
      disconnect();
    };
  }, [runId, isOver]);

  return { replay, connected: connected || isOver };
}
