'use client';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { messageOf } from '../../../orchestrator/contracts/errors.ts';
import { forgetSeen, watch } from './watch.ts';

const KEY = 'replayx.notify';

const ON = 'You are notified of results and waiting approvals, as long as a ReplayX window is open.';
const BLOCKED = "The browser does not allow notifications. Allow them in this site's settings, and try again.";
const UNABLE = 'This browser cannot notify from here. It needs an address with HTTPS, or localhost.';

const isAble = (): boolean => 'Notification' in window && 'serviceWorker' in navigator && 'locks' in navigator;
const isWanted = (): boolean => isAble() && Notification.permission === 'granted' && localStorage.getItem(KEY) !== null;

/** Turns notifications on and off for all windows of this browser. */
export function NotifySwitch(): ReactNode {
  const [isOn, setOn] = useState(false);
  const [said, say] = useState('');
  useEffect(() => {
    const read = () => setOn(isWanted());
    const stop = new AbortController();
    read();
    addEventListener('storage', read, { signal: stop.signal });
    for (const event of ['pointerdown', 'keydown']) addEventListener(event, () => say(''), { signal: stop.signal });
    return () => stop.abort();
  }, []);
  useEffect(() => {
    if (!isOn) return undefined;
    const stop = new AbortController();
    watch(stop.signal).catch((error: unknown) => {
      if (stop.signal.aborted) return;
      setOn(false);
      say(`Notifications have stopped: ${messageOf(error)}`);
    });
    return () => stop.abort();
  }, [isOn]);

  async function toggle(): Promise<void> {
    if (!isAble()) return say(UNABLE);
    if (!isOn && (await Notification.requestPermission()) !== 'granted') return say(BLOCKED);
    forgetSeen();
    if (isOn) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, 'on');
    setOn(!isOn);
    say(isOn ? '' : ON);
  }
  return (
    <>
      <button
        type="button"
        role="switch"
        aria-checked={isOn}
        className="group flex h-8 shrink-0 items-center gap-1.5 hover:text-ink"
        onClick={() => void toggle()}
      >
        <span className="flex h-4 w-7 rounded-full bg-edge p-0.5 group-aria-checked:justify-end group-aria-checked:bg-accent">
          <span className="size-3 rounded-full bg-surface" />
        </span>
        Notify me
      </button>
      <p
        aria-live="polite"
        className="card absolute top-full right-0 z-10 mt-1 w-64 p-2.5 text-ink shadow-md empty:sr-only"
      >
        {said}
      </p>
    </>
  );
}
