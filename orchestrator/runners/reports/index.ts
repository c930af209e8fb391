export { reportingEnvironment } from './environment.ts';
export { readResultFiles, readTestReport } from './read.ts';
export { testId } from './report.ts';
