import { useRef } from 'preact/hooks';
import { type Binding, MENU_BINDINGS } from '../input/bindings.ts';
import { isBrowserKey } from '../input/keyboard.ts';
import { usePresses, useShell } from '../ui/context.ts';
import { Choice } from '../ui/menu/menu.tsx';
import { Caps } from '../ui/prompt.tsx';

export interface Tool extends Binding {
  label: string;
  use(): void;
}

/** The directions are the cursor's, so each tool has a key and a button of its own. Tab reaches them as well. */
export function Toolbar({ tools }: { tools: Tool[] }) {
  const device = useShell().devices.inHand.value;
  const bar = useRef<HTMLDivElement>(null);
  /** A mouse leaves the focus on whatever it passes over, which must not change what Enter does. */
  const tabbed = useRef(false);
  usePresses((source, { repeated }) => {
    const focused = tabbed.current ? bar.current?.querySelector<HTMLElement>(':focus') : undefined;
    const tool = tools.find(({ keys, pad }) => keys.includes(source) || pad.includes(source));
    tabbed.current ||= source === 'Tab';
    if (!repeated && focused && MENU_BINDINGS.confirm.keys.includes(source)) focused.click();
    else if (!repeated) tool?.use();
    return !isBrowserKey(source);
  });
  return (
    <div class="toolbar" ref={bar}>
      {tools.map((tool) => (
        <Choice key={tool.keys[0]} label={tool.label} onChoose={tool.use}>
          {device !== 'touch' && <Caps sources={tool[device].slice(0, 1)} />} {tool.label}
        </Choice>
      ))}
    </div>
  );
}
