import { GRADLE, SAMPLE } from './jvm.ts';

export default {
  ...SAMPLE,
  needs: 'gradle',
  project: GRADLE,
  command: 'gradle --offline test',
  detected: 'gradle test',
  // It calls the test in which the process ended skipped.
  endsEarly: null,
};
