// A module of its own, so that only a plugin in TypeScript waits for the compiler to load.
import fs from 'node:fs';
import { transform } from 'sucrase';

export const withoutTypes = (filePath: string): string =>
  transform(fs.readFileSync(filePath, 'utf8'), { transforms: ['typescript'], disableESTransforms: true, filePath })
    .code;
