import type { Failure, Text } from '../text.ts';

export function Loading({ text }: { text: Text }) {
  return (
    <div class="curtain" role="status">
      <p class="loading">{text('loading')}</p>
    </div>
  );
}

/** Needs no session, since there may be none. */
export function FailureNotice({ failure, text }: { failure: Failure; text: Text }) {
  // Asking again for a level or a place that does not exist would fail again.
  const badAddress = Object.keys(failure.values).length > 0;
  return (
    <div class="curtain">
      <div class="menu" role="alert">
        <h1>{text('failure.title')}</h1>
        <p>{text(failure.key, failure.values)}</p>
        <a class="choice" href={badAddress ? './' : location.href} ref={(link) => link?.focus()}>
          {text('failure.retry')}
        </a>
      </div>
    </div>
  );
}
