import { CREDENTIALS, KEY_END } from './credentials.ts';

type Groups = Partial<Record<string, string>>;

/** `pattern` has the flags `d` and `g`, and a group `secret`: the part to hide, unless it is `harmless`. */
export interface SecretRule {
  pattern: RegExp;
  harmless?: (value: string, groups: Groups) => boolean;
}

// What follows a strong name is a secret. A weak name has everyday meanings too, so its value must look like one.
const STRONG = String.raw`pass(?:word|wd|phrase|code)|pwd|secret|(?:api|access|private|secret|signing|encryption|master|account|license)[_ -]?key|(?:access|refresh|auth|api|bearer|session|id|bot)[_-]?token|(?<=\w_)pass`;
const WEAK = String.raw`(?<token>token)|credentials?|session[_-]?id|(?<![a-z])(?:auth|pass)|(?<=_)key`;
const NAME = String.raw`(?:(?<strong>${STRONG})|${WEAK})(?:[_-]?(?:\d|base|prod|live|value|hash|confirmation))?`;
const QUOTED = String.raw`(?<quote>\\{0,3}["'\x60])(?<secret>(?:(?!\k<quote>)(?:\\.|[^\\\n]))+)`;
const BARE = String.raw`(?<secret>(?![=>{]|(?<!=)[[(]|\[redacted\])(?:(?![&,;][\w.-]{1,40}[=:]|[,;.)}\]]{1,4}(?:\s|$)|,["']|\\[nrt"])[^\s"'\x60])+)`;
const ASSIGNS = String.raw`(?:\\{0,3}["']\]?)?(?<sign>[ \t]{0,20}(?:=>|:=|[:=])[ \t]{0,20})`;
const SAYS = String.raw`(?: (?:for|of) \S{1,60}(?: \S{1,30}){0,3}?)? (?:is|was|(?:is |was )?(?:set|changed|reset) to)(?: now| still)?:? `;
const HEADER = String.raw`(?:\\{0,3}["'])?[ \t]{0,20}(?::|=>?)[ \t]{0,20}(?:\[ ?)?(?:\\{0,3}["'])?`;

const STATE =
  /^(?:null|nil|none|undefined|true|false|yes|no|not|is|was|has|must|should|cannot|can't|does|too|the|a|an|this|please|ok|set|unset|empty|blank|missing|required|optional|invalid|valid|expired|revoked|wrong|incorrect|malformed|mismatch|unknown|unauthorized|denied|rejected|failed|error|expected|changed|reset|hidden|string|str|number|int|boolean|bool|any|object|bytes|await|new|function|async|include|omit|same-origin|base64|sha256|[hre]s256)[.!?:]?$/i;
const PLACEHOLDER = /^(?:\$\{.*|\$\(.*|\$[A-Z_]+|\{\{.*|<[\w -]+>|%\w+%|%s|\*+|\.{3}|…|\W)$/;
const CODE = /^(?:[!$]?[A-Za-z_]+(?:\??\.[A-Za-z_$]+\d?)*[([<].*|\$?[a-z_][A-Za-z_]*(?:\??\.[A-Za-z_$]+)+!?|\d+:\d+)$/;
const SECRET_VARIABLE = /^[a-z_]*(?:password|passwd|secret|token|key|hash)$/i;
const SECRET_NAME = new RegExp(`(?:${STRONG})$`, 'i');
const COMMON =
  /^(?:\d{1,3}|on|off|test(?:ing)?|dev(?:elopment)?|local|ci|dummy|fake|example|changeme|secret|password|pass|correct|foo|bar|root|admin|guest|user|postgres|mysql|\[redacted\])$/i;
// Longer values always count as secrets, which also keeps the scan linear.
const LONGEST_HARMLESS = 200;

const rule = (source: string, harmless?: SecretRule['harmless']): SecretRule => ({
  pattern: new RegExp(source, 'dgim'),
  harmless: (value, groups) => value.length <= LONGEST_HARMLESS && harmless?.(value, groups) === true,
});

/** Whole blocks and known shapes come first, so that a later rule cannot hide only a part of one. */
export const SECRET_RULES: readonly SecretRule[] = [
  ...CREDENTIALS,
  // The end of a key whose beginning was cut off.
  {
    pattern: new RegExp(
      String.raw`${KEY_END}(?<=(?<secret>(?:[A-Za-z0-9+/=]+(?:\n[ \t>]*|(?:\\r)?\\n))+${KEY_END}))`,
      'dg',
    ),
  },
  { pattern: /(?<=^|[^\w-]|\\[nrt]|%\w\w)(?<secret>eyJ[\w-]{8,}\.[\w-]{2,}(?:\.[\w-]*){0,3})/dg },
  rule(String.raw`://[^\s:/?#"'<>]{0,200}:(?<secret>[^\s/"<>]+)@`, isPlaceholder),
  rule(String.raw`://[^\s:/?#"'<>]{0,200}:(?!\d{1,5}[/?#])(?<secret>[^\s"'<>@:]{1,200})@[\w.-]+`, isPlaceholder),
  rule(String.raw`://(?<secret>[\w.~%-]{16,})(?::[^\s/@]{0,20})?@`),
  rule(
    String.raw`[?&](?:key|code|sig|signature|jwt|sid|session|otp|x-(?:amz|goog)-\w{0,10}(?:signature|credential))=(?<secret>[^\s&#"'\\<>)]+)`,
    (value) => !isOpaque(value),
  ),
  rule(String.raw`authorization${HEADER}(?:Digest|OAuth|AWS4-HMAC-SHA256) (?<secret>\w+=(?:\\?"[^"\n]*"|[^\n"'\\])+)`),
  rule(
    String.raw`authorization${HEADER}(?<scheme>(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate|NTLM) +)?(?<secret>[\w.~+/=:|%-]+)`,
    (value, { scheme }) =>
      scheme ? STATE.test(value) || value === 'token' : !isOpaque(value) || value.startsWith('AWS4-'),
  ),
  rule(String.raw`\bBearer +(?<secret>[\w.~+/=-]{12,})`, (value) => !isOpaque(value)),
  rule(String.raw`cookie${HEADER}(?<secret>[\w.%-]{1,80}=(?!=)(?:(?<==)"[^\s"]+"|[^\n"'\\])+)`),
  rule(String.raw`[ \t](?:-u ?|--(?:proxy-)?user[ =])["']?[\w.@+-]{0,80}:(?<secret>[^\s"']+)`, isUserIdOrPlaceholder),
  { pattern: /\b(?:mysql|mysqldump|mariadb) [^\n]{0,200}?(?<= )-p["']?(?<secret>[^\s"']+)/dg },
  rule(String.raw`<(?:\w{1,20}:)?\w{0,20}?${NAME}>(?<secret>[^<\n]+)</`, isHarmlessLiteral),
  rule(`${NAME}(?:${ASSIGNS}|${SAYS})${QUOTED}`, isHarmlessLiteral),
  // In code: after a type, and as a default.
  rule(String.raw`${NAME}(?:: ?str(?:ing)? =|(?:["']\])? (?:\?\?|\|\|)) ${QUOTED}`, isHarmlessLiteral),
  rule(String.raw`(?:getenv|environ\.get|ENV\.fetch)\(["']\w{0,40}?${NAME}["'], ?${QUOTED}`, isHarmlessLiteral),
  rule(`--[a-z-]{0,30}?${NAME} +${QUOTED}`, isHarmlessLiteral),
  rule(
    `--(?!no-)[a-z-]{0,30}?${NAME} +(?!-)${BARE}`,
    (value, groups) => /^(?:flag|option|to|and|or)$/.test(value) || isHarmlessLiteral(value, groups),
  ),
  // A YAML block, then a YAML or INI line: their values may hold spaces.
  rule(
    String.raw`^(?<indent> {0,40})[\w.-]{0,40}?(?:${STRONG}): [|>][+-]?\n\k<indent> +(?<secret>\S.*(?:\n\k<indent> +\S.*)*)`,
  ),
  rule(
    String.raw`^[ \t>-]{0,40}[\w.-]{0,40}?(?:${STRONG})(?:: +| += +)(?<secret>(?![\s"'\x60|>{[(]).*[^\s,;{(])$`,
    (value) => isStateOrCode(value.split(' ', 1)[0] ?? '') || /[=?|(]/.test(value),
  ),
  rule(`${NAME}${ASSIGNS}${BARE}`, isHarmlessBare),
  rule(`${NAME}${SAYS}${BARE}`, (value) => isStateOrCode(value) || !isOpaque(value)),
  rule(String.raw`\bpassword ${BARE}`, (value) => isStateOrCode(value) || !isOpaque(value)),
  // "The password is swordfish." A state ("is too short", "is ignored") is told by its words and their endings.
  rule(String.raw`pass(?:word|phrase)(?:${SAYS}|: )(?<secret>\w+)(?=[.,;)]?(?:$| and | but )|[.,;] )`, isPredicate),
  {
    pattern:
      /(?<![\w.-])(?<secret>[2-6]\d{3}(?<gap>[ -]?)(?:\d{4}\k<gap>\d{4}\k<gap>\d{4}|\d{6}\k<gap>\d{4,5}))(?![\w-]|\.\d)/dg,
    harmless: (value) => !isCardNumber(value.replace(/\D/g, '')),
  },
];

/** Whether whatever is given to a variable or an option of this name is a secret. */
export const isSecretName = (name: string): boolean => SECRET_NAME.test(name) && !/^(?:old)?pwd$/i.test(name);

/** Whether a value is a switch, or a stand-in that everyone knows. */
export const isCommonValue = (value: string): boolean =>
  COMMON.test(value) || STATE.test(value) || isPlaceholder(value);

function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value);
}

function isUserIdOrPlaceholder(value: string): boolean {
  return /^(?:\d{1,5}|\/\/.*)$/.test(value) || isPlaceholder(value);
}

function isStateOrCode(value: string): boolean {
  return STATE.test(value) || isPlaceholder(value) || CODE.test(value) || SECRET_VARIABLE.test(value);
}

function isPredicate(value: string): boolean {
  return (
    isStateOrCode(value) ||
    /(?:ed|ing|ble|ly)$|^(?:right|correct|fine|good|bad|weak|strong|short|long|lost|gone|sent|shown|there|old|different|public|secret|okay)$/i.test(
      value,
    )
  );
}

/** Whether a value reads like nothing that a person would write as a word or a name. */
export function isOpaque(value: string): boolean {
  if (value.length < 6) return false;
  const mixed = /[A-Za-z]/.test(value) && /[\d@#$%^&*+]|!./.test(value);
  return mixed || /^\d+$/.test(value) || /[A-Za-z]{24}/.test(value);
}

function isHarmlessLiteral(value: string, { strong }: Groups): boolean {
  if (STATE.test(value) || isPlaceholder(value)) return true;
  // Several words may be a passphrase, or a message about one.
  if (value.includes(' '))
    return (
      !strong ||
      /^(?:password|secret|token|api key)\b|\b(?:must|required|invalid|enter|your)\b/i.test(value) ||
      STATE.test(value.split(' ', 1)[0] ?? '')
    );
  return !strong && !isOpaque(value) && value.length < 12;
}

function isHarmlessBare(value: string, groups: Groups): boolean {
  if (groups.strong?.toLowerCase() === 'pwd' && value.startsWith('/')) return true;
  // With spaces around the sign this may be code, where a bare word is a variable.
  if (groups.sign !== '=' && !(groups.sign === ':' && groups.strong)) return isStateOrCode(value) || !isOpaque(value);
  if (!isOpaque(value) && (CODE.test(value) || value === (groups.strong ?? groups.token))) return true;
  if (groups.token && value.length >= 6) return STATE.test(value) || isPlaceholder(value);
  return /^\d+:\d+$/.test(value) || isHarmlessLiteral(value, groups);
}

function isCardNumber(digits: string): boolean {
  if (!/^(?:(?:4\d|5[1-5]|2[2-7]|35|6[0245])\d{14}|3[47]\d{13}|3[068]\d{12})$/.test(digits)) return false;
  const doubled = Array.from(digits, (digit, index) => Number(digit) * ((digits.length - index) % 2 === 0 ? 2 : 1));
  return doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}
