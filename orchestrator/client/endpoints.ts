import * as z from 'zod';
import { ROUTE_LIST } from '../contracts/routes.ts';
import type { Route, RouteName } from '../contracts/routes.ts';

/** What the client must know of a route as it runs. */
export interface Endpoint extends Pick<Route, 'method' | 'path'> {
  input?: 'query' | 'body';
  /** The fields that every JSON answer has, or the media type of any other. */
  answer: string[] | Extract<Route['answer'], string>;
}

/** The build puts this value in place of the file, so that `replayx/client` loads no schema. */
export default Object.fromEntries(
  ROUTE_LIST.map(([name, { method, path, query, body, answer }]): [RouteName, Endpoint] => [
    name,
    {
      method,
      path,
      input: body ? 'body' : query && 'query',
      answer: typeof answer === 'string' ? answer : neededFields(answer),
    },
  ]),
) as Record<RouteName, Endpoint>;

function neededFields(schema: z.ZodType): string[] {
  const fields = schema instanceof z.ZodObject ? Object.entries<z.ZodType>(schema.shape) : [];
  return fields.filter(([, field]) => !field.safeParse(undefined).success).map(([name]) => name);
}
