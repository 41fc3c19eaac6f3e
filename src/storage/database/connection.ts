import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';

/** Prefixed, because apps on one origin share IndexedDB. */
const DATABASE_NAME = 'brickyard-arcade';
const STORE_NAME = 'records';

/** An open request that never settles would block startup. */
const OPEN_TIMEOUT_MS = 8000;

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, [typeof STORE_NAME], Mode>;
type TransactionCallback<Mode extends IDBTransactionMode, Value> = (
  transaction: Transaction<Mode>,
) => Promise<Value>;

let pendingConnection: Promise<IDBPDatabase> | undefined;
let connection: IDBPDatabase | undefined;

function closeConnection(): void {
  connection?.close();
  pendingConnection = connection = undefined;
}

async function openConnection(): Promise<IDBPDatabase> {
  let timer;
  try {
    return (connection = await new Promise<IDBPDatabase>((resolve, reject) => {
      timer = setTimeout(
        () => reject(new Error(`Opening database "${DATABASE_NAME}" timed out after ${OPEN_TIMEOUT_MS} ms`)),
        OPEN_TIMEOUT_MS,
      );
      openDB(DATABASE_NAME, 1, {
        upgrade: (database) => database.createObjectStore(STORE_NAME),
        blocking: closeConnection,
        terminated: closeConnection,
      }).then(resolve, reject);
    }));
  } finally {
    clearTimeout(timer);
  }
}

/** IndexedDB would commit the requests that `callback` made before it threw, so a throw aborts `transaction`. */
async function runOrAbort<Mode extends IDBTransactionMode, Value>(
  transaction: Transaction<Mode>,
  callback: TransactionCallback<Mode, Value>,
): Promise<Value> {
  try {
    return await callback(transaction);
  } catch (error) {
    // `abort` throws if the transaction has already ended, which also rejects this call.
    transaction.abort();
    throw error;
  }
}

async function tryTransaction<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  callback: TransactionCallback<Mode, Value>,
  durability: IDBTransactionDurability = 'relaxed',
): Promise<Value> {
  try {
    // With an open connection nothing is awaited first, so a page that is unloading can still write.
    const database = connection ?? (await (pendingConnection ??= openConnection()));
    const transaction = database.transaction(STORE_NAME, mode, { durability });
    // A full disk lets `put` succeed and fails only `done`.
    const [value] = await Promise.all([runOrAbort(transaction, callback), transaction.done]);
    return value;
  } catch (error) {
    closeConnection();
    throw error;
  }
}

/** Settles when the transaction is done. A failure is retried once, on a new connection. */
export function runTransaction<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  callback: TransactionCallback<Mode, Value>,
  durability?: IDBTransactionDurability,
): Promise<Value> {
  return tryTransaction(mode, callback, durability).catch(() => tryTransaction(mode, callback, durability));
}

let pendingBatch:
  | { reads: TransactionCallback<'readonly', unknown>[]; results: Promise<unknown[]> }
  | undefined;

/**
 * Concurrent reads share a transaction, which is faster and gives them a consistent snapshot.
 * After a failure each is retried separately, so that one unreadable record does not hide the others.
 */
export function batchRead<Value>(read: TransactionCallback<'readonly', Value>): Promise<Value> {
  if (!pendingBatch) {
    const reads: TransactionCallback<'readonly', unknown>[] = [];
    const results = Promise.allSettled([(pendingConnection ??= openConnection())]).then(() => {
      pendingBatch = undefined;
      return tryTransaction('readonly', (transaction) =>
        Promise.all(reads.map((callback) => callback(transaction))),
      );
    });
    pendingBatch = { reads, results };
  }
  const index = pendingBatch.reads.push(read) - 1;
  return pendingBatch.results.then(
    (results) => results[index] as Value,
    () => tryTransaction('readonly', read),
  );
}
