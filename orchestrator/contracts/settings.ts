import * as z from 'zod';
import type { AgentId } from './adapters.ts';
import { Commands } from './incident.ts';
import { PluginModule } from './plugins.ts';
import { TelemetrySettings } from './telemetry.ts';
import { Role } from './worker.ts';

const Paths = z.array(z.string().min(1)).default([]);
const Port = z.int().min(1).max(65_535);

const Name = z.string().trim().min(1).max(200).optional();
const ModelChoice = z.strictObject({ model: Name, effort: Name });

/** `model` and `effort` pin every role that names none of its own. Without them, the agent's configuration decides. */
export const WorkerSettings = ModelChoice.extend({
  roles: z.partialRecord(Role, ModelChoice).default({}),
  /** For all of a worker's turns together, with its waits for the provider. */
  workerSeconds: z.number().positive().max(86_400).default(900),
  workerTokens: z.int().positive().default(1_000_000),
  runTokens: z.int().positive().default(5_000_000),
  /** The most lines that a fix worker's patch may change. */
  changedLines: z.int().positive().default(200),
});
export type WorkerSettings = z.infer<typeof WorkerSettings>;

export const Requirement = z.literal('proven');
export type Requirement = z.infer<typeof Requirement>;

/** A project's `replayx.yaml`. Paths and globs are relative to its folder. */
export const Settings = z.strictObject({
  commands: Commands.default({}),
  /** With it, a patch that only passed is no success. */
  require: Requirement.optional(),
  /** Runs in each copy before its commands, for a build or generated code. */
  setup: z.string().trim().min(1).optional(),
  /** The project's build and type check, which a patch may not break. Without this key they are detected. */
  build: z.array(z.string().trim().min(1)).optional(),
  /** Runs after a command whose coverage is wanted, and writes an lcov file. */
  lcov: z.string().trim().min(1).optional(),
  /** Ignored files and folders that commands need, such as `.env.test`. They are never stored. */
  copy: Paths,
  /** Names of environment variables that commands may see. */
  env: z.array(z.string().regex(/^[A-Za-z_]\w*$/, 'give a variable name alone, without a value')).default([]),
  /** Host services that commands reach on their own 127.0.0.1, at the same port. Each gets a private copy of a database. */
  services: z
    .record(
      z.string(),
      z.strictObject({
        host: z.string().min(1).default('127.0.0.1'),
        port: Port,
        /** Commands use the server itself, and what they write stays in it. */
        shared: z.boolean().optional(),
      }),
    )
    .default({}),
  /** Folders outside the repository that commands may read, such as a toolchain. */
  readable: Paths,
  /** Files that belong to the checks, beyond those recognised by name. */
  checks: Paths,
  /** Files whose change a proof calls out, beyond CI, policy and dependency files. */
  protected: Paths,
  /** Modules that add a runner, a gate or a source of reports. */
  plugins: z.array(PluginModule).optional(),
  budgets: z
    .strictObject({
      commandSeconds: z.number().positive().max(86_400).default(7200),
      /** A repro that runs longer has failed by hanging. */
      reproSeconds: z.number().positive().max(86_400).default(60),
      /** The most runs of the repro on each of base and patch. */
      runs: z.int().min(1).max(1000).default(60),
      /** The most edits that the search tries. */
      trials: z.int().min(0).max(100_000).default(600),
      /** How hard differences are looked for in a refactor. Requests that were stored before it existed lack it. */
      scenarios: z.int().min(0).max(1_000_000).optional(),
      /** How long a plugin may take to answer, without the commands that it waits for. */
      pluginSeconds: z.number().positive().max(86_400).optional(),
    })
    .prefault({}),
  /** How telemetry is judged, and how the service is started and loaded in the sandbox. */
  telemetry: TelemetrySettings.optional(),
  /** Each agent has a key of its own, since a model's name means nothing to another. */
  codex: WorkerSettings.prefault({}),
  /** Requests that were stored before it existed lack this one. */
  claude: WorkerSettings.optional(),
});
export type Settings = z.infer<typeof Settings>;

export const workerSettingsOf = (settings: Settings, agent: AgentId): WorkerSettings =>
  settings[agent] ?? WorkerSettings.parse({});
