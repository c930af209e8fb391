import { visible as spelledOut } from '../../orchestrator/text/display.ts';

export const count = (value: number): string => value.toLocaleString('en-US');

export const shortId = (id: string): string => id.slice(0, 8);

/** In UTC, as logs are, and so the same on the server and in the browser. */
export const dateTime = (time: string): string => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

export function duration(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** The line ends of a file saved on Windows are no hidden text. */
export const visible = (text: string): string =>
  text
    .split(/\r(?=\n|$)/)
    .map(spelledOut)
    .join('\r');

/** A very long line is cut into several rows, as laying it out whole would stall the page. */
export const piecesOf = (line: string): string[] => (line.length > 2000 ? (line.match(/.{1,2000}/gsu) ?? []) : [line]);
