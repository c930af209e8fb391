// What the one who answers reads.
import { isResult, type Item, type Request, spoken, textOf } from './request.ts';

/** Shell tools of models commonly cut their output at 30,000 characters. */
const PAGE_CHARACTERS = 27_000;

/** Spells a command of the relay for the claimed conversation. */
export type Spell = (command: string) => string;

const section = (title: string, text: string) => `======== ${title} ========\n${text}\n`;

export function conversationText({ instructions, tools, input, text }: Request, spell: Spell): string {
  const schema = text?.format?.schema;
  return [
    'You are the model behind a coding agent. Below is all that its provider was sent. Answer as that model.\n',
    ...(instructions ? [section('INSTRUCTIONS', instructions)] : []),
    ...tools.map(({ type, name = type, description = '', ...rest }) =>
      section(`TOOL ${name} (${type})`, `${description}\n${JSON.stringify(rest.parameters ?? rest)}`),
    ),
    ...spoken(input).map(itemText),
    ...(schema ? [section('OUTPUT SCHEMA OF THE FINAL ANSWER', JSON.stringify(schema))] : []),
    section('HOW TO REPLY', howToReply(spell, Boolean(schema))),
  ].join('\n');
}

/** What came after the model's own last items. */
export function resultsText(items: Item[], spell: Spell): string {
  const news = spoken(items).filter((item) => isResult(item) || (item.role ?? 'assistant') !== 'assistant');
  return [...news.map(itemText), `Reply with more calls or the final answer: ${spell('reply')}`].join('\n');
}

function itemText(item: Item): string {
  const call = isResult(item) ? `RESULT OF ${item.call_id}` : `YOUR ${item.call_id} TO ${item.name}`;
  return section(item.role ? `${item.role.toUpperCase()} MESSAGE` : call, textOf(item));
}

const howToReply = (spell: Spell, hasSchema: boolean) => `\
Work only through the tools above, with paths relative to the project. Use your own shell for nothing but these commands.
Send YAML or JSON. In YAML, write code, commands and prose as block scalars, which need no escaping:
| keeps the last line break, |- drops it, and |2 or |2- keeps the indentation of a first line.

To call tools, one or several at once. It waits, and prints their results:

${spell('reply')} <<'END_OF_REPLY'
calls:
  - tool: NAME_OF_A_FUNCTION
    arguments:
      PARAMETER: |-
        its value
  - tool: NAME_OF_A_CUSTOM_TOOL
    input: |
      its text
END_OF_REPLY

To give the final answer, which ends your part:

${spell('reply')} <<'END_OF_REPLY'
${hasSchema ? 'answer:\n  FIELD_OF_THE_OUTPUT_SCHEMA: |-\n    its value' : 'answer: |\n  your message'}
END_OF_REPLY`;

export function pageOf(text: string, number: number, spell: Spell): string {
  const pages = [];
  for (let rest = text; rest;) {
    const lineEnd = rest.lastIndexOf('\n', PAGE_CHARACTERS) + 1;
    const end = rest.length > PAGE_CHARACTERS && lineEnd > PAGE_CHARACTERS / 2 ? lineEnd : PAGE_CHARACTERS;
    pages.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  const page = pages[number - 1];
  if (page === undefined) throw new Error(`There is no such page. Give a number from 1 to ${pages.length}.`);
  if (number === pages.length) return page;
  return `${page}\n[Page ${number} of ${pages.length}. Read on before you reply: ${spell('page')} ${number + 1}]`;
}
