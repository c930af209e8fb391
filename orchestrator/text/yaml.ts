import { parse } from 'yaml';

/** Undefined for text that is no YAML, which the program that reads the file then reports. */
export function yamlIfValid(text: string): unknown {
  try {
    return parse(text, { logLevel: 'error' });
  } catch {
    return undefined;
  }
}
