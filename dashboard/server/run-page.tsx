import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ServedReplay } from '../client/served-replay.tsx';
import { visible } from '../ui/format.ts';
import { served } from './service.ts';

interface RunParams {
  params: Promise<{ id: string }>;
}

/** `/live` and `/replay` are this one page. */
export async function RunPage({ params }: RunParams): Promise<ReactNode> {
  const { service, caller } = await served();
  const runId = service.findRun((await params).id) ?? notFound();
  const first = {
    run: service.readRun(runId),
    artifacts: service.readArtifacts(runId),
    events: service.readEvents(runId),
    runName: runId,
  };
  return <ServedReplay first={first} caller={caller} />;
}

export async function runMetadata({ params }: RunParams): Promise<Metadata> {
  const { service } = await served();
  const runId = service.findRun((await params).id);
  return runId ? { title: visible(service.readRun(runId).title) } : {};
}
