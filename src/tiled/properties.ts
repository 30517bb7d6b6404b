import * as v from 'valibot';
import { Unreadable } from './check.ts';
import { LIMITS } from './limits.ts';
import { type Properties, quote } from './map.ts';
import { tidy } from './values.ts';

const PropertySchema = v.object({
  name: v.pipe(v.string(), v.transform(tidy)),
  type: v.optional(v.string(), 'string'),
  propertytype: v.optional(v.string()),
  value: v.optional(v.unknown(), ''),
});

type Property = v.InferOutput<typeof PropertySchema>;

const UNREADABLE_TYPES = new Map([
  ['list', 'a list'],
  ['class', 'a class with members'],
  ['object', 'a reference to an object'],
]);

function valueIn({ type, propertytype, value }: Property): unknown {
  const description = UNREADABLE_TYPES.get(type);
  if (description) return new Unreadable(description);
  // Only the designer's project knows which word the number stands for.
  if (propertytype && type === 'int') return new Unreadable('an enum saved as a number (set its "Save as" to String)');
  if (typeof value === 'string' && value.length > LIMITS.characters)
    return new Unreadable(`longer than the limit of ${LIMITS.characters} characters`);
  return value;
}

const repeatedName = (list: Property[]): string | undefined =>
  list.find(({ name }, i) => list.findIndex((other) => other.name === name) < i)?.name;

/** Tiled's list of custom properties, read as values by name. */
export const PropertiesSchema = v.optional(
  v.pipe(
    v.array(PropertySchema),
    v.maxLength(LIMITS.propertiesOfObject, `the limit is ${LIMITS.propertiesOfObject} properties`),
    v.check(
      (list) => repeatedName(list) === undefined,
      ({ input }) => `${quote(repeatedName(input) ?? '')} is given twice`,
    ),
    v.transform((list): Properties => Object.fromEntries(list.map((property) => [property.name, valueIn(property)]))),
  ),
  [],
);
