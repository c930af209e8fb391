import { useEffect, useState } from 'react';
import type { KeyboardEvent } from 'react';
import type { Tracks } from './lanes.ts';

/** Bursts are slowed so that they can be followed, and long waits cut short. */
const [SHORTEST_STEP, LONGEST_STEP] = [80, 1200];

interface Player {
  playing: boolean;
  toggle: () => void;
  speed: number;
  setSpeed: (speed: number) => void;
  /** Stops, and goes to an event. */
  seek: (event: number) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function usePlayer({ times, phases }: Tracks, current: number, move: (event: number) => void): Player {
  const [wanted, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = times.length - 1;
  const playing = wanted && current < last;
  const gap = (times[current + 1] ?? 0) - (times[current] ?? 0);

  useEffect(() => {
    if (!playing) return setPlaying(false);
    const timer = setTimeout(() => move(current + 1), Math.min(Math.max(gap, SHORTEST_STEP), LONGEST_STEP) / speed);
    return () => clearTimeout(timer);
  }, [playing, current, gap, speed]);

  function seek(event: number): void {
    setPlaying(false);
    move(Math.min(Math.max(event, 0), last));
  }
  function toggle(): void {
    if (current === last) move(0);
    setPlaying(!playing);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const ends = phases.map((phase) => phase.event);
    const targets: Record<string, number> = {
      ArrowLeft: event.shiftKey ? (ends.findLast((end) => end < current) ?? 0) : current - 1,
      ArrowRight: event.shiftKey ? (ends.find((end) => end > current) ?? last) : current + 1,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (event.altKey || event.metaKey || event.ctrlKey || event.target instanceof HTMLSelectElement) return;
    if (target !== undefined) seek(target);
    else if (event.key === ' ' && !(event.target instanceof HTMLButtonElement)) toggle();
    else return;
    event.preventDefault();
  }
  return { playing, toggle, speed, setSpeed, seek, onKeyDown };
}
