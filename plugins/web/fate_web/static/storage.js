// The saved game: the pages of its SQLite file, and the last view of it. Each save is one transaction.

/** Two sites on one host share their storage, so each name holds the site's path. */
export const SITE = `fatewright ${new URL("../..", import.meta.url).pathname}`;
export const PAGE_BYTES = 4096;

/** @typedef {{revision: string, size: number, build: string, view: import("./types.js").View}} Head */

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  if (!opening) {
    const request = indexedDB.open(SITE, 1);
    request.onupgradeneeded = () => ["head", "pages"].map((name) => request.result.createObjectStore(name));
    opening = result(request);
  }
  const database = await opening;
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = undefined;
  };
  return database.transaction(["head", "pages"], mode, { durability: "strict" });
}

/** @type {(transaction: IDBTransaction) => Promise<Head | undefined>} */
const headIn = (transaction) => result(transaction.objectStore("head").get(0));

export const readHead = async () => headIn(await begin("readonly"));

export async function readFile() {
  const transaction = await begin("readonly");
  const store = transaction.objectStore("pages");
  const [head, places, pages] = await Promise.all([
    headIn(transaction),
    result(store.getAllKeys()),
    result(store.getAll()),
  ]);
  const content = new Uint8Array(head?.size ?? 0);
  for (const [index, page] of pages.entries()) content.set(page, Number(places[index]) * PAGE_BYTES);
  return { revision: head?.revision ?? "", content };
}

/**
 * False if another tab has saved since `revision`. Throws if the browser will not keep it.
 * @param {string} revision
 * @param {Head} head
 * @param {Map<number, Uint8Array>} pages
 */
export async function save(revision, head, pages) {
  const transaction = await begin("readwrite");
  if (((await headIn(transaction))?.revision ?? "") !== revision) return false;
  const store = transaction.objectStore("pages");
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => reject(transaction.error);
    try {
      for (const [place, page] of pages) store.put(page, place);
      store.delete(IDBKeyRange.lowerBound(Math.ceil(head.size / PAGE_BYTES)));
      transaction.objectStore("head").put(head, 0);
    } catch {
      transaction.abort();
    }
  });
}

/** What the workshop's draft and the like are kept in. Storage may be full or refused. */
export const small = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(`${SITE} ${key}`);
    } catch {
      return null;
    }
  },
  /** @type {(key: string, value: string) => boolean} */
  set(key, value) {
    try {
      localStorage.setItem(`${SITE} ${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
};
