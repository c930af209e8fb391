// A model's test rejects a patch only when a person's words demand it.
import { isTestFile } from '../checks/files/names.ts';
import type { Criteria } from '../contracts/criteria.ts';
import type { Demand } from '../contracts/independent-tests.ts';
import type { Store } from '../workspace/store.ts';
import { pathOf } from './text-edits.ts';

const DOCS = /\.(mdx?|markdown|rst|adoc|txt)$|(^|\/)(readme|changelog)$/i;
/** A shorter quote could be found anywhere. */
const LEAST_WORDS = 3;

/** Wrapping, case and Markdown's marks change when words are quoted. Signs and digits must not. */
const plain = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[`"'‘’“”]|\*\*/g, '')
    .replace(/\s+/g, ' ')
    .trim()} `;

function holds(text: string, quote: string): boolean {
  const [whole, part] = [plain(text), plain(quote).trim()];
  // "more than 10" is not found in "more than 100".
  const splitsWord = (at: number) => /^[\p{L}\p{N}]{2}$/u.test(whole.slice(at - 1, at + 1));
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1))
    if (!splitsWord(at) && !splitsWord(at + part.length)) return true;
  return false;
}

/** Where a quote is looked for. `criteria` are a person's, and never a draft. */
export interface Sources {
  report: string;
  criteria?: Criteria;
  tree: string;
}

/** The quote where it stands in the criteria, the report, or the docs or a test of `tree`. Null when it does not. */
export async function findDemand(
  store: Store,
  { report, criteria, tree }: Sources,
  claimed: Demand,
): Promise<Demand | null> {
  const { quote } = claimed;
  if ((quote.match(/[\p{L}\p{N}]+/gu)?.length ?? 0) < LEAST_WORDS) return null;
  if (criteria?.items.some((text) => holds(text, quote)))
    return { source: criteria.author === 'operator' ? "The operator's list of criteria" : 'report', quote };
  // The report still has the words that the operator has taken back.
  if (criteria?.struck?.some((text) => holds(text, quote) || holds(quote, text))) return null;
  if (holds(report, quote)) return { source: 'report', quote };
  const source = pathOf(claimed.source.replace(/:\d+(-\d+)?$/, ''));
  const text = DOCS.test(source) || isTestFile(source) ? await store.text(tree, source) : undefined;
  return text !== undefined && holds(text, quote) ? { source, quote } : null;
}
