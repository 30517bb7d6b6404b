import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { BindingSchema, type Bindings, yielding } from '../input/bindings.ts';
import { PlacementSchema, type TouchLayout } from '../input/touch-layout.ts';
import type { Store } from '../storage/store.ts';
import { defaultOptions, OPTIONS, type Options, type Preferences } from './options.ts';

const NAME = 'settings';

/** Only what the player has changed, by key: `shake`, `binding.jump`, `touch.dash`. */
type Changes = Record<string, unknown>;

interface Defaults {
  preferences: ReadonlySignal<Preferences>;
  bindings: Bindings;
  touchLayout: TouchLayout;
}

/** A game's settings. They are stored apart from its saves, and each is checked on its own. */
export class Settings {
  readonly options: ReadonlySignal<Options>;
  readonly bindings: ReadonlySignal<Bindings>;
  readonly touchLayout: ReadonlySignal<TouchLayout>;
  /** How many stored settings were unknown or invalid at start-up. The rest are in force. */
  readonly rejected: number;
  /** The last change could not be stored. It holds for this visit all the same. */
  readonly failing = signal(false);
  private readonly changes = signal<Changes>({});
  private readonly schemas: Map<string, v.GenericSchema>;

  constructor(
    private readonly store: Store,
    { preferences, bindings, touchLayout }: Defaults,
  ) {
    this.schemas = new Map<string, v.GenericSchema>([
      ...Object.entries(OPTIONS).map(
        ([name, values]) => [name, v.picklist<readonly (string | number)[]>(values)] as const,
      ),
      ...Object.keys(bindings).map((control) => [`binding.${control}`, BindingSchema] as const),
      ...Object.keys(touchLayout).map((control) => [`touch.${control}`, PlacementSchema] as const),
    ]);
    const stored = this.stored();
    const valid = Object.entries(stored ?? {}).filter(([key, value]) =>
      v.is(this.schemas.get(key) ?? v.never(), value),
    );
    this.rejected = stored ? Object.keys(stored).length - valid.length : 1;
    this.changes.value = Object.fromEntries(valid);
    this.options = computed(() => this.over(defaultOptions(preferences.value), ''));
    this.bindings = computed(() => yielding(this.over(bindings, 'binding.'), bindings));
    this.touchLayout = computed(() => this.over(touchLayout, 'touch.'));
  }

  /** Undefined puts a setting back to its default. */
  change(changes: Changes): void {
    this.changes.value = { ...this.changes.value, ...changes };
    // Merged with what is stored now, so that another tab's changes, and a later version's settings, survive.
    this.failing.value = !this.store.write(NAME, JSON.stringify({ ...this.stored(), ...changes }));
  }

  /** Puts back every setting whose key starts this way. */
  reset(prefix = ''): void {
    const keys = [...this.schemas.keys(), ...Object.keys(this.stored() ?? {})].filter((key) => key.startsWith(prefix));
    this.change(Object.fromEntries(keys.map((key) => [key, undefined])));
  }

  private over<T extends object>(defaults: T, prefix: string): T {
    const changes = this.changes.value;
    return Object.fromEntries(
      Object.entries(defaults).map(([name, value]) => [name, changes[prefix + name] ?? value]),
    ) as T;
  }

  /** Undefined if what is stored is not a JSON object. */
  private stored(): Changes | undefined {
    const object = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()));
    const result = v.safeParse(object, this.store.read(NAME) ?? '{}');
    return result.success ? result.output : undefined;
  }
}
