import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import * as z from 'zod';
import { type Answer, FinalAnswer, type Request, ToolCalls } from './request.ts';

/** Reads a reply as JSON or YAML, and holds it to the request's schemas as a provider would. */
export function readReply(text: string, request: Request): Answer {
  const given = parseText(text);
  const isCalls = typeof given === 'object' && given !== null && 'calls' in given;
  const { data: answer, error } = (isCalls ? ToolCalls : FinalAnswer).safeParse(given);
  if (error) throw new Error(`A reply holds either \`calls\` or \`answer\`.\n${z.prettifyError(error)}`);

  if ('answer' in answer) {
    const schema = request.text?.format?.schema;
    if (!schema) return answer;
    const value = typeof answer.answer === 'string' ? parseText(answer.answer) : answer.answer;
    holdTo(schema, value, 'answer');
    return FinalAnswer.parse({ answer: value });
  }
  const tools = request.tools.filter(({ type }) => type === 'function' || type === 'custom');
  for (const [index, call] of answer.calls.entries()) {
    const tool = tools.find(({ name }) => name === call.tool);
    if (!tool) throw new Error(`There is no tool "${call.tool}". Use ${tools.map(({ name }) => name).join(', ')}.`);
    const takesText = tool.type === 'custom';
    if (takesText !== (call.input !== undefined))
      throw new Error(`${call.tool} takes ${takesText ? 'text as `input`' : '`arguments`, and no `input`'}.`);
    if (tool.parameters) holdTo(tool.parameters, call.arguments ?? {}, `calls/${index}/arguments`);
  }
  return answer;
}

function parseText(text: string): unknown {
  // YAML would accept some broken JSON, and fold the line breaks in its strings into spaces.
  const isJson = text.trimStart().startsWith('{');
  try {
    return isJson ? JSON.parse(text) : parse(text);
  } catch (cause) {
    throw new Error(`That is not valid ${isJson ? 'JSON' : 'YAML'}. ${String(cause)}`, { cause });
  }
}

function holdTo(schema: object, value: unknown, dataVar: string): void {
  const ajv = new Ajv2020({
    strict: false,
    allErrors: true,
    meta: false,
    validateSchema: false,
    validateFormats: false,
  });
  if (ajv.validate(schema, value)) return;
  const problems = (ajv.errors ?? []).map(
    ({ instancePath, message, params }) => `${dataVar}${instancePath} ${message} ${JSON.stringify(params)}`,
  );
  throw new Error(`That does not fit its schema:\n${problems.join('\n')}`);
}
