export { reportingEnvironment } from './environment.ts';
export { readJunitFiles } from '../junit/parse.ts';
export { readTestReport } from './read.ts';
export { testId } from './report.ts';
