import path from 'node:path';
import { SERVER_FOLDER } from '../sandbox.ts';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib64', '/etc', '/nix'];
const INSTALL_PARTS = ['bin', 'sbin', 'lib', 'lib64', 'libexec', 'share', 'scripts', 'ssl'];
/** Database servers refuse to run as root. */
const NOBODY = ['--unshare-user', '--uid', '65534', '--gid', '65534'];

export const serverOptions = ({ folder, installation }: { folder: string; installation: string }): string[] =>
  [
    process.getuid?.() === 0 ? NOBODY : [],
    ['--tmpfs', '/tmp'],
    ...[...SYSTEM, ...INSTALL_PARTS.map((part) => path.join(installation, part))].map((shown) => [
      '--ro-bind-try',
      shown,
      shown,
    ]),
    ['--bind', folder, SERVER_FOLDER, '--chdir', SERVER_FOLDER],
  ].flat();
