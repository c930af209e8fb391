import * as z from 'zod';
import { AcceptedVerdict, FormatVersion, Location, RunId } from './common.ts';
import { Failure } from './evidence.ts';
import { Commands } from './incident.ts';

/** A file as a bundle stores it, with placeholders for its secrets. */
const KeptFile = z.strictObject({
  file: z.string().regex(/^(?!(?:.*\/)?(?:\.\.?|\.git|)(?:\/|$)).+$/, 'must be a path inside the repository'),
  content: z.string(),
  encoding: z.literal('base64').optional(),
});

/** What one run with an accepted patch teaches later runs on the same repository. */
export const Skill = z.strictObject({
  formatVersion: FormatVersion,
  id: z.string().regex(/^[a-z0-9][a-z0-9-]*$/),
  repository: z.string(),
  runId: RunId,
  /** Of that run's patch. Release 0.1.0 did not record it. */
  verdict: AcceptedVerdict.optional(),
  title: z.string(),
  report: z.string(),
  failure: Failure,
  cause: z.string(),
  locations: z.array(Location),
  commands: Commands.required({ failing: true }),
  /** Test names that decide the repro; empty when its exit code does. */
  tests: z.array(z.string()),
  /** The uncommitted files that the commands need. Absent when there were none or too many, and from release 0.1.0. */
  files: z.array(KeptFile).optional(),
});
export type Skill = z.infer<typeof Skill>;

/** What a run keeps of the skill that its report resembles. Only runs of release 0.1.0 have the optional fields. */
export const LentSkill = Skill.omit({ files: true }).partial({
  formatVersion: true,
  repository: true,
  report: true,
  failure: true,
  cause: true,
});
export type LentSkill = z.infer<typeof LentSkill>;

export const SkillScore = z.strictObject({ skill: z.string(), score: z.number(), reasons: z.array(z.string()) });
export type SkillScore = z.infer<typeof SkillScore>;
