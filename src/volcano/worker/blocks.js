/** The database's blocks in IndexedDB. Only the worker that claimed them last can write. */
import { openDB } from "idb";

// The stored format: see docs/formats.md.
const [NAME, VERSION] = ["volcano", 1];

export class Superseded extends Error {}

/**
 * One transaction, on a connection of its own: Safari loses those that it keeps in the background.
 * @template T
 * @param {(stores: {blocks: any, facts: any}) => Promise<T>} work
 */
async function transact(work) {
  const database = await openDB(NAME, VERSION, {
    upgrade(fresh) {
      for (const store of ["blocks", "facts"]) fresh.createObjectStore(store);
    },
  });
  try {
    const all = database.transaction(["blocks", "facts"], "readwrite", { durability: "strict" });
    const stores = { blocks: all.objectStore("blocks"), facts: all.objectStore("facts") };
    const working = work(stores).catch((problem) => {
      if (!all.error) all.abort();
      throw problem;
    });
    return (await Promise.all([working, all.done]))[0];
  } finally {
    database.close();
  }
}

/** @returns {Promise<{epoch: number, blocks: Uint8Array<ArrayBuffer>[]}>} */
export const claim = () =>
  transact(async ({ blocks, facts }) => {
    // The date keeps it rising even if the site's data is cleared while another tab is open.
    const epoch = Math.max(Date.now(), ((await facts.get("epoch")) ?? 0) + 1);
    await facts.put(epoch, "epoch");
    return { epoch, blocks: await blocks.getAll() };
  });

/** @param {number} epoch @param {[number, Uint8Array][]} changed */
export const keep = (epoch, changed) =>
  transact(async ({ blocks, facts }) => {
    if ((await facts.get("epoch")) !== epoch) throw new Superseded();
    await Promise.all(changed.map(async ([number, block]) => blocks.put(block, number)));
  });
