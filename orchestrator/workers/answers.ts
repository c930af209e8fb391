// What workers answer. A provider's strict mode wants every field required and no open object, so absence is an empty list.
import * as z from 'zod';
import { redact } from '../text/redact.ts';
import { TextEdit } from './text-edits.ts';

/** Prose is stored and shown, so it is redacted and kept short. */
const Prose = z.string().overwrite((text) => redact(text).trim().slice(0, 1000));
const Quote = z.string().refine((text) => text.trim() !== '', 'must not be blank');
const Edits = z.array(TextEdit).max(50).describe('Edits to make now, as with the write tool');

/** Required of the model, and `value` in an answer that lacks it. */
const orElse = <T extends z.ZodType>(value: z.input<T>, schema: T) => z.preprocess((given) => given ?? value, schema);

const Claim = z.object({
  test: z.string(),
  concern: Prose,
  source: z.string(),
  quote: Prose,
  criterion: orElse(0, z.int().describe('The number of the acceptance criterion that it checks, or 0')),
});

/** Every worker that writes tests answers this, so that the provider can cache their prompts as one. */
export const TestsAnswer = z.object({
  edits: Edits,
  tests: z
    .array(
      z.object({
        file: z.string(),
        kind: z.enum(['regression', 'sibling', 'neighbour']),
        claims: z.array(Claim).max(200),
      }),
    )
    .max(12),
  criteria: orElse([], z.array(Prose).max(10).describe('Empty, unless your task is to draft acceptance criteria')),
  untestable: orElse([], z.array(z.int()).describe('The numbers of listed criteria that no test can check')),
  note: Prose.describe('What you tested, or why you wrote no test'),
});
export type TestsAnswer = z.infer<typeof TestsAnswer>;

export const DiagnosisAnswer = z.object({
  note: Prose.describe('What you looked at, in one sentence'),
  theories: z
    .array(
      z.object({
        claim: Prose.describe('What is wrong and why it gives this failure, in one or two sentences'),
        citations: z
          .array(z.object({ file: z.string(), line: z.int().min(1), quote: Quote }))
          .min(1)
          .max(10),
        falsification: Prose.describe('What the experiment does, and which result would show the theory wrong'),
        experiment: z.array(TextEdit).min(1).max(20),
      }),
    )
    .max(2),
});
export type DiagnosisAnswer = z.infer<typeof DiagnosisAnswer>;

/** For an incident from telemetry, a theory also names the records that it rests on. */
export const TelemetryDiagnosisAnswer = DiagnosisAnswer.extend({
  theories: z
    .array(
      DiagnosisAnswer.shape.theories.element.extend({
        telemetry: z
          .array(z.object({ id: Prose, quote: Prose }))
          .max(10)
          .describe('The telemetry records that support it: the id of each, and an exact quote from it'),
      }),
    )
    .max(2),
});

export const FixAnswer = z.object({
  edits: Edits,
  summary: Prose.describe('What the patch does in one sentence, or why you cannot fix the bug'),
  outcome: z.enum(['fixed', 'cannot-fix']),
});
