// Secrets for tests. They are put together here, so that the repository holds nothing with a token's shape.
import { createHash, generateKeyPairSync } from 'node:crypto';

/** Letters and digits that look random, and are the same for the same seed. */
export const noise = (seed, length) =>
  [0, 1, 2]
    .map((part) => createHash('sha512').update(`${seed}${part}`).digest('base64'))
    .join('')
    .replace(/[^A-Za-z0-9]/g, '')
    .slice(0, length);

export const hostToken = (seed) => `${['ghp', ''].join('_')}${noise(seed, 36)}`;
export const cloudKeyId = (seed) => `AK${'IA'}${noise(seed, 16).toUpperCase()}`;

export const keyPair = () =>
  generateKeyPairSync('ec', {
    namedCurve: 'P-384',
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  });
