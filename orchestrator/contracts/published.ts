import * as z from 'zod';
import { artifactSchema, Summary } from './artifacts.ts';
import { PHASES } from './common.ts';
import { RunEvent } from './events.ts';
import { Incident, IncidentFile } from './incident.ts';
import { Proof } from './proof.ts';
import { Receipt } from './receipt.ts';
import { Request } from './request.ts';
import { Seal, Statement } from './seal.ts';
import { Settings } from './settings.ts';
import { Skill } from './skill.ts';
import { ChatTurn, Transcript } from './worker.ts';

export const schemaFile = (name: string): string => `${name}.schema.json`;

/** The text of every file in `schemas/`, by file name. */
export function publishedSchemas(): Record<string, string> {
  const stored = {
    request: Request,
    ...Object.fromEntries(PHASES.map((phase) => [`artifact-${phase}`, artifactSchema(phase)])),
    event: RunEvent,
    receipt: Receipt,
    seal: Seal,
    statement: Statement,
    incident: Incident,
    proof: Proof,
    summary: Summary,
    skill: Skill,
    transcript: Transcript,
    'chat-turn': ChatTurn,
  };
  // People write these two, and may leave out whatever has a default.
  const written = { 'incident-file': IncidentFile, settings: Settings };
  return Object.fromEntries([...publish(stored, 'output'), ...publish(written, 'input')]);
}

function publish(schemas: Record<string, z.ZodType>, io: 'input' | 'output'): [string, string][] {
  return Object.entries(schemas).map(([name, schema]) => [
    schemaFile(name),
    `${JSON.stringify({ title: `ReplayX ${name}`, ...z.toJSONSchema(schema, { io }) }, null, 2)}\n`,
  ]);
}
