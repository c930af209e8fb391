import { stripVTControlCharacters } from 'node:util';
import { INVISIBLE } from './display.ts';

const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;

/** Text with nothing that can move a cursor, hide or reorder what is read. Line breaks become `\n`; tabs stay. */
export const plainText = (text: string): string =>
  stripVTControlCharacters(text).replace(LINE_BREAK, '\n').replace(INVISIBLE, '');
