import type { Run } from '../run/run.ts';
import { investigation } from './investigation.ts';
import type { CandidateSource } from './source.ts';
import { submittedPatch } from './submitted-patch.ts';

export const sourceOf = ({ bundle }: Run): CandidateSource =>
  bundle.request.submission ? submittedPatch : investigation;
