// Prints the names of the variables that say where this machine's toolchains are. The Action passes on no others.
import { TOOL_VARIABLE } from '../orchestrator/workspace/toolchain/index.ts';

/** ReplayX reads these itself, and gives commands its own values or none. */
const PLACES = /^(PATH|HOME|XDG_(DATA|CACHE|CONFIG)_HOME|GOENV|CARGO_TARGET_DIR|SDKMAN_DIR)$/;

const names = Object.keys(process.env).filter((name) => TOOL_VARIABLE.test(name) || PLACES.test(name));
process.stdout.write(`${names.join('\n')}\n`);
