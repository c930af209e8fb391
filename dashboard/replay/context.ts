import { createContext, use, useEffect, useState } from 'react';
import type { Artifacts, RunDetail, Sources } from '../../orchestrator/contracts/api.ts';
import type { PhaseData } from '../../orchestrator/contracts/artifacts.ts';
import type { Phase } from '../../orchestrator/contracts/common.ts';
import { messageOf } from '../../orchestrator/contracts/errors.ts';
import type { RunEvent } from '../../orchestrator/contracts/events.ts';
import { phaseNamesFor } from '../ui/names.ts';

export interface Replay {
  run: RunDetail;
  artifacts: Artifacts;
  events: RunEvent[];
  /** How a command names the run: by its id, or by its folder where that lies outside the home. */
  runName: string;
}

/** Where the rest of a run comes from: the service, or the exported file itself. */
export interface Reader {
  file: (name: string) => Promise<string>;
  sources: () => Promise<Sources>;
}

export const ReplayContext = createContext<(Replay & { reader: Reader }) | null>(null);

export function useReplay(): Replay & { reader: Reader } {
  const replay = use(ReplayContext);
  if (!replay) throw new Error('This component belongs inside a ReplayView.');
  return replay;
}

export function dataOf<P extends Phase>(artifacts: Artifacts, phase: P): PhaseData[P] | null {
  const artifact = artifacts[phase];
  return artifact?.status === 'done' ? artifact.data : null;
}

export function usePhaseNames(): Record<Phase, string> {
  const { run, artifacts } = useReplay();
  return phaseNamesFor(run.summary?.kind ?? dataOf(artifacts, 'repro')?.kind);
}

export type Loaded<T> = { value: T } | { problem: string } | null;

/** What `load` gives, loaded again whenever `key` changes. Null until then. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [last, setLast] = useState<{ key: string; loaded: Loaded<T> }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLast({ key, loaded: { value } }),
      (error: unknown) => wanted && setLast({ key, loaded: { problem: messageOf(error) } }),
    );
    return () => void (wanted = false);
  }, [key]);
  return last?.key === key ? last.loaded : null;
}
