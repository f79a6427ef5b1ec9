/** Where the device keeps photos. They are too large for the storage that the rest shares. */

const FORMAT = 1;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @template T @param {(store: IDBObjectStore) => IDBRequest<T>} ask */
async function use(ask) {
  const opening = indexedDB.open("volcano-editor", FORMAT);
  opening.onupgradeneeded = () => opening.result.createObjectStore("photo");
  const database = await answerTo(opening);
  const transaction = database.transaction("photo", "readwrite");
  const request = ask(transaction.objectStore("photo"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
  return request.result;
}

/** A JPEG. @param {string} id @returns {Promise<ArrayBuffer | null | undefined>} */
export const loadPhoto = (id) => use((store) => store.get(id));

/** @param {string} id */
export const deletePhoto = (id) => use((store) => store.delete(id));

/** Bytes, since Safari's private windows refuse a Blob. @param {string} id @param {ArrayBuffer} jpeg */
export const storePhoto = (id, jpeg) => use((store) => store.put(jpeg, id));
