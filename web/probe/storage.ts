// Saves and restores an origin's storage, in the format of Playwright's storage-state files.

interface Entry {
  name: string;
  value: string;
}

interface Keyed {
  name: string;
  keyPath?: string;
  keyPathArray?: string[];
}

interface Store extends Keyed {
  autoIncrement: boolean;
  indexes: (Keyed & { multiEntry: boolean; unique: boolean })[];
  records: { key?: IDBValidKey; keyEncoded?: Encoded; value?: unknown; valueEncoded?: Encoded }[];
}

interface Database {
  name: string;
  version: number;
  stores: Store[];
}

interface Origin {
  origin: string;
  localStorage?: Entry[];
  /** An addition of ours, which Playwright ignores. */
  sessionStorage?: Entry[];
  indexedDB?: Database[];
}

/** A value that JSON cannot hold as it is. */
type Encoded =
  | string
  | number
  | boolean
  | {
      v?: string;
      d?: string;
      bi?: string;
      a?: Encoded[];
      o?: { k: string; v: Encoded }[];
      ta?: { b: string; k: string };
      id?: number;
      ref?: number;
    };

const arrays = {
  i8: Int8Array,
  ui8: Uint8Array,
  i16: Int16Array,
  ui16: Uint16Array,
  i32: Int32Array,
  ui32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
};

function encode(value: unknown): Encoded {
  if (value === null || value === undefined || (typeof value === "number" && !Number.isFinite(value)))
    return { v: `${value}` };
  if (typeof value === "bigint") return { bi: `${value}` };
  if (typeof value !== "object") return value as Encoded;
  if (value instanceof Date) return { d: value.toJSON() };
  if (Array.isArray(value)) return { a: value.map(encode) };
  const kind = Object.entries(arrays).find(([, type]) => value instanceof type)?.[0];
  if (kind && ArrayBuffer.isView(value)) {
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return { ta: { k: kind, b: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) } };
  }
  return { o: Object.entries(value).map(([k, v]) => ({ k, v: encode(v) })) };
}

function decode(value: Encoded, seen = new Map<number | undefined, unknown>()): unknown {
  if (typeof value !== "object") return value;
  if (value.ref !== undefined) return seen.get(value.ref);
  if (value.v) return value.v === "null" ? null : value.v === "undefined" ? undefined : Number(value.v);
  if (value.d) return new Date(value.d);
  if (value.bi) return BigInt(value.bi);
  if (value.ta)
    return new arrays[value.ta.k as keyof typeof arrays](
      Uint8Array.from(atob(value.ta.b), (c) => c.charCodeAt(0)).buffer,
    );
  const whole =
    value.a?.map((item) => decode(item, seen)) ??
    Object.fromEntries((value.o ?? []).map(({ k, v }) => [k, decode(v, seen)]));
  seen.set(value.id, whole);
  return whole;
}

const answer = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const keyed = ({ name, keyPath }: IDBObjectStore | IDBIndex): Keyed =>
  Array.isArray(keyPath) ? { name, keyPathArray: keyPath } : { name, keyPath: keyPath ?? undefined };

async function saveStore(store: IDBObjectStore): Promise<Store> {
  const indexes = [...store.indexNames]
    .map((name) => store.index(name))
    .map((index) => ({ ...keyed(index), multiEntry: index.multiEntry, unique: index.unique }));
  const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  const records = values.map((value, i) => ({
    keyEncoded: store.keyPath === null ? encode(keys[i]) : undefined,
    valueEncoded: encode(value),
  }));
  return { ...keyed(store), autoIncrement: store.autoIncrement, indexes, records };
}

async function saveDatabase({ name = "" }: IDBDatabaseInfo): Promise<Database> {
  const db = await answer(indexedDB.open(name));
  const stores = [...db.objectStoreNames].map((store) => saveStore(db.transaction(store).objectStore(store)));
  return { name, version: db.version, stores: await Promise.all(stores).finally(() => db.close()) };
}

export async function save(): Promise<string> {
  const entries = (storage: Storage) => Object.entries(storage).map(([name, value]) => ({ name, value }));
  const saved: Origin = {
    origin: location.origin,
    localStorage: entries(localStorage),
    sessionStorage: entries(sessionStorage),
    indexedDB: await Promise.all((await indexedDB.databases()).map(saveDatabase)),
  };
  return JSON.stringify(saved);
}

async function restoreDatabase({ name, version, stores }: Database) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, keyPathArray, autoIncrement, indexes, records } of stores) {
      const store = request.result.createObjectStore(name, { keyPath: keyPathArray ?? keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPathArray ?? index.keyPath ?? "", index);
      for (const { key, keyEncoded, value, valueEncoded } of records) {
        store.put(
          valueEncoded === undefined ? value : decode(valueEncoded),
          keyEncoded === undefined ? key : (decode(keyEncoded) as IDBValidKey),
        );
      }
    }
  };
  (await answer(request)).close();
}

export async function restore(saved: Origin) {
  for (const { name, value } of saved.localStorage ?? []) localStorage.setItem(name, value);
  for (const { name, value } of saved.sessionStorage ?? []) sessionStorage.setItem(name, value);
  await Promise.all((saved.indexedDB ?? []).map(restoreDatabase));
}
