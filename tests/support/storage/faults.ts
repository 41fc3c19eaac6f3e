import 'fake-indexeddb/auto';

// Each function makes IndexedDB fail in one way, and returns the function that ends the failure.

function replaceMethod(prototype, name, createReplacement) {
  const original = prototype[name];
  prototype[name] = createReplacement(original);
  return () => void (prototype[name] = original);
}

/** No transaction starts. */
export function startOutage() {
  return replaceMethod(
    IDBDatabase.prototype,
    'transaction',
    (transaction) =>
      function (stores, mode) {
        // fake-indexeddb creates a database through this method, as no browser does.
        if (mode === 'versionchange') return transaction.call(this, stores, mode);
        throw new DOMException('Connection to the database was lost', 'UnknownError');
      },
  );
}

/** A transaction aborts after a `put` of a record that `isTooLarge`, as on a full disk. */
export function fillDisk(isTooLarge = () => true) {
  return replaceMethod(
    IDBObjectStore.prototype,
    'put',
    (put) =>
      function (record, key) {
        const request = put.call(this, record, key);
        if (isTooLarge(record, key))
          request.addEventListener('success', () => request.transaction.error ?? request.transaction.abort());
        return request;
      },
  );
}

/** The second `put` of a transaction throws, as it does for a value that cannot be cloned. */
export function throwOnSecondPut() {
  const started = new WeakSet();
  return replaceMethod(
    IDBObjectStore.prototype,
    'put',
    (put) =>
      function (record, key) {
        if (started.has(this.transaction)) throw new DOMException('Cannot clone', 'DataCloneError');
        started.add(this.transaction);
        return put.call(this, record, key);
      },
  );
}
