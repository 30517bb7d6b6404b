import { useEffect } from 'preact/hooks';
import { type Bindable, controlsFor, RESERVED_KEYS, rebind, SOURCES_EACH, type Source } from '../../input/bindings.ts';
import { labelOf } from '../../input/labels.ts';
import { usePresses, useShell } from '../context.ts';
import { Choice, Menu } from '../menu/menu.tsx';
import { useStack } from '../menu/stack.tsx';
import { Caps } from '../prompt.tsx';

/** Milliseconds. With a pad alone every button would be taken as the answer, so waiting is the way out. */
const PATIENCE = 6000;

export function Rebinding({ device }: { device: Bindable }) {
  const { settings, layout, game, text } = useShell();
  const { open } = useStack();
  const bindings = settings.bindings.value;
  const reset = () =>
    settings.change(
      Object.fromEntries(
        Object.entries(bindings).map(([control, binding]) => [
          `binding.${control}`,
          { ...binding, [device]: game.bindings[control][device] },
        ]),
      ),
    );
  return (
    <Menu title={text(device === 'keys' ? 'settings.keys' : 'settings.pad')} kind="form bindings">
      {Object.entries(bindings).map(([control, binding]) => (
        <div class="row" key={control}>
          <span>{text(`control.${control}`)}</span>
          {Array.from({ length: SOURCES_EACH }, (_, index) => {
            const source = binding[device][index];
            const bound = source ? labelOf(source, layout.value, text) : text('controls.unbound');
            return (
              <Choice
                key={index}
                label={`${text(`control.${control}`)} ${index + 1}: ${bound}`}
                onChoose={() => open(<Listening control={control} device={device} index={index} />)}
              >
                {source ? <Caps sources={[source]} /> : '·'}
              </Choice>
            );
          })}
        </div>
      ))}
      <Choice label={text('settings.defaults')} onChoose={reset} />
    </Menu>
  );
}

function Listening(place: { control: string; device: Bindable; index: number }) {
  const { settings, notice, layout, text } = useShell();
  const { close } = useStack();
  const bind = (source: Source | undefined) => {
    const bindings = settings.bindings.value;
    const rival = source && controlsFor(bindings, source).find((control) => control !== place.control);
    const changed = Object.entries(rebind(bindings, place, source));
    settings.change(Object.fromEntries(changed.map(([control, binding]) => [`binding.${control}`, binding])));
    if (rival) {
      const values = { source: labelOf(source, layout.value, text), control: text(`control.${rival}`) };
      notice.value = {
        line: text(bindings[place.control][place.device][place.index] ? 'rebind.swapped' : 'rebind.taken', values),
      };
    }
    close?.();
  };
  useEffect(() => {
    const timer = place.device === 'pad' ? setTimeout(() => close?.(), PATIENCE) : undefined;
    return () => clearTimeout(timer);
  }, []);
  const current = settings.bindings.value[place.control][place.device][place.index];
  return (
    <>
      <Menu title={text(`control.${place.control}`)} kind="question">
        <p>{text(place.device === 'keys' ? 'rebind.pressKey' : 'rebind.pressButton')}</p>
        {current && <p>{text('rebind.again', { source: labelOf(current, layout.value, text) })}</p>}
        {current && <Choice label={text('rebind.clear')} onChoose={() => bind(undefined)} />}
      </Menu>
      <Catcher device={place.device} onPress={(source) => bind(source === current ? undefined : source)} />
    </>
  );
}

/** Mounted after the menu, so that it hears a press first. */
function Catcher({ device: wanted, onPress }: { device: Bindable; onPress(source: Source): void }) {
  usePresses((source, { device, repeated }) => {
    const reserved = Object.values<string>(RESERVED_KEYS).includes(source) || !/^[\w+-]+$/.test(source);
    if (device !== wanted || reserved) return false;
    if (!repeated) onPress(source);
    return true;
  });
  return null;
}
