// All that a worker can do, whatever its agent.
import * as z from 'zod';
import type { Tool } from '../agents/agent.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { WorkerCommand } from '../contracts/worker.ts';
import type { Draft } from './draft.ts';
import { middleCut } from './prompt.ts';
import { pathOf, TextEdit } from './text-edits.ts';

const MOST_READ_CHARACTERS = 16_000;
const MOST_OUTPUT_CHARACTERS = 5000;

/** `output` goes back to the model. */
interface ToolUse extends WorkerCommand {
  isError: boolean;
  milliseconds?: number;
}

type Use = (draft: Draft, input: unknown) => Promise<ToolUse>;

const failed = (command: string, output: string): ToolUse => ({ command, output, exitCode: 1, isError: true });
const done = (command: string, output: string): ToolUse => ({ command, output, exitCode: 0, isError: false });

function tool<T>(
  name: string,
  description: string,
  schema: z.ZodType<T>,
  work: (draft: Draft, input: T) => Promise<ToolUse>,
): { tool: Tool; use: Use } {
  const { $schema: _version, ...inputSchema } = z.toJSONSchema(schema);
  const use: Use = async (draft, input) => {
    const { data, error } = schema.safeParse(input);
    return error ? failed(name, z.prettifyError(error)) : work(draft, data);
  };
  return { tool: { name, description, inputSchema }, use };
}

const read = tool(
  'read',
  'Reads a file of the repository. `lines` is a range such as 120-180.',
  z.object({ file: z.string(), lines: z.string().optional() }),
  async ({ workspace, tree }, { file, lines = '' }) => {
    const command = `read ${file} ${lines}`.trim();
    const text = await workspace.store.text(tree, pathOf(file));
    if (text === undefined) return failed(command, `${file} is no text file of the repository. Look with \`run\`.`);
    const rows = text.split('\n');
    const [from = 1, to = rows.length] = lines.match(/\d+/g)?.map(Number) ?? [];
    const wanted = rows.slice(Math.max(0, from - 1), to).join('\n');
    if (wanted.length <= MOST_READ_CHARACTERS) return done(command, wanted);
    const part = Buffer.from(wanted.slice(0, MOST_READ_CHARACTERS)).toString();
    return done(command, `${part}\n[cut in line ${from + part.split('\n').length - 1} of ${rows.length}]`);
  },
);

const write = tool(
  'write',
  'Edits files, in order. `find` must occur exactly once. With an empty `find`, `replace` is the whole file, new or old, and null deletes it.',
  z.object({ edits: z.array(TextEdit) }),
  async (draft, { edits }) => {
    const command = ['edit', ...new Set(edits.map(({ file }) => file))].join(' ');
    const problem = await draft.edit(edits);
    return problem ? failed(command, `${problem} No edit was made.`) : done(command, 'Done.');
  },
);

const run = tool(
  'run',
  'Runs a shell command in the working folder of a fresh copy with your edits. Whatever it writes or starts is gone when it ends.',
  z.object({ command: z.string().refine((text) => !text.includes('\0'), 'must hold no NUL') }),
  async (draft, { command }) => {
    const { receipt, onBase } = await draft.run(command);
    const [result, before] = [resultOf(receipt), onBase && resultOf(onBase)];
    const beside = before === result ? 'On the base: the same.' : `On the base: ${before}`;
    const output = before === null ? result : `With the patch: ${result}\n\n${beside}`;
    return { command, exitCode: receipt.exitCode, output, isError: false, milliseconds: receipt.milliseconds };
  },
);

const resultOf = ({ exitCode, killed, output }: Receipt): string =>
  `${killed ? `killed (${killed})` : `exit ${exitCode}`}\n${middleCut(output.tail, MOST_OUTPUT_CHARACTERS)}`.trim();

const ALL = [read, write, run];

export const TOOLS: Tool[] = ALL.map((one) => one.tool);

export function useTool(draft: Draft, name: string, input: unknown): Promise<ToolUse> {
  const use = ALL.find((one) => one.tool.name === name)?.use;
  return draft.inOrder(() => use?.(draft, input) ?? failed(name, 'There is no such tool.'));
}
