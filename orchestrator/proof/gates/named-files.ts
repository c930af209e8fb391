import { isAgentId } from '../../contracts/adapters.ts';
import { listed } from '../../text/display.ts';
import type { Gate } from '../gate.ts';

/** A worker may change any file that its fix needs. The reader is told of those that no theory led to. */
export const namedFiles: Gate = {
  name: 'named-files',
  applies: ({ origin }) => isAgentId(origin),
  run({ code, namedFiles: named, changes, checks }) {
    const files = changes
      .map(({ file }) => file)
      .filter((file) => !checks.has(file) || code.some((one) => one.file === file));
    const others = files.filter((file) => !named.includes(file));
    const text = `The patch changes ${listed(others, 10)}, which no theory named.`;
    return Promise.resolve(
      others.length > 0
        ? { status: 'passed', reason: text, doubts: [{ text, witness: null }] }
        : { status: 'passed', reason: 'The patch changes only the files that a theory named, and tests.' },
    );
  },
  judge: () => true,
};
