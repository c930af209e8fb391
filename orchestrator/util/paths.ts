import path from 'node:path';

/** Whether `file` is `folder` or lies inside it. Both are absolute. */
export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith('../');
}
