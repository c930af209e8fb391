import path from 'node:path';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';
import { replayxHome } from '../../bundle/home.ts';
import { EngineChoice } from '../../contracts/request.ts';
import { validate } from '../../intake/document.ts';
import { AgentRuns } from '../../mcp/agent-runs.ts';
import { createMcpServer } from '../../mcp/server.ts';
import { log } from '../log.ts';
import { WORKER_COMMAND } from '../long-running.ts';
import { note } from '../terminal.ts';

const Flags = z.object({ repo: z.string().default('.'), engine: EngineChoice });

/** Serves one client until it leaves. Standard output is the protocol's alone. */
export async function mcp(flags: object): Promise<number> {
  const { repo, engine } = validate('--', flags, Flags);
  const home = replayxHome();
  const runs = new AgentRuns({ home, workerCommand: WORKER_COMMAND, log });
  const server = createMcpServer({ home, repo: path.resolve(repo), engine, runs });
  server.server.onerror = (error) => note(`A message could not be handled: ${error.message}`);
  const left = new Promise<void>((resolve) => {
    server.server.onclose = resolve;
    process.stdin.on('end', resolve);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
  await server.connect(new StdioServerTransport());
  if (process.stdin.isTTY) note('This serves a coding agent over MCP. `replayx init --agent` says how to connect one.');
  await left;
  await Promise.all([server.close(), runs.stop()]);
  return 0;
}
