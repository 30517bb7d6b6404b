import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { COMMON_ICONS, Icon } from '../icon.tsx';

/** A menu's middle. Phones hide their scroll bars, so it says for itself when there is more below. */
export function ScrollingList({ children }: { children: ComponentChildren }) {
  const list = useRef<HTMLDivElement>(null);
  const [{ scrolls, more }, setOverflow] = useState({ scrolls: false, more: false });
  const measure = () => {
    const { scrollHeight = 0, clientHeight = 0, scrollTop = 0 } = list.current ?? {};
    setOverflow({ scrolls: scrollHeight > clientHeight + 2, more: scrollHeight > scrollTop + clientHeight + 2 });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const element of [list.current, list.current?.firstElementChild]) if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div class="choices" ref={list} tabIndex={scrolls ? 0 : undefined} data-more={more} onScroll={measure}>
        {children}
      </div>
      {more && (
        <div class="more">
          <Icon path={COMMON_ICONS.down} />
        </div>
      )}
    </>
  );
}
