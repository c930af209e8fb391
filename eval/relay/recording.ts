import fs from 'node:fs';
import path from 'node:path';
import { parse, stringify } from 'yaml';
import * as z from 'zod';
import { writeWhole } from './queue.ts';
import { Answer } from './request.ts';

/** `cancelled` stands for a request that its run gave up before it was answered. */
const Recorded = z.union([Answer, z.strictObject({ cancelled: z.literal(true) })]);
type Recorded = z.infer<typeof Recorded>;

const SCRATCH = '{{scratch}}';

/** Answers, one YAML file each. A run's scratch folder has a new name each time, so the files hold a placeholder. */
export class Recording {
  constructor(
    private readonly dir: string,
    private readonly scratch: string,
  ) {}

  fileOf(key: string): string {
    return path.join(this.dir, `${key}.yaml`);
  }

  read(key: string): Recorded | null {
    const file = this.fileOf(key);
    if (!fs.existsSync(file)) return null;
    const { data, error } = Recorded.safeParse(parse(fs.readFileSync(file, 'utf8').replaceAll(SCRATCH, this.scratch)));
    if (error) throw new Error(`${file} holds no answer. Delete it, and record it again.`);
    return data;
  }

  write(key: string, answer: Recorded): void {
    writeWhole(this.fileOf(key), stringify(answer, { lineWidth: 0 }).replaceAll(this.scratch, SCRATCH));
  }
}
