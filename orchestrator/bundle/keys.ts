import { createPrivateKey, createPublicKey, generateKeyPairSync, randomUUID } from 'node:crypto';
import type { KeyObject } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../contracts/digest.ts';
import { hasCode, messageOf, OperatorError } from '../contracts/errors.ts';
import { makePrivateFolder } from './home.ts';

export type Trust = 'own' | 'trusted' | 'untrusted';

/** This home's Ed25519 key, made on first use. */
export function signingKey(home: string): KeyObject {
  const file = keyFile(home);
  if (!fs.existsSync(file)) createKey(file);
  try {
    return createPrivateKey(fs.readFileSync(file));
  } catch (error) {
    throw new OperatorError(
      `The signing key ${file} cannot be read (${messageOf(error)}).`,
      'Restore it, or move it away to have a new one made.',
      { cause: error },
    );
  }
}

/** The SHA-256 of a public key in its DER form. */
export const fingerprintOf = (key: KeyObject): string => sha256(key.export({ type: 'spki', format: 'der' }));

export const pemOf = (key: KeyObject): string => key.export({ type: 'spki', format: 'pem' }).toString();

export function trustOf(home: string, key: KeyObject): Trust {
  if (fs.existsSync(keyFile(home)) && createPublicKey(signingKey(home)).equals(key)) return 'own';
  return fs.existsSync(trustedFile(home, key)) ? 'trusted' : 'untrusted';
}

/** Trusts a key until its file in `keys/trusted` is deleted. */
export function addTrustedKey(home: string, key: KeyObject): void {
  const file = trustedFile(home, key);
  makePrivateFolder(path.dirname(file));
  fs.writeFileSync(file, pemOf(key));
}

const keyFile = (home: string): string => path.join(home, 'keys', 'signing.pem');
const trustedFile = (home: string, key: KeyObject): string =>
  path.join(home, 'keys', 'trusted', `${fingerprintOf(key)}.pem`);

function createKey(file: string): void {
  makePrivateFolder(path.dirname(file));
  const draft = `${file}.${randomUUID()}`;
  const pem = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  try {
    fs.writeFileSync(draft, pem, { mode: 0o600, flush: true });
    // Unlike a rename, a link fails when another run got there first, so every run signs with one key.
    fs.linkSync(draft, file);
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error;
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
