/** Facts that a log line is found by. None may hold a user's text. `event` marks a line that reports no problem. */
type LogFields = { event?: string; runId?: string } & Record<string, string | number | null | undefined>;

export type Log = (text: string, fields?: LogFields) => void;
