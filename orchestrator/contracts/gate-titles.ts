// Pages use it too, so it imports nothing.

/** Ids that do not say by themselves what their gate asks. */
const GATE_TITLES: Record<string, string> = {
  security: 'Security review',
  'delivered-tree': 'Nothing is missing',
  'base-checks': 'Checks not weakened',
  'has-repro': 'Something shows the change',
  'has-tests': 'Tests speak for it',
  red: 'Fails without the patch',
  green: 'Passes with the patch',
  build: 'Breaks no build',
  'really-ran': 'Checks really ran',
  disguise: 'Holds outside the test',
  counterexamples: 'Holds on other inputs',
  differences: 'What else changes',
  cause: 'Which changes matter',
  'unrun-lines': 'Which lines tests run',
  'named-files': 'Keeps to the diagnosis',
  stabilisation: 'Settles under load',
  'held-back': 'Passes hidden tests',
  'counter-tests': "Passes the reviewer's tests",
  'pinned-down': 'No other edit fits',
};

/** It starts the stored name of a plugin's gate, so that no gate of a later release can have that name. */
export const PLUGIN_GATE = 'plugin-';

export function gateTitle(name: string): string {
  if (name.startsWith(PLUGIN_GATE)) return `Plugin: ${name.slice(PLUGIN_GATE.length)}`;
  return GATE_TITLES[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

const NOT_REACHED = 'Not reached: ';

/** The reason of a gate that did not run, because the patch stopped at the gate `stop`. */
export const notReachedReason = (stop: string): string => `${NOT_REACHED}the patch stopped at "${gateTitle(stop)}".`;

export const wasNotReached = (reason: string): boolean => reason.startsWith(NOT_REACHED);
