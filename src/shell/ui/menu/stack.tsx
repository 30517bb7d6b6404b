import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Stack {
  open(menu: VNode): void;
  /** Undefined at the bottom of the stack. */
  close?(): void;
}

const StackContext = createContext<Stack>({ open() {} });

export const useStack = (): Stack => useContext(StackContext);

/** Menus that open one another. Those underneath stay as they were, hidden, and get their focus back. */
export function MenuStack({ children }: { children: ComponentChildren }) {
  const [above, setAbove] = useState<VNode[]>([]);
  const openers = useRef<(Element | null)[]>([]);
  useLayoutEffect(() => {
    const [opener] = openers.current.splice(above.length);
    if (opener instanceof HTMLElement) opener.focus();
  }, [above.length]);
  return [children, ...above].map((menu, depth) => {
    const stack: Stack = {
      open(next) {
        openers.current[depth] ??= document.activeElement;
        setAbove([...above.slice(0, depth), next]);
      },
      close: depth > 0 ? () => setAbove(above.slice(0, depth - 1)) : undefined,
    };
    return (
      <div key={depth} hidden={depth < above.length}>
        <StackContext.Provider value={stack}>{menu}</StackContext.Provider>
      </div>
    );
  });
}
