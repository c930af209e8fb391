// Claude Code takes tools from MCP servers. This one lives in ReplayX's process and speaks over Claude Code's own
// standard streams, so nothing else can call it.
import manifest from '../../../package.json' with { type: 'json' };
import type { Tool, Turn } from '../agent.ts';
import { McpRequest } from './protocol.ts';
import type { Request } from './protocol.ts';

export const SERVER = 'replayx';

export function serveTools(request: Request, tools: Tool[], callTool: Turn['callTool']): Promise<object> | undefined {
  if (request.subtype !== 'mcp_message') return undefined;
  const { id = 0, method, params = {} } = McpRequest.parse(request).message;
  const resultOf = async (): Promise<object> => {
    if (method === 'initialize') {
      const serverInfo = { name: SERVER, version: manifest.version };
      return { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo };
    }
    if (method === 'tools/list') return { tools };
    // Claude Code waits for an answer even to a notification.
    if (method !== 'tools/call') return {};
    const { text, isError } = await callTool(params.name ?? '', params.arguments);
    return { content: [{ type: 'text', text }], isError };
  };
  return resultOf().then((result) => ({ mcp_response: { jsonrpc: '2.0', id, result } }));
}
