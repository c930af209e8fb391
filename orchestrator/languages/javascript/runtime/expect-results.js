// Only ever copied into a saved test, above a copy of observe.js.
import { deepStrictEqual } from 'node:assert';
import { observe } from './observe.js';

// Runs a scenario until it has given the expected results, and then `linger` milliseconds more in case others follow.
/** @param {{ seen: string[], end: string }} expected @param {number} linger @param {import('./observe.js').Scenario} scenario */
export async function expectResults(expected, linger, scenario) {
  const { setTimeout: later } = globalThis;
  const sleep = (/** @type {number} */ milliseconds) => new Promise((resolve) => later(resolve, milliseconds));
  const seen = /** @type {string[]} */ ([]);
  const state = observe(scenario, (_site, value) => void seen.push(value));
  const isDone = () => state.end === expected.end || state.end !== 'never ends';
  const waitFor = async (/** @type {() => boolean} */ holds) => {
    for (let tries = 0; tries < 100 + linger / 5 && !holds(); tries++) await sleep(10);
  };
  await waitFor(isDone);
  await sleep(linger);
  for (const cleanUp of state.cleanUps) await cleanUp();
  await waitFor(() => seen.length >= expected.seen.length);
  deepStrictEqual({ seen: seen.sort(), end: state.end }, expected);
}
