import path from 'node:path';
import type { RawTest } from '../reports/report.ts';

// A test's own output may end without a line break.
const TURN = /=== (RUN|CONT|NAME|PAUSE) *(\S*)$/;
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \(-?[\d.]+s\)$/;
const STATUSES: Record<string, RawTest['status']> = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
const MOST_LINES = 400;
/** Marks the runner's own lines under `-json`. */
const MARK = '\u0016';

interface Test {
  name: string;
  file: string;
  status?: RawTest['status'];
  lines: string[];
}

/** Reads what one package's test program prints under `-test.v`. */
export class Output {
  private readonly started: Test[] = [];
  private readonly latest = new Map<string, Test>();
  private current: Test | undefined;
  private readonly outside: string[] = [];
  private crash: string[] | undefined;
  private hasEnded = false;

  /** `fileOf` knows the package's tests. Any other name is one that a test printed. */
  constructor(private readonly fileOf: (topName: string) => string | undefined) {}

  read(printed: string): void {
    const line = printed.replaceAll(MARK, '');
    const [, turn, turnOf = ''] = TURN.exec(line) ?? [];
    const [, result = '', resultOf = ''] = RESULT.exec(line) ?? [];
    const file = turn === 'RUN' ? this.fileOf(turnOf.split('/')[0] ?? '') : undefined;
    if (file) {
      this.current = { name: turnOf, file, lines: [] };
      this.started.push(this.current);
      this.latest.set(turnOf, this.current);
      this.hasEnded = false;
    }
    if (turn) {
      if (turn !== 'RUN') this.current = this.latest.get(turnOf);
      this.crash = undefined;
    } else if (this.latest.has(resultOf)) {
      this.current = this.latest.get(resultOf);
      if (this.current) this.current.status = STATUSES[result];
    } else if (/(^|\S)(PASS|FAIL)$/.test(line) && this.started.every(({ status }) => status)) {
      this.hasEnded = true;
      this.current = undefined;
    } else {
      if (/^(panic|fatal error): /.test(line)) this.crash ??= [];
      const lines = this.crash ?? this.current?.lines ?? this.outside;
      if (lines.length < MOST_LINES) lines.push(line.replace(/^ {4}/, ''));
    }
  }

  get isComplete(): boolean {
    return this.hasEnded;
  }

  /** What it printed that belongs to no test. */
  get said(): string {
    return (this.crash ?? this.outside).join('\n');
  }

  /** A test that the process ended in has failed. A crash's text goes to the test whose function it names. */
  results(): RawTest[] {
    const crash = this.hasEnded ? '' : (this.crash?.join('\n') ?? '');
    const parents = new Set(this.started.flatMap(({ name }) => (name.includes('/') ? path.posix.dirname(name) : [])));
    const last = this.started.findLast(({ status }) => status === undefined || status === 'failed');
    return this.started.map((test) => {
      const { name, file, status = 'failed', lines } = test;
      const isIn = new RegExp(`\\.${name.split('/')[0]}[.(]`).test(crash) && !parents.has(name);
      const cut = test.status ? '' : 'The process ended before this test had finished.';
      const error = (crash && (isIn || test === last) ? crash : lines.join('\n')) || cut;
      return { file, titles: [name], status, error: status === 'failed' ? error : null };
    });
  }
}
