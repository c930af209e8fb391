import { recordsOf } from '../../workspace/records.ts';
import type { Probe } from '../language.ts';
import { Source } from './syntax/source.ts';

export const probe: Probe = {
  follows: (source) => source instanceof Source,
  assertions: /^(assert|expect)|\.expect$/,
  isProgram(records, checks) {
    const entry = recordsOf('launch', records)[0]?.entry;
    return Boolean(entry && !checks.has(entry));
  },
};
