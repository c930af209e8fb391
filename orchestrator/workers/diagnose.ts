import type { Citation, Domain, Edit } from '../contracts/theory.ts';
import type { Subject } from '../checks/subject.ts';
import type { Brief, Findings } from './engine.ts';
import { DiagnosisAnswer, TelemetryDiagnosisAnswer } from './answers.ts';
import type { WorkerPool } from './pool.ts';
import { bugFacts, evidenceFacts } from './facts.ts';
import { prompt } from './prompt.ts';

type Offer = DiagnosisAnswer['theories'][number];

/** One domain's theories. Their citations and experiments are checked later, by the challenger phase. */
export async function diagnose(workers: WorkerPool, domain: Domain, brief: Brief): Promise<Findings> {
  const { subject } = brief;
  const question = prompt('diagnosis', {
    'Your domain': domain,
    ...bugFacts(subject),
    ...(await evidenceFacts(brief)),
  });
  const copy = await workers.sharedCopy(subject);
  return workers.work({ name: `diagnosis.${domain}`, role: 'diagnosis', copy, access: 'read' }, async (worker) => {
    const attempt = async (text: string) => {
      const { note, theories } = await worker.ask<DiagnosisAnswer>(
        text,
        subject.telemetry ? TelemetryDiagnosisAnswer : DiagnosisAnswer,
      );
      const results = await Promise.all(theories.map((offer) => theoryOf(subject, offer)));
      return {
        note,
        theories: results.filter((result) => typeof result !== 'string'),
        problems: results.filter((result) => typeof result === 'string'),
      };
    };
    const first = await attempt(question);
    const { note, theories, problems } =
      first.problems.length > 0 ? await attempt(prompt('refused', { Reason: first.problems.join('\n') })) : first;
    return { theories, note: [note, ...problems.map((problem) => `A theory was thrown out. ${problem}`)].join(' ') };
  });
}

/** The theory with its experiment as exact edits, or why the experiment cannot be made. */
async function theoryOf(
  { workspace, tree }: Subject,
  { experiment, citations, ...theory }: Offer,
): Promise<Findings['theories'][number] | string> {
  const edits: Edit[] = [];
  for (const { file, find, replace } of experiment) {
    const text = await workspace.store.text(tree, file);
    if (text === undefined) return `Its experiment edits ${file}, which does not exist.`;
    const asInFile = (part: string) => part.replace(/\r?\n/g, text.includes('\r\n') ? '\r\n' : '\n');
    const wanted = asInFile(find);
    const start = text.indexOf(wanted);
    if (start < 0 || start !== text.lastIndexOf(wanted))
      return `The text that its experiment replaces does not occur exactly once in ${file}.`;
    edits.push({ file, start, end: start + wanted.length, text: asInFile(replace) });
  }
  const placed = citations.map(async (citation) =>
    withRightLine(citation, await workspace.store.text(tree, citation.file)),
  );
  return { ...theory, citations: await Promise.all(placed), experiment: { edits, predicts: 'passes' } };
}

/** Models miscount lines. A quote that stands on exactly one line of its file is not invented. */
function withRightLine(citation: Citation, text = ''): Citation {
  const [line, ...others] = text
    .split('\n')
    .flatMap((row, index) => (row.includes(citation.quote.trim()) ? index + 1 : []));
  return line && others.length === 0 ? { ...citation, line } : citation;
}
