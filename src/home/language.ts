import { LANGUAGES, type Options } from '../shell/settings/options.ts';
import { Store } from '../shell/storage/store.ts';

type Language = Options['language'];

function chosenIn(store: Store): Language | undefined {
  try {
    const { language } = JSON.parse(store.read('settings') ?? '{}');
    return LANGUAGES.find((known) => known === language);
  } catch {
    return undefined;
  }
}

/** Each game has a setting of its own. Where they differ, the one that was turned from the browser's has the say. */
export const languageOf = (storage: () => Storage, browsers: Language): Language =>
  ['ashfall', 'ascent']
    .map((game) => chosenIn(new Store(game, storage)))
    .find((chosen) => chosen && chosen !== browsers) ?? browsers;
