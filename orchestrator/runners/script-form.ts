import { nodeTest } from './node-test/index.ts';
import type { Form } from './runner.ts';

/** A test among plain scripts is written for Node's own runner, which needs nothing installed. */
export const formOfScripts = (seconds: number): Form => nodeTest.tests?.form?.('', seconds) ?? {};
