import { UNSUPPORTED } from './trial-job.ts';

/** Errors that the real runner's aliases, plugins and constants might have prevented. */
const MISSING =
  /Cannot find (module|package) .*|No "exports" main .*|Package subpath .*|require\(\) (of ES|cannot).*|\b__\w+ is not defined/;

let met: string | undefined;

/** Remembered as well as thrown, since the check may catch the error. */
export function unsupported(what: string): never {
  met ??= UNSUPPORTED + what;
  throw new Error(met);
}

/** Why the trial that just ended with `message` says nothing, if that is so. */
export function takeLimit(message: string): string | undefined {
  const [missing] = MISSING.exec(message) ?? [];
  const limit = met ?? (missing && `${UNSUPPORTED}get past "${missing}"`);
  met = undefined;
  return limit;
}
