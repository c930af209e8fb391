import * as z from 'zod';
import { Digest, FormatVersion, GitId, RunId } from './common.ts';

export const SEAL_FILE = 'seal.json';
/** The public half of the key that signed the seal. */
export const SIGNER_FILE = 'signer.pem';

export const PAYLOAD_TYPE = 'application/vnd.in-toto+json';
export const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';
export const PREDICATE_TYPE = 'urn:replayx:run:v1';

/** An in-toto Statement. Its subjects are the base commit, the patched tree and every other file of the bundle. */
export const Statement = z.strictObject({
  _type: z.literal(STATEMENT_TYPE),
  subject: z
    .array(
      z.strictObject({
        name: z.string(),
        digest: z.union([
          z.strictObject({ gitCommit: GitId }),
          z.strictObject({ gitTree: GitId }),
          z.strictObject({ sha256: Digest }),
        ]),
      }),
    )
    .min(1),
  predicateType: z.literal(PREDICATE_TYPE),
  predicate: z.strictObject({ formatVersion: FormatVersion, runId: RunId }),
});
export type Statement = z.infer<typeof Statement>;

/** `seal.json`: a DSSE envelope around the statement, with an Ed25519 signature. `payload` and `sig` are base64. */
export const Seal = z.strictObject({
  payloadType: z.literal(PAYLOAD_TYPE),
  payload: z.string(),
  signatures: z.array(z.strictObject({ keyid: z.string(), sig: z.string() })).length(1),
});
export type Seal = z.infer<typeof Seal>;
