// Keeps hidden tests from a reader who may have written the patch, all but the one test that stops it.
import fs from 'node:fs';
import path from 'node:path';
import type { Phase } from '../contracts/common.ts';
import { testName } from '../contracts/independent-tests.ts';
import type { WrittenTest } from '../contracts/independent-tests.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { TRANSCRIPTS_FOLDER } from '../contracts/worker.ts';
import { Bundle } from './bundle.ts';
import { EVENTS_FILE, listEntries, toJson } from './files.ts';
import { HIDDEN } from './hidden.ts';
import { HIDDEN_SET, REVIEW_SET, WRITTEN } from './test-sets.ts';
import { unlessUnreadable } from './unreadable.ts';

const WITHHELD = 'This is withheld, since it could show hidden tests.';
export const UNNAMED = 'a hidden test';

/** `operator` masks the operator's hidden tests, and `all` those that an agent wrote too. */
type Whose = 'operator' | 'all';

export class HiddenMask {
  readonly #isOn: boolean;
  /** The places of the hidden tests in the repository. */
  readonly #files: Set<string>;
  /** The names of the tests that the author is told of. */
  readonly #shown = new Set<string>();
  /** The receipts of tests that this mask leaves alone. */
  readonly #open = new Set<string>();
  /** Whether hidden tests are the repro, or may yet be, so that any command may have run them. */
  readonly #isRepro: boolean;
  /** The workers that write hidden tests. For a submitted patch, the repro is one. */
  readonly #writers: string[];

  /** Where a part of the run is damaged or not yet written, it masks more. */
  constructor(
    dir: string,
    private readonly whose: Whose,
  ) {
    const bundle = unlessUnreadable(() => Bundle.open(dir));
    const dataOf = <P extends Phase>(phase: P) => unlessUnreadable(() => bundle?.dataOf(phase));
    const isSubmitted = bundle?.request.submission !== null;
    const own = fs.existsSync(path.join(dir, HIDDEN)) ? listEntries(dir, `${HIDDEN}/`) : [];
    const [intake, repro] = own.length > 0 || whose === 'all' ? [dataOf('intake'), dataOf('repro')] : [];
    const hasAgent = whose === 'all' && (intake?.engine !== 'embedded' || fs.existsSync(path.join(dir, WRITTEN)));
    this.#isOn = own.length > 0 || hasAgent;
    this.#files = new Set(own.map(({ name }) => name.slice(HIDDEN.length + 1)));
    this.#writers = hasAgent ? ['hidden-tests', ...(isSubmitted ? ['repro'] : [])] : [];
    const isOwnRepro = own.length > 0 && (!intake || intake.reproducesByHidden === true);
    this.#isRepro = isSubmitted && (isOwnRepro || (hasAgent && (!repro || repro.repro?.source === 'hidden')));
    if (hasAgent && isSubmitted && repro?.regressionTest) this.#files.add(repro.regressionTest.file);

    const proofs = this.#isOn ? (dataOf('review')?.proofs ?? []) : [];
    for (const { tests = [] } of proofs.flatMap(({ gates }) => gates)) {
      const first = tests.find(({ failure, overruled }) => failure && !overruled);
      for (const test of tests) {
        const isHidden = this.#hidesFile(test.stored);
        if (!isHidden || test === first || test.overruled || test.shown) this.#shown.add(testName(test));
        if (!isHidden) for (const id of [...test.receipts, ...(test.patchReceipts ?? [])]) this.#open.add(id);
      }
    }
  }

  /** Whether this command may have run hidden tests. Its output and its witness's diff then hold them. */
  hidesReceipt(id: string): boolean {
    return this.#isOn && (this.#isRepro || (id.startsWith('independent.') && !this.#open.has(id)));
  }

  /** Any record of the run, such as an artifact, a summary, a receipt or events. */
  record<T>(record: T): T {
    return this.#isOn ? (this.#masked(record) as T) : record;
  }

  file(name: string, content: Buffer): Buffer {
    if (!this.#isOn) return content;
    if (this.#hidesFile(name)) return Buffer.from(`${WITHHELD}\n`);
    const text = content.toString();
    if (name === EVENTS_FILE) return Buffer.from(text.replace(/[^\n]+/g, (line) => this.#json(line, JSON.stringify)));
    return /^(0\d-|receipts\/)[^/]*\.json$/.test(name) ? Buffer.from(this.#json(text, toJson)) : content;
  }

  #hidesFile(name: string): boolean {
    const [folder, first = ''] = name.split('/');
    if (folder === 'witnesses') return this.hidesReceipt(path.basename(first, '.diff'));
    if (folder === TRANSCRIPTS_FOLDER) return this.#writers.some((worker) => first.startsWith(`${worker}.`));
    if (folder !== WRITTEN || this.whose === 'operator') return folder === HIDDEN;
    return first.startsWith(HIDDEN_SET) || (this.#writers.includes('repro') && !first.startsWith(REVIEW_SET));
  }

  #json(text: string, write: (value: unknown) => string): string {
    try {
      return write(this.#masked(JSON.parse(text)));
    } catch (error) {
      if (error instanceof SyntaxError) return WITHHELD;
      throw error;
    }
  }

  /** Records are told by their fields, since each kind lies in several artifacts. */
  #masked(value: unknown): unknown {
    if (typeof value === 'string') return this.#name(value);
    if (Array.isArray(value)) return value.map((each) => this.#masked(each));
    if (typeof value !== 'object' || value === null) return value;
    const record = value as Record<string, unknown>;
    if ('output' in record && 'report' in record) return this.#receipt(value as Receipt);
    if ('stored' in record && 'tests' in record) return this.#test(value as WrittenTest);
    if (record.diff && this.hidesReceipt(String(record.receipt))) return { ...record, diff: null };
    if (record.quote && this.#isRepro && this.#files.has(String(record.file))) return { ...record, quote: WITHHELD };
    if (record.text && this.#writers.includes(String(record.worker))) return { ...record, text: WITHHELD };
    return Object.fromEntries(Object.entries(record).map(([key, each]) => [key, this.#masked(each)]));
  }

  #name(text: string): string {
    const [file = ''] = text.split(' > ', 1);
    return file !== text && this.#files.has(file) && !this.#shown.has(text) ? `${file} > ${UNNAMED}` : text;
  }

  #test(test: WrittenTest): WrittenTest {
    if (!this.#hidesFile(test.stored) || this.#shown.has(testName(test))) return test;
    const { concern: _concern, demand: _demand, failure, ...rest } = test;
    const tests = test.tests.map(() => `${test.file} > ${UNNAMED}`);
    return { ...rest, tests, ...(failure && { failure: { text: WITHHELD, excerpt: null } }) };
  }

  /** A runner prints the source around a failure, and on the base what each test of the bug expects. */
  #receipt(receipt: Receipt): Receipt {
    if (!this.hidesReceipt(receipt.id)) return receipt;
    const { output, report } = receipt;
    const tests = report?.tests.map((test) => ({ ...test, name: 'withheld', error: null })) ?? [];
    return { ...receipt, output: { ...output, tail: WITHHELD }, report: report && { ...report, tests } };
  }
}
