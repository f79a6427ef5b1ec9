/** What is too large for the storage that the rest shares. */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** An IndexedDB database with one store. Whatever fails rejects. docs/contributors/storage.md lists them all.
 * @param {string} name @param {{store: string, format: number}} shape */
export function declareBytes(name, { store, format }) {
  /** @template T @param {(store: IDBObjectStore) => IDBRequest<T>} ask */
  async function use(ask) {
    const opening = indexedDB.open(name, format);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    const database = await answerTo(opening);
    const transaction = database.transaction(store, "readwrite");
    const request = ask(transaction.objectStore(store));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
    return request.result;
  }

  return {
    /** @param {string} id @returns {Promise<ArrayBuffer | null | undefined>} */
    read: (id) => use((kept) => kept.get(id)),
    /** No Blob, which Safari's private windows refuse. @param {string} id @param {ArrayBuffer} bytes */
    write: (id, bytes) => use((kept) => kept.put(bytes, id)),
    /** @param {string} id */
    forget: (id) => use((kept) => kept.delete(id)),
  };
}
