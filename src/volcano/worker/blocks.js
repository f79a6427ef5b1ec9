/** The database's blocks in IndexedDB. Only the worker that claimed them last can write. */
import { openDB } from "idb";

// The stored format: see docs/contributors/storage.md.
const [NAME, VERSION] = ["volcano", 1];
// Safari may drop its connection, or leave an opening unanswered, and be well again a moment later.
const AGAIN_AFTER_MS = [200, 800];
const OPEN_WITHIN_MS = 10_000;

/** Why this worker cannot have the store. It may be "lost" only for now. */
export class OutOfReach extends Error {
  /** @param {"refused" | "lost" | "newer" | "superseded"} why @param {unknown} [cause] */
  constructor(why, cause) {
    super(why, { cause });
    this.why = why;
  }
}

/** @param {any} problem */
const isFull = (problem) => problem?.name === "QuotaExceededError";

async function open() {
  if (!globalThis.indexedDB) throw new OutOfReach("refused");
  let timer;
  try {
    const opening = openDB(NAME, VERSION, {
      upgrade(fresh) {
        for (const store of ["blocks", "facts"]) fresh.createObjectStore(store);
      },
    });
    return await new Promise((resolve, reject) => {
      opening.then(resolve, reject);
      timer = setTimeout(() => {
        reject(new Error("It did not open."));
        opening.then((late) => late.close(), reject);
      }, OPEN_WITHIN_MS);
    });
  } catch (/** @type {any} */ problem) {
    if (problem.name === "VersionError") throw new OutOfReach("newer", problem);
    throw new OutOfReach(problem.name === "SecurityError" ? "refused" : "lost", problem);
  } finally {
    clearTimeout(timer);
  }
}

/** @template T @typedef {(stores: {blocks: any, facts: any}) => Promise<T>} Work */

/**
 * One transaction, on a connection of its own: Safari loses those that it keeps in the background.
 * @template T @param {IDBTransactionMode} mode @param {Work<T>} work
 */
async function transactOnce(mode, work) {
  const database = await open();
  try {
    const all = database.transaction(["blocks", "facts"], mode, { durability: "strict" });
    const stores = { blocks: all.objectStore("blocks"), facts: all.objectStore("facts") };
    const working = work(stores).catch((problem) => {
      if (all.error) throw all.error;
      all.abort();
      throw problem;
    });
    return (await Promise.all([working, all.done]))[0];
  } finally {
    database.close();
  }
}

/** @template T @param {IDBTransactionMode} mode @param {Work<T>} work It is safe to repeat. */
async function transact(mode, work) {
  for (const ms of AGAIN_AFTER_MS) {
    try {
      return await transactOnce(mode, work);
    } catch (problem) {
      if (isFull(problem) || (problem instanceof OutOfReach && problem.why !== "lost"))
        throw problem;
      await new Promise((resolve) => setTimeout(resolve, ms));
    }
  }
  return transactOnce(mode, work);
}

/** @param {unknown} problem @returns {never} */
function unreadable(problem) {
  throw problem instanceof OutOfReach ? problem : new OutOfReach("lost", problem);
}

/** Fails as `claim` would, but takes nothing from another worker. */
export const reach = () =>
  transact("readonly", ({ facts }) => facts.get("epoch")).catch(unreadable);

/** @param {{blocks: any, facts: any}} stores */
async function read({ blocks, facts }) {
  /** @type {number | undefined} */
  const last = await facts.get("epoch");
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const found = await blocks.getAll();
  // The date keeps it rising even if the site's data is cleared while another tab is open.
  return { last, epoch: Math.max(Date.now(), (last ?? 0) + 1), blocks: found };
}

/** Reads the store and makes it this worker's. Where there is no room even to note that, the games
 * can still be looked at, and the first write that fits makes the claim. */
export async function claim() {
  let isNoted = true;
  const { last, epoch, blocks } = await transact("readwrite", async (stores) => {
    const found = await read(stores);
    await stores.facts.put(found.epoch, "epoch");
    return found;
  })
    .catch((problem) => {
      if (!isFull(problem)) throw problem;
      isNoted = false;
      return transact("readonly", read);
    })
    .catch(unreadable);

  /** Stores all of them, or none. @param {[number, Uint8Array][]} changed */
  async function keep(changed) {
    await transact("readwrite", async (stores) => {
      const now = await stores.facts.get("epoch");
      if (now !== epoch) {
        const untouched =
          !isNoted && now === last && indexedDB.cmp(await stores.blocks.getAll(), blocks) === 0;
        if (!untouched) throw new OutOfReach("superseded");
        await stores.facts.put(epoch, "epoch");
      }
      await Promise.all(changed.map(async ([number, block]) => stores.blocks.put(block, number)));
    });
    isNoted = true;
  }

  return { epoch, blocks, keep };
}
