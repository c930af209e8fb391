import type { RawTest } from '../reports/report.ts';

// What a test prints past the harness can come before a name, and between it and its result.
const STARTED = /(?:^|\S(?=.* \.\.\. (?:ok|FAILED|ignored)$))test (.+?) +\.\.\. (ok\b|FAILED|ignored|bench)?/;
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/;
const MOST_LINES = 400;

export interface Test {
  name: string;
  status: RawTest['status'];
  error: string | null;
}

/** Reads what Rust's test harness prints, from `running 3 tests` to its summary. */
export class Harness {
  /** Each name, with the word after it. */
  private readonly said = new Map<string, string | undefined>();
  private readonly captured = new Map<string, string[]>();
  private readonly printed: string[] = [];
  private listed = new Set<string>();
  private section: string[] | undefined;
  private isListing = false;
  private hasResults = false;
  hasEnded = false;

  constructor(private readonly expected: number) {}

  read(line: string): void {
    const counts = SUMMARY.exec(line)?.slice(1).map(Number);
    const heading = /^---- (.+) stdout ----$/.exec(line)?.[1];
    if (counts?.reduce((sum, count) => sum + count) === this.expected) this.hasEnded = true;
    else if (/^(failures|successes):$/.test(line) && this.said.size >= this.expected) {
      [this.hasResults, this.isListing, this.section] = [true, line === 'failures:', undefined];
      this.listed = new Set();
    } else if (heading && this.said.has(bare(heading))) {
      [this.section, this.isListing] = [[], false];
      this.captured.set(bare(heading), this.section);
    } else if (this.isListing) this.listed.add(bare(line.trim()));
    else {
      const [, name, word] = (!this.hasResults && STARTED.exec(line)) || [];
      // What a test prints may look like a result, and then does not outweigh one.
      if (name && this.said.get(bare(name)) !== 'FAILED') this.said.set(bare(name), word);
      const lines = this.section ?? this.printed;
      if (!word && lines.push(line) > MOST_LINES) lines.splice(this.section ? MOST_LINES / 2 : 0, 1);
    }
  }

  /** Another format may have named no test. */
  get isComplete(): boolean {
    return this.hasEnded && this.said.size >= this.expected;
  }

  /** What it printed outside any test's captured output. */
  get rest(): string {
    return this.printed.join('\n').trim();
  }

  results(): Test[] {
    return [...this.said].map(([name, word]) => {
      // With no word, only the list at the end tells.
      const hasFailed = word === 'FAILED' || this.listed.has(name) || (!word && !this.hasEnded);
      if (!hasFailed) return { name, status: word === 'ignored' ? 'skipped' : 'passed', error: null };
      const text = this.captured.get(name)?.join('\n') ?? this.rest;
      const panic = text.indexOf(`thread '${name}'`);
      return { name, status: 'failed', error: text.slice(Math.max(panic, 0)).trim() };
    });
  }
}

const bare = (name: string): string => name.replace(/ - (?:should panic|compile fail|compile)$/, '');
