import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The installed package. This file is two folders down both as source and when built into `dist/chunks`. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const CLI_FILE = path.join(PACKAGE_ROOT, 'dist', 'cli.mjs');

/** The built probes, which run inside a project's own processes. */
export const PROBE_FOLDER = path.join(PACKAGE_ROOT, 'dist', 'probe');
