import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import * as z from 'zod';
import { CLI_FILE } from '../../../orchestrator/contracts/installation.ts';
import { until } from './product.ts';

const Progress = z.object({ runId: z.string(), state: z.string().optional() });

interface Tools {
  call: (name: string, input: Record<string, unknown>) => Promise<unknown>;
  /** Calls a tool that starts a run, and waits for that to end. */
  finish: (name: string, input: Record<string, unknown>) => Promise<void>;
}

/** Connects to `replayx mcp` as a coding agent does. */
export async function withMcp<T>(
  { home, repo, variables }: { home: string; repo: string; variables?: Record<string, string> },
  work: (tools: Tools) => Promise<T>,
): Promise<T> {
  const client = new Client({ name: 'bench', version: '1' });
  const env = z.record(z.string(), z.string()).parse({ ...process.env, ...variables, REPLAYX_HOME: home });
  const args = [CLI_FILE, 'mcp', '--engine', 'embedded'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: repo, env, stderr: 'ignore' }));
  const call: Tools['call'] = async (name, input) => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
    return structuredContent;
  };
  const finish: Tools['finish'] = async (name, input) => {
    const { runId } = Progress.parse(await call(name, input));
    await until('a verdict', async () => Progress.parse(await call('status', { runId })).state !== 'running');
  };
  try {
    return await work({ call, finish });
  } finally {
    await client.close();
  }
}
