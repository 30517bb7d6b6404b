// IndexedDB, for what is too large to share localStorage with the saves.

/** Milliseconds. Some browsers never answer a request to open a database. */
const PATIENCE = 4000;

/** A database with one store in it. */
interface Place {
  database: string;
  store: string;
  keyPath?: string;
}

export const answerTo = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
  );

/** Does some work in one transaction. Undefined, with nothing changed, if storage is full or forbidden. */
export async function transact<Result>(
  place: Place,
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Result | Promise<Result>,
): Promise<Result | undefined> {
  let database: IDBDatabase | undefined;
  try {
    database = await open(place);
    const transaction = database.transaction(place.store, mode);
    const result = await work(transaction.objectStore(place.store));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return result;
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/** It names no version, so that it still opens once a later game has upgraded it. */
function open({ database, store, keyPath }: Place): Promise<IDBDatabase> {
  const request = indexedDB.open(database);
  request.onupgradeneeded = () => request.result.createObjectStore(store, { keyPath });
  return Promise.race([answerTo(request), new Promise<never>((_, reject) => setTimeout(reject, PATIENCE))]);
}
