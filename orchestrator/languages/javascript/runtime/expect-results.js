// Only ever copied into a saved test, above a copy of observe.js.
import { deepStrictEqual } from 'node:assert';
import { createHook } from 'node:async_hooks';
import { observe } from './observe.js';

// Runs a scenario until it has given the expected results, and then `linger` milliseconds more in case others follow.
/** @param {{ seen: string[], end: string }} expected @param {number} linger @param {import('./observe.js').Scenario} scenario */
export async function expectResults(expected, linger, scenario) {
  const { setTimeout: later } = globalThis;
  const sleep = (/** @type {number} */ milliseconds) => new Promise((resolve) => later(resolve, milliseconds));
  const seen = /** @type {string[]} */ ([]);
  // A server or a timer that the scenario leaves running must not keep the process alive.
  const started = /** @type {{ unref?: () => void }[]} */ ([]);
  const hook = createHook({ init: (_id, _type, _trigger, resource) => void started.push(resource) }).enable();
  const state = observe(scenario, (_site, value) => void seen.push(value));
  const isDone = () => state.end !== 'never ends';
  const waitFor = async (/** @type {() => boolean} */ holds) => {
    for (let tries = 0; tries < 100 + linger / 5 && !holds(); tries++) await sleep(10);
  };
  await waitFor(isDone);
  await sleep(linger + 10);
  for (const cleanUp of state.cleanUps) await Promise.race([cleanUp(), sleep(1000)]);
  await waitFor(() => seen.length >= expected.seen.length);
  hook.disable();
  for (const resource of started) resource.unref?.();
  deepStrictEqual({ seen: seen.sort(), end: state.end }, expected);
}
