import { EventEmitter } from 'node:events';

type Method = (this: EventEmitter, ...values: unknown[]) => unknown;
/** Returns true once it has seen enough. */
type Observer = (emitter: EventEmitter, values: unknown[]) => boolean;

/** Shows each new emitter to `observe`. It costs nothing when events fire, so it suits any process. */
export const observeNewEmitters = (observe: Observer): void => intercept(EventEmitter, 'init', observe);

/** Shows each event to `observe` before its listeners get it. */
export const observeEvents = (observe: Observer): void => intercept(EventEmitter.prototype, 'emit', observe);

// The wrapper stays in place when done: another may have been put around it since.
function intercept(owner: object, name: string, observe: Observer): void {
  const original = Reflect.get(owner, name) as Method;
  let done = false;
  Reflect.set(owner, name, function (this: EventEmitter, ...values: unknown[]) {
    done ||= observe(this, values);
    return original.apply(this, values);
  });
}
