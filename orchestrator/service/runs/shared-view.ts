// What someone sees who was only shown a run: through a shared link, or as an exported page. The folder never changes.
import { parseDocument, stringify } from 'yaml';
import { Bundle } from '../../bundle/bundle.ts';
import { CARRIED, readCarried } from '../../bundle/carried.ts';
import { toJson } from '../../bundle/files.ts';
import { HiddenMask } from '../../bundle/hidden-mask.ts';
import { unlessUnreadable } from '../../bundle/unreadable.ts';
import type { Artifacts } from '../../contracts/api.ts';
import { artifactFile } from '../../contracts/artifacts.ts';
import { Skill } from '../../contracts/skill.ts';
import type { LentSkill } from '../../contracts/skill.ts';
import { lentPart, withoutSecrets } from '../../skills/lend.ts';
import { mapStrings, redactQuoted, stringsIn } from '../../text/prose.ts';
import { redactKnown } from '../../text/redact.ts';
import { Secrets } from '../../text/secrets.ts';

/** A shorter title could be part of any word, so it is replaced only where it stands alone or in quotes. */
const DISTINCT_TITLE = 12;

const JSON_STRING = /("\w+": ?)?("(?:[ !#-[\]-\u{10FFFF}]|\\["\\/bfnrt]|\\u[\da-f]{4})*")/gu;
const QUOTES_CODE = /^"(?:text|diff|excerpt|quote|claim|change)"/;

/** Works on the text, so that a damaged file can be shown too and an unchanged one keeps its bytes. */
const changeStrings = (json: string, change: (value: string, field: string) => string): string =>
  json.replace(JSON_STRING, (whole, field: string | undefined, literal: string) => {
    const value = String(JSON.parse(literal));
    const changed = change(value, field ?? '');
    return changed === value ? whole : (field ?? '') + JSON.stringify(changed);
  });

const withoutQuoted = (json: string): string =>
  changeStrings(json, (value, field) => (QUOTES_CODE.test(field) ? redactQuoted(value) : value));

/**
 * The operator's hidden tests are masked. Patches and edits are stored exactly, and are shown without what looks like a secret.
 * A run of release 0.1.0 also holds the secrets of its commands and carried files, and all of the skill that it resembled.
 */
export class SharedView {
  readonly #secrets = new Secrets();
  readonly #replaced = new Map<string, string>();
  readonly #carried: Map<string, Buffer>;
  readonly #skill: Skill | undefined;
  readonly #lent: LentSkill | undefined;
  readonly #isEarly: boolean;
  readonly #mask: HiddenMask;

  constructor(dir: string) {
    const bundle = unlessUnreadable(() => Bundle.open(dir));
    this.#mask = new HiddenMask(dir, 'operator');
    this.#isEarly = !unlessUnreadable(() => bundle?.dataOf('intake')?.concealed);
    const early = this.#isEarly ? bundle : null;
    this.#skill = Skill.safeParse(unlessUnreadable(() => early?.dataOf('skill-match')?.match)).data;
    for (const text of stringsIn([early?.request.settings, this.#skill?.commands])) {
      const concealed = unlessUnreadable(() => this.#secrets.concealCommand(text)) ?? redactQuoted(text);
      if (concealed !== text) this.#replaced.set(text, concealed);
    }
    this.#lent = this.#skill && lentPart(withoutSecrets(this.#skill, this.#secrets));
    // A skill is named after its command's words, and so perhaps after a secret.
    const own = early?.has('skill.yaml') && parseDocument(early.readFile('skill.yaml').toString()).get('id');
    if (typeof own === 'string' && this.#replaced.size > 0) this.#replaced.set(own, `skill-${own.slice(-8)}`);
    this.#carried = this.#secrets.concealFiles(early ? readCarried(early) : new Map<string, Buffer>());
  }

  record<T>(record: T): T {
    return this.#mask.record(this.#isEarly ? mapStrings(record, (text) => this.#text(text)) : record);
  }

  artifacts(artifacts: Artifacts): Artifacts {
    const artifact = artifacts['skill-match'];
    const lent = this.#lent && artifact?.status === 'done' && { ...artifact, data: { scores: [], match: this.#lent } };
    return this.record(
      JSON.parse(withoutQuoted(JSON.stringify({ ...artifacts, 'skill-match': lent || artifact }))) as Artifacts,
    );
  }

  file(name: string, stored: Buffer, artifacts: () => Artifacts): Buffer {
    const content = this.#mask.file(name, stored);
    if (name.startsWith(`${CARRIED}/`)) return this.#carried.get(name.slice(CARRIED.length + 1)) ?? content;
    const text = content.toString();
    const hasPatch = /^(patches|witnesses|differences)\//.test(name) || name === 'postmortem.md';
    const quoted = hasPatch ? redactQuoted(text) : /^0\d-[\w-]+\.json$/.test(name) ? withoutQuoted(text) : text;
    const shown = this.#fileText(name, quoted, artifacts);
    return shown === text ? content : Buffer.from(shown);
  }

  #fileText(name: string, text: string, artifacts: () => Artifacts): string {
    if (!this.#isEarly) return text;
    if (this.#skill && name === artifactFile('skill-match')) return toJson(this.artifacts(artifacts())['skill-match']);
    if (this.#skill && name === 'skill.yaml') {
      const own = Skill.safeParse(parseDocument(text).toJS()).data;
      if (!own || own.report === this.#skill.report) return stringify(this.record(this.#lent));
    }
    if (!/\.jsonl?$/.test(name)) return this.#text(text);
    return changeStrings(text, (value) => this.#text(value));
  }

  #text(stored: string): string {
    let text = stored;
    if (this.#skill && this.#lent) {
      const [{ title }, { title: named }] = [this.#skill, this.#lent];
      if (text === title || title.length >= DISTINCT_TITLE) text = text.replaceAll(title, () => named);
      text = text.replace(/(?<=^resembles "|the known failure ").*(?="$|"\. The report only)/gm, () => named);
    }
    for (const [whole, shown] of this.#replaced) text = text.replaceAll(whole, () => shown);
    return redactKnown(text, this.#secrets.known);
  }
}
