import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { messageOf, OperatorError } from '../../contracts/errors.ts';
import { Settings } from '../../contracts/settings.ts';
import { readDocument } from '../../intake/document.ts';
import { withValue } from '../../intake/edit-yaml.ts';
import { SETTINGS_FILE } from '../../intake/settings.ts';

/** Without a value, the key is removed. */
export type Edit = [keys: string[], value?: string];

/** What replayx.yaml in `dir` would say after these edits. Nothing is written until `save`, which says whether it changed. */
export function editSettings(dir: string, edits: Edit[]): { settings: Settings; save: () => boolean } {
  const file = path.join(dir, SETTINGS_FILE);
  const bytes = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
  if (!isUtf8(bytes)) throw new OperatorError(`${file} is not UTF-8 text.`, 'Save it as UTF-8.');
  const before = bytes.toString();
  const after = edits.reduce((text, [keys, value]) => {
    const edited = withValue(text, keys, value);
    if (edited !== null) return edited;
    throw new OperatorError(
      `${file}: \`${keys.join('.')}\` cannot be changed by itself, as where an anchor shares it.`,
      'Change it in your editor.',
    );
  }, before);
  return {
    settings: readDocument(file, Buffer.from(after), Settings),
    save() {
      try {
        if (after !== before) fs.writeFileSync(file, after);
        return after !== before;
      } catch (cause) {
        throw new OperatorError(`${file} cannot be written (${messageOf(cause)}).`, 'Check its rights.', { cause });
      }
    },
  };
}
