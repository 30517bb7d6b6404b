// What the page says by itself, outside any menu.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Failure, Text } from '../../text.ts';
import { useShell } from '../context.ts';
import { Icon } from '../icon.tsx';
import { Choice, Menu } from '../menu/menu.tsx';
import { QuitToTitle } from './choices.tsx';

/** Milliseconds. */
const NOTICE_SHOWN_FOR = 7000;

export function Loading() {
  const { session, text } = useShell();
  const share = session.progress.value;
  return (
    <div class="curtain" role="status">
      <p class="loading">{text('page.loading')}</p>
      {share !== undefined && (
        <div
          class="loaded"
          role="progressbar"
          aria-label={text('page.loading')}
          aria-valuenow={Math.round(share * 100)}
          style={{ '--share': share }}
        />
      )}
    </div>
  );
}

/** Needs no shell, since there may be none. */
export function FailureNotice({ failure, text }: { failure: Failure; text: Text }) {
  // Asking again for a level or a place that does not exist would fail again.
  const badAddress = Object.keys(failure.values).length > 0;
  const retry = () => (badAddress ? location.assign('./') : location.reload());
  return (
    <div class="curtain question">
      <div class="menu" role="alert">
        <h1>{text('failure.title')}</h1>
        <div class="choices">
          <p>{text(failure.key, failure.values)}</p>
          <button type="button" class="choice" onClick={retry} ref={(button) => button?.focus()}>
            {text(badAddress ? 'menu.quit' : 'failure.retry')}
          </button>
        </div>
      </div>
    </div>
  );
}

export function OpenElsewhere() {
  const { session, text } = useShell();
  return (
    <Menu title={text('elsewhere.title')} kind="question">
      <p>{text('elsewhere.detail')}</p>
      <Choice label={text('elsewhere.playHere')} onChoose={() => session.play()} />
      <QuitToTitle />
    </Menu>
  );
}

export function GraphicsLost() {
  const { text } = useShell();
  return (
    <Menu title={text('lost.title')} kind="question">
      <p>{text('lost.detail')}</p>
      <Choice label={text('lost.reload')} onChoose={() => location.reload()} />
    </Menu>
  );
}

/** The style sheet shows it only on a phone held upright. */
export function LandscapeHint() {
  const { text } = useShell();
  const dismissed = useSignal(false);
  const dismiss = () => {
    dismissed.value = true;
  };
  if (dismissed.value) return null;
  return (
    <div class="curtain landscape-hint question">
      <div class="menu" role="alert">
        <Icon path="M8 3h6a1 1 0 0 1 1 1v5M7 10V4a1 1 0 0 1 1-1M4 13h16a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1v-6a1 1 0 0 1 1-1M18 5a4 4 0 0 1 3 5l-2-1" />
        <h1>{text('landscape.hint')}</h1>
        <Choice label={text('landscape.dismiss')} onChoose={dismiss} />
      </div>
    </div>
  );
}

export function Notices() {
  const { notice, saves, settings, text } = useShell();
  useEffect(() => {
    const timer = setTimeout(() => {
      notice.value = undefined;
    }, NOTICE_SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [notice.value]);
  const failing = saves.failing.value;
  return (
    <div class="notices" role="status">
      {notice.value && <p class="notice">{notice.value.line}</p>}
      {failing && <p class="notice warning">{text('notice.notSaved')}</p>}
      {settings.failing.value && !failing && <p class="notice warning">{text('notice.settingsNotSaved')}</p>}
      {!failing && saves.written.value > 0 && (
        <p class="saved" key={saves.written.value}>
          {text('notice.saved')}
        </p>
      )}
    </div>
  );
}
