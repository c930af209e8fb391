// Finds the parts of a report that say what "done" means. A list under any other heading is not one.
import { withoutComments } from '../../text/comments.ts';
import { plainText } from '../../text/plain.ts';
import { isScenario, itemsOf } from './items.ts';

const MOST_SECTIONS = 100;
/** Of all sections together. */
const MOST_LINES = 2000;

const NAMES = [
  '(acceptance|success|exit|completion|done)[ -](criteri(a|on|as))',
  'acceptance( tests?)?',
  'criteria for (acceptance|success|completion)',
  'conditions of satisfaction',
  'definition of done',
  'what done (means|looks like)',
  "((this|it|we)( issue| bug| task| ticket)?( is|'s| are|'re) |considered )?(done|fixed|resolved|complete) when",
].join('|');
const TITLE = new RegExp(`^(${NAMES}|ACs?|DoD)( ?(/|&|and) ?(${NAMES}|DoD))?( \\(.*\\))?$`, 'i');
/** A label may share its line with the sentence before it, and with its first criterion. */
const INLINE = new RegExp(`(?:^|[.!?] )[*_ ]{0,4}(?:${NAMES})[*_]{0,3}:[*_]{0,3}(?<rest>.*)`, 'i');
/** These end the criteria even where they stand under its heading. */
const OTHER_TITLE =
  /^((additional|other|technical|implementation|dev\w*|to|how to) )?(steps|repro\w*|actual|observed|current behaviou?r|notes?|context|environment|versions?|logs?|screenshots?|checklist|references?|links|related|out of scope|not in scope|non-goals?|nice to have|optional|stretch)\b/i;
const TELLS_OF_BUG = /\b(steps|repro\w*|actual\w*|observed|current\w*|happen\w*)\b/i;
const GOES_WRONG = /\b(crash(es)?|hangs|instead of|wrongly|incorrectly|unexpectedly)\b/i;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;

interface Line {
  text: string;
  /** Of a heading, or of a short line that stands for one, whose `level` is below every heading's. */
  title?: { words: string; level: number };
  isCode: boolean;
}
const LABEL_LEVEL = 7;

export function findCriteria(report: string): string[] {
  const lines = linesOf(report);
  const starts = lines.flatMap((line, at) => (firstOf(line) === null ? [] : at)).slice(0, MOST_SECTIONS);
  if (starts.length === 0) return scenariosIn(lines);
  let room = MOST_LINES;
  const found = starts.flatMap((at, index) => {
    const rows = sectionOf(lines.slice(at, starts[index + 1])).slice(0, room);
    room -= rows.length;
    return itemsOf(rows, (lines[at]?.title?.level ?? LABEL_LEVEL) < LABEL_LEVEL ? 'skipped' : 'ends');
  });
  return [...new Set(found)];
}

/** A text that is all criteria, whether or not it says so. */
export function readList(text: string): string[] {
  const lines = linesOf(text);
  if (lines.some((line) => firstOf(line) !== null)) return findCriteria(text);
  // Each line is one, however it starts.
  const rows = lines.slice(0, MOST_LINES).map((line) => line.text.replace(/^(?=[\p{Ll}>])/u, '- '));
  return [...new Set(itemsOf(rows, 'taken'))];
}

/** What follows the label on a line that opens criteria. Null for any other line. */
function firstOf({ text, title, isCode }: Line): string | null {
  if (isCode || /^\s*>/.test(text)) return null;
  return title && TITLE.test(title.words) ? '' : (INLINE.exec(text)?.groups?.rest?.trim() ?? null);
}

function sectionOf([head, ...rest]: Line[]): string[] {
  const level = head?.title?.level ?? LABEL_LEVEL;
  const first = head && firstOf(head);
  // A label right under the first one names a group of criteria, and then so do the later ones.
  const hasGroups = !first && rest.find(({ text }) => text.trim() !== '')?.title?.level === LABEL_LEVEL;
  const end = rest.findIndex(({ title }) => {
    if (!title || /^scenario\b/i.test(title.words)) return false;
    return OTHER_TITLE.test(title.words) || (title.level <= level && !(hasGroups && title.level === LABEL_LEVEL));
  });
  const rows = rest
    .slice(0, end < 0 ? undefined : end)
    .map(({ text, title }) => (title && !/^scenario\b/i.test(title.words) ? `###### ${title.words}` : text));
  return first ? [first.replace(/^(?![-*•] |\d+[.)] )/, '- '), ...rows] : rows;
}

/** Given, when and then need no heading, unless they tell how the bug shows. */
function scenariosIn(lines: Line[]): string[] {
  const found: string[] = [];
  let [title, tried] = ['', 0];
  for (const [at, line] of lines.entries()) {
    if (line.title && !/^scenario\b/i.test(line.title.words)) title = line.title.words;
    if (!/^[\s\d.)*_•-]{0,12}given\b/i.test(line.text) || TELLS_OF_BUG.test(title)) continue;
    if (++tried > MOST_SECTIONS) break;
    const [first] = itemsOf(lines.slice(at, at + 12).map(({ text }) => text));
    if (first && isScenario(first) && !GOES_WRONG.test(first)) found.push(first);
  }
  return [...new Set(found)];
}

function linesOf(report: string): Line[] {
  const rows = withoutComments(plainText(report)).split('\n');
  // A report may be a megabyte of log, which would take the parser seconds, so it gets only the sections.
  let open: string | undefined;
  return rows.map((row, at) => {
    const fence = FENCE.exec(row)?.[1];
    if (open ?? fence) {
      open = open && fence === row.trim() && fence.startsWith(open) ? undefined : (open ?? fence);
      return { text: row, isCode: true };
    }
    if (isUnderline(row) && titleOf(rows[at - 1] ?? '', row)) return { text: '', isCode: false };
    return { text: row, isCode: false, title: titleOf(row, rows[at + 1] ?? '') };
  });
}

const isUnderline = (row: string): boolean => /^(={3,}|-{3,})\s*$/.test(row);

/** People mark a title as Markdown, HTML, Jira or Slack do, or with only a colon. */
function titleOf(row: string, next: string): Line['title'] {
  const text = row.trim();
  if (text === '' || text.length > 100 || /^([-*+•>]|\d+[.)])\s|^\[.\]/.test(text)) return undefined;
  const [marks = '', hashes, number] = /^(?:(#{1,6})\s+|<?h([1-6])[.>]\s*)/.exec(text) ?? [];
  const words = text
    .slice(marks.length)
    .replace(/<\/?\w+>|:\w+:|[*_"“”]/g, '')
    .replace(/^[^\p{L}]+|[^\p{L}\p{N})]+$/gu, '');
  if (marks) return { words, level: hashes?.length ?? Number(number) };
  if (isUnderline(next)) return { words, level: next.startsWith('=') ? 1 : 2 };
  const isLabel = /:[*_]*$|^([*_]{1,2})[^*_]+\1$/.test(text) && !/^(given|when|then|and|but)\b/i.test(words);
  return (isLabel && !/^\s/.test(row)) || TITLE.test(words) ? { words, level: LABEL_LEVEL } : undefined;
}
