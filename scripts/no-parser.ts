// Stands in for the parser in the probes. One that reads stack traces imports the list of languages, and a native module cannot be bundled.
export const visitorKeys = {};

export function parseSync(): never {
  throw new Error("A probe cannot parse code. Parse it in ReplayX's own process, and hand the probe the result.");
}
