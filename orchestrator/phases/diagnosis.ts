import { DOMAINS } from '../contracts/theory.ts';
import type { Theory } from '../contracts/theory.ts';
import type { Findings } from '../workers/engine.ts';
import { shortId } from '../diagnosis/history/history.ts';
import { recordsBehind } from '../telemetry/citations.ts';
import { askEngines } from '../run/engines.ts';
import { measure } from '../run/measure.ts';
import { dataOf } from '../run/run.ts';
import type { PhaseStep, Run } from '../run/run.ts';
import { briefOf } from '../run/subject.ts';

/** Measures once, then lets a worker for each domain say what the measurements show. */
export const diagnosis: PhaseStep<'diagnosis'> = async (run) => {
  const measured = await measure(run);
  const brief = await briefOf(run, measured);
  const workers = await Promise.all(
    DOMAINS.map(async (domain) => {
      const results = await askEngines<Findings>(
        run,
        `diagnosis.${domain}`,
        (engine) => engine.diagnose(domain, brief),
        {
          onFailure: (note) => ({ theories: [], note }),
          text: (all) => all.flatMap(({ theories }) => theories)[0]?.claim ?? all[0]?.note ?? '',
        },
      );
      const notes = results.map(({ engine, answer: { note } }) => (results.length > 1 ? `${engine}: ${note}` : note));
      const theories = results
        .flatMap(({ engine, answer }) => answer.theories.map((theory) => ({ engine, ...theory })))
        .map((theory, index) => ({ id: `${domain}-${index + 1}`, domain, ...withRecords(run, theory) }));
      return { domain, note: notes.join('\n'), theories };
    }),
  );
  const [{ culprit }, [top]] = [measured.bisect, measured.suspects];
  const parts = [
    top ? `top suspect ${top.file}:${top.line}` : 'no suspect',
    culprit ? `culprit ${shortId(culprit)}` : 'no culprit commit',
    `${measured.search.trials} trials`,
  ];
  return { data: { ...measured, workers }, text: parts.join(', ') };
};

/** The embedded engine's theories rest on the ranking, and so on the telemetry that led it to their lines. */
function withRecords<T extends Pick<Theory, 'engine' | 'citations'>>(run: Run, theory: T): T {
  const [{ telemetry: seen }, { graph }] = [run.bundle.request.incident, dataOf(run, 'repro').packet];
  return seen && graph && theory.engine === 'embedded'
    ? { ...theory, telemetry: recordsBehind(theory.citations, seen, graph) }
    : theory;
}
