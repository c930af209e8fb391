import type { Citation, Domain, Edit } from '../contracts/theory.ts';
import type { Subject } from '../checks/subject.ts';
import { overlap } from '../text/edits.ts';
import type { Brief, Findings } from './engine.ts';
import { DiagnosisAnswer, TelemetryDiagnosisAnswer } from './answers.ts';
import { Draft } from './draft.ts';
import type { WorkerPool } from './pool.ts';
import { bugFacts } from './facts.ts';
import { prompt, sections } from './prompt.ts';
import { locate, pathOf, whyNotWritable } from './text-edits.ts';

type Offer = DiagnosisAnswer['theories'][number];

/** One domain's theories. Their citations and experiments are checked later, by the challenger phase. */
export async function diagnose(workers: WorkerPool, domain: Domain, brief: Brief): Promise<Findings> {
  const { subject } = brief;
  const shared = prompt('diagnosis', await bugFacts(brief));
  const schema = subject.telemetry ? TelemetryDiagnosisAnswer : DiagnosisAnswer;
  const draft = new Draft(subject.workspace, subject.tree);
  return workers.work({ name: `diagnosis.${domain}`, role: 'diagnosis', draft, shared, schema }, async (worker) => {
    const attempt = async (text: string) => {
      const { note, theories } = await worker.ask<DiagnosisAnswer>(text, schema);
      const results = await Promise.all(theories.map((offer) => theoryOf(subject, offer)));
      return {
        note,
        theories: results.filter((result) => typeof result !== 'string'),
        problems: results.filter((result) => typeof result === 'string'),
      };
    };
    const first = await attempt(sections({ 'Your domain': domain }));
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
  for (const { file: given, find, replace } of experiment) {
    const file = pathOf(given);
    const text = await workspace.store.text(tree, file);
    const edit =
      (await whyNotWritable(workspace, tree, file, text !== undefined)) ?? locate(text, file, find, replace ?? '');
    if (typeof edit === 'string') return `Its experiment cannot be made. ${edit}`;
    if (edits.some((other) => overlap(other, edit))) return `Two edits of its experiment overlap in ${file}.`;
    edits.push(edit);
  }
  const placed = citations.map(async (citation) => {
    const file = pathOf(citation.file);
    return withRightLine({ ...citation, file }, await workspace.store.text(tree, file));
  });
  return { ...theory, citations: await Promise.all(placed), experiment: { edits, predicts: 'passes' } };
}

/** Models miscount lines. A quote that stands in its file is not invented, so it gets the nearest line that has it. */
function withRightLine(citation: Citation, text = ''): Citation {
  const [line = citation.line] = text
    .split('\n')
    .flatMap((row, index) => (row.includes(citation.quote.trim()) ? index + 1 : []))
    .sort((a, b) => Math.abs(a - citation.line) - Math.abs(b - citation.line));
  return { ...citation, line };
}
