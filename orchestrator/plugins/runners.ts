// Makes plugins' runners into ReplayX's own.
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { messageOf, OperatorError } from '../contracts/errors.ts';
import { WHOLE_FILE } from '../runners/reports/log.ts';
import type { RunnerResult } from '../runners/reports/report.ts';
import type { AddedRunners, Runner } from '../runners/runner.ts';
import { callIn } from '../runners/shared/as-suite.ts';
import { readInside } from '../text/read-file.ts';
import { redact } from '../text/redact.ts';
import { checked } from './checked.ts';
import type { Description } from './exported.ts';
import type { Running } from './load.ts';
import type { Calls } from './messages.ts';

const NOTHING = /(?!)/;

const Preparation = z.strictObject({
  files: z.record(z.string().regex(/^\w[\w.-]*$/), z.string()).default({}),
  variables: z.record(z.string().regex(/^(?!REPLAYX_)[A-Za-z_]\w*$/), z.string()).default({}),
});

const Test = z.strictObject({
  titles: z.array(z.string()),
  file: z.string().min(1).optional(),
  status: z.enum(['passed', 'failed', 'skipped']),
  error: z.string().optional(),
});
const Reports = z.array(z.strictObject({ complete: z.boolean(), tests: z.array(Test) }));

/** Undefined when none of the plugins adds one. */
export const runnersOf = (plugins: Running[]): PluginRunners | undefined =>
  plugins.some(({ runners }) => runners.length > 0) ? new PluginRunners(plugins) : undefined;

export class PluginRunners implements AddedRunners {
  readonly all: Runner[];
  readonly digests: string[];
  /** The first fault of any of them. Whatever was concluded since may rest on tests that were not read. */
  fault: OperatorError | undefined;

  constructor(private readonly plugins: Running[]) {
    this.all = plugins.flatMap(({ runners }) => runners.map(adapted));
    this.digests = plugins.flatMap(({ runners, digest }) => (runners.length > 0 ? digest : []));
  }

  async watch(out: { real: string; seen: string }, given: Record<string, string>): ReturnType<AddedRunners['watch']> {
    const variables = { ...given };
    const readers: ((output: string) => Promise<RunnerResult[]>)[] = [];
    for (const plugin of this.plugins) {
      for (const { name } of plugin.runners) {
        const folder = `runner-${name}`;
        const command = { folder: path.join(out.seen, folder), variables };
        const prepared = await this.#ask(plugin, 'prepare', { name, command }, Preparation);
        Object.assign(variables, prepared.variables);
        fs.mkdirSync(path.join(out.real, folder));
        for (const [file, text] of Object.entries(prepared.files))
          fs.writeFileSync(path.join(out.real, folder, file), text);
        readers.push(async (output) => {
          const files = textsIn(out.real, folder, Object.keys(prepared.files));
          const reports = await this.#ask(plugin, 'read', { name, command: { output, files } }, Reports);
          return reports.map(({ complete, tests }) => ({ runner: name, complete, tests: tests.map(rawTest) }));
        });
      }
    }
    return { variables, read: async (output) => (await Promise.all(readers.map((read) => read(output)))).flat() };
  }

  async #ask<M extends 'prepare' | 'read', T>(
    plugin: Running,
    method: M,
    input: Calls[M],
    schema: z.ZodType<T>,
  ): Promise<T> {
    try {
      return checked('its answer', await plugin.process.call(method, input), schema);
    } catch (error) {
      throw (this.fault ??= new OperatorError(
        `plugins: \`${method}\` of the runner ${input.name} of ${plugin.name} failed: ${redact(messageOf(error))}.`,
        'This says nothing about the patch. Correct the plugin, or take it out of replayx.yaml.',
      ));
    }
  }
}

function adapted({
  name,
  program,
  call,
  flags = NOTHING,
  testFiles,
  declares,
  settings,
}: Description['runners'][number]): Runner {
  const start = call ?? new RegExp(program.replaceAll(/[^\w /-]/g, String.raw`\$&`));
  const focus = (paths: string[], suite: string) => {
    const own = callIn([suite], start, flags);
    return own.variables + [own.program ?? program, ...own.flags, ...paths].join(' ');
  };
  const place = `Put it beside the others, with a path that matches ${testFiles}.`;
  return {
    name,
    programs: [name, program],
    tests: { files: testFiles, declares, focus, place },
    settings: { files: settings },
  };
}

const rawTest = ({ titles, file, status, error }: z.infer<typeof Test>): RunnerResult['tests'][number] => ({
  titles: titles.length > 0 ? titles : [WHOLE_FILE],
  file: file ?? null,
  status,
  error: error ?? null,
});

/** The command may have left a link in the place of a file, or of the folder. */
function textsIn(out: string, folder: string, prepared: string[]): Record<string, string> {
  const isFolder = fs.lstatSync(path.join(out, folder), { throwIfNoEntry: false })?.isDirectory();
  const names = isFolder ? fs.readdirSync(path.join(out, folder)).filter((name) => !prepared.includes(name)) : [];
  return Object.fromEntries(
    names.sort().flatMap((name) => {
      const content = readInside(out, path.join(folder, name));
      return content ? [[name, content.toString()]] : [];
    }),
  );
}
