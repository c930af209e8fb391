// A credential starts a word, or follows an escape such as `\n` or `%3D`.
const START = String.raw`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-Fa-f]{2})`;
const token = (shape: RegExp): RegExp => new RegExp(`${START}(?<secret>${shape.source})`, 'dg');

// Without its END line, a key runs for as long as its lines look like base64 or like a PEM header.
const BREAK = String.raw`(?:[\s>"',+]|\\{1,4}[nr]){1,40}`;
const KEY_LINE = String.raw`(?:Proc-Type|DEK-Info): [\w,-]+|(?:[A-Za-z0-9+/=]|\\/){16,}|[A-Za-z0-9+/=]+(?=\s*$)`;
const BEGIN = '-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----';
export const KEY_END = '-----END [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----';
const PRIVATE_KEY = `${BEGIN}(?:(?:(?!-----)[^]){32,20000}${KEY_END}|(?:(?:${BREAK})?(?:${KEY_LINE}))+)`;

/** Credentials that their shape alone gives away. The group `secret` is the part to hide. */
export const CREDENTIALS: readonly { kind: string; pattern: RegExp }[] = Object.entries({
  'a private key': new RegExp(`(?<secret>${PRIVATE_KEY})`, 'dg'),
  'an AWS access key': token(/(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?![A-Za-z0-9])/),
  // oxlint-disable-next-line replayx/vendors -- a token's shape
  'a GitHub token': token(/gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{22,}/),
  'a GitLab token': token(/gl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20,}(?:\.\w+)*/),
  'a Slack token': token(/(?:xox[abcdeoprs]|xapp)-\d[A-Za-z0-9-]{9,}/),
  'a Slack webhook URL': /hooks\.slack\.com\\?\/(?:services|workflows|triggers)\\?\/(?<secret>(?:\w|\\?\/){20,})/dg,
  'a Discord webhook URL': /discord(?:app)?\.com\/api\/webhooks\/(?<secret>\d+\/[\w-]{20,})/dg,
  'a Stripe key': token(/[sr]k_(?:live|test)_[A-Za-z0-9]{16,}|whsec_[A-Za-z0-9+/=]{24,}/),
  'an Anthropic key': token(/sk-ant-[\w-]{20,}/),
  'an OpenAI key': token(/sk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{20,}|[A-Za-z0-9]{32,})/),
  'a Google credential': token(/AIza[\w-]{35,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/),
  'an npm token': token(/npm_[A-Za-z0-9]{36,}/),
  'a PyPI token': token(/pypi-AgE[\w-]{40,}/),
  'a SendGrid key': token(/SG\.[\w-]{16,64}\.[\w-]{16,}/),
  'a Hugging Face token': token(/hf_[A-Za-z0-9]{30,}/),
  'a Shopify token': token(/shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32,}/),
  'a DigitalOcean token': token(/do[opr]_v1_[a-f0-9]{64,}/),
  'a Docker token': token(/dckr_pat_[\w-]{20,}/),
  'a Sentry token': token(/sntry[su]_[\w+/=]{40,}/),
  'a Vault token': token(/hv[sb]\.[\w-]{24,}/),
}).map(([kind, pattern]) => ({ kind, pattern }));
