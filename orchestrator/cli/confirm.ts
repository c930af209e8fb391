import { createInterface } from 'node:readline/promises';

/** Asks on the terminal. Anything but yes is no. */
export async function confirmed(question: string): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  process.stderr.write(`${question} [y/N] `);
  for await (const answer of prompt) {
    prompt.close();
    return /^y(es)?$/i.test(answer.trim());
  }
  return false;
}
