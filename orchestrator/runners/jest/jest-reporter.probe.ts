import { claimFolder, errorText, openLog, WHOLE_FILE } from '../reports/log.ts';

interface FileResult {
  testFilePath: string;
  testExecError?: unknown;
  failureMessage?: string | null;
  testResults: { ancestorTitles: string[]; title: string; status: string; failureMessages: string[] }[];
}

export default class JestReporter {
  private readonly log = openLog(claimFolder());

  onRunStart(): void {
    this.log({ type: 'begin', runner: 'jest', file: null });
  }

  onTestResult(_test: unknown, { testFilePath: file, testExecError, failureMessage, testResults }: FileResult): void {
    for (const { ancestorTitles, title, status, failureMessages } of testResults) {
      this.log({
        type: 'test',
        file,
        titles: [...ancestorTitles, title],
        status: status === 'passed' || status === 'failed' ? status : 'skipped',
        error: status === 'failed' ? failureMessages.join('\n') : null,
      });
    }
    if (!testExecError) return;
    const error = failureMessage ?? errorText(testExecError);
    this.log({ type: 'test', file, titles: [WHOLE_FILE], status: 'failed', error });
  }

  onRunComplete(): void {
    this.log({ type: 'end', file: null });
  }
}
