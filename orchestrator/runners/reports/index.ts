export { reportingEnvironment } from './environment.ts';
export { readResultFiles, readTestReport } from './read.ts';
export { testId } from './report.ts';
export { followTests } from './follow.ts';
export type { TestsSoFar } from './follow.ts';
