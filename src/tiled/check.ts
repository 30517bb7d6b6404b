import * as v from 'valibot';
import { MapError, quote, shorten } from './map.ts';

/** Stands for a value that no schema can take. It is an error only where a game asks for it. */
export class Unreadable {
  constructor(readonly description: string) {}
}

/** Parses by a schema, or throws a MapError that names the place, the field, the cause and the value found. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  place: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const cause = shorten(issue.message, 400);
  if (!path) throw new MapError(place, cause);
  const field = quote(path);
  if (issue.expected === 'never') throw new MapError(place, `${field} is not one of its properties`);
  const found = issue.path?.at(-1)?.value;
  if (found === undefined) throw new MapError(place, `${field} is missing`);
  throw new MapError(place, `${field} is ${describe(found)}: ${cause}`);
}

export function describe(value: unknown): string {
  if (value instanceof Unreadable) return value.description;
  return typeof value === 'number' ? String(value) : shorten(JSON.stringify(value), 60);
}
