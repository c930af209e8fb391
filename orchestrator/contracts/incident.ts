import * as z from 'zod';
import { FORGE_IDS } from './adapters.ts';
import { FormatVersion } from './common.ts';
import { Observation } from './telemetry.ts';

export const MOST_REPORT_CHARACTERS = 1_000_000;

const Command = z.string().trim().min(1).max(100_000);

export const Commands = z.strictObject({
  /** Exits non-zero while the bug is there. */
  failing: Command.optional(),
  /** Nearby behaviour that works and must keep working. */
  healthy: Command.optional(),
  suite: Command.optional(),
});
export type Commands = z.infer<typeof Commands>;

const Text = z.string().max(MOST_REPORT_CHARACTERS);
export const IncidentId = z.string().regex(/^[\w][\w.-]{0,99}$/, 'use letters, digits, dots, dashes and underscores');

/** What every source of reports yields. It is data: it holds no command and names no repository. */
export const Incident = z.strictObject({
  id: IncidentId,
  source: z.enum([
    'cli',
    'file',
    'manual',
    'slack',
    'sentry',
    'alertmanager',
    'pagerduty',
    'agent',
    ...FORGE_IDS,
    'telemetry',
    'backtest',
    'plugin',
  ]),
  title: z.string().max(200),
  report: Text,
  logs: Text,
  /** What telemetry showed, when it opened the incident. */
  telemetry: Observation.optional(),
});
export type Incident = z.infer<typeof Incident>;

/** An incident as an operator writes it, in JSON or YAML. Being the operator's, it may hold commands. */
export const IncidentFile = z.strictObject({
  $schema: z.string().optional(),
  formatVersion: FormatVersion.optional(),
  id: IncidentId.optional(),
  title: z.string().trim().min(1).max(200).optional(),
  report: Text.trim().min(1),
  /** Log lines and stack traces: one text, or one entry a line. */
  logs: z.union([Text, z.array(Text)]).optional(),
  /** Relative to the incident file. */
  repo: z.string().min(1).optional(),
  /** A folder of hidden tests, relative to the incident file. */
  hidden: z.string().min(1).optional(),
  commands: Commands.optional(),
});
export type IncidentFile = z.infer<typeof IncidentFile>;
