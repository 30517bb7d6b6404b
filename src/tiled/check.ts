import * as v from 'valibot';
import { MapError } from './map.ts';

/** Parses by a schema, or throws a MapError that names the place, the field, the cause and the value found. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  place: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (!field) throw new MapError(place, issue.message);
  if (issue.expected === 'never') throw new MapError(place, `"${field}" is not one of its properties`);
  const found = issue.path?.at(-1)?.value;
  if (found === undefined) throw new MapError(place, `"${field}" is missing`);
  throw new MapError(place, `"${field}" is ${JSON.stringify(found).slice(0, 60)}: ${issue.message}`);
}
