import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { fillDisk, startOutage, throwOnSecondPut } from '../../support/storage/faults';
import { openTab, putRaw, readAllRaw, writeBackupText } from '../../support/storage/tab';

const noteRecordType = { name: 'note', version: 1, schema: v.string() };

const readNote = async (id) => (await openTab().openRecord(noteRecordType, id)).value;
const writeNote = async (tab, id, value) =>
  tab.commitChanges([(await tab.openRecord(noteRecordType, id)).createChange(value)]);
const readAllNotes = async (tab) =>
  [...(await tab.openRecords(noteRecordType)).values()].map(({ value }) => value);
const appendToNote = (tab, suffix) => tab.updateRecord(noteRecordType, 'a', (text = '') => text + suffix);

describe('two tabs', () => {
  it('rejects a whole commit that includes a stale handle', async () => {
    const [first, second] = [openTab(), openTab()];
    const [stale, fresh] = [
      await first.openRecord(noteRecordType, 'a'),
      await first.openRecord(noteRecordType, 'b'),
    ];
    await writeNote(second, 'a', 'remote');
    expect(await first.commitChanges([fresh.createChange('local'), stale.createChange('local')])).toBe(
      'conflict',
    );
    expect(await readNote('a')).toBe('remote');
    expect(await readNote('b')).toBeUndefined();
  });

  it('accepts concurrent writes through one handle', async () => {
    const tab = openTab();
    const handle = await tab.openRecord(noteRecordType, 'a');
    const results = await Promise.all(
      ['1', '2', '3'].map((text) => tab.commitChanges([handle.createChange(text)])),
    );
    expect(results).toEqual(['stored', 'stored', 'stored']);
    expect(await readNote('a')).toBe('3');
  });

  it('includes an update in a read that is requested immediately after it', async () => {
    const tab = openTab();
    void appendToNote(tab, 'new');
    expect((await tab.openRecord(noteRecordType, 'a')).value).toBe('new');
  });

  it('merges updates that race', async () => {
    const tabs = [openTab(), openTab()];
    await Promise.all([0, 1, 0, 1, 0, 1].map((index) => appendToNote(tabs[index], 'x')));
    expect(await readNote('a')).toBe('xxxxxx');
  });
});

describe('concurrent reads', () => {
  async function prepareReads() {
    const writer = openTab();
    for (const id of 'abc') await writeNote(writer, id, id.toUpperCase());
    const tab = openTab();
    return () =>
      Promise.all(
        [...'abc'].map((id) =>
          tab.openRecord(noteRecordType, id).then(
            ({ value }) => value,
            () => 'failed',
          ),
        ),
      );
  }

  it('share one transaction', async () => {
    const readThree = await prepareReads();
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    expect(await readThree()).toEqual(['A', 'B', 'C']);
    expect(transactions).toHaveBeenCalledOnce();
  });

  it('succeed independently of one that fails', async () => {
    const readThree = await prepareReads();
    const { getAll } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(function (range) {
      const request = getAll.call(this, range);
      if (range.lower === 'note/b') request.addEventListener('success', () => this.transaction.abort());
      return request;
    });
    expect(await readThree()).toEqual(['A', 'failed', 'C']);
  });
});

describe('a failing database', () => {
  it('holds a refused write in memory, reports it, and stores it once the disk has space', async () => {
    const tab = openTab();
    await writeNote(tab, 'a', 'old');
    const endFault = fillDisk();
    expect(await writeNote(tab, 'a', 'new')).toBe('pending');
    expect(tab.pendingWriteCount.value).toBe(1);
    expect((await tab.openRecord(noteRecordType, 'a')).value).toBe('new');
    expect(await readNote('a')).toBe('old');
    expect(await writeBackupText(tab)).toContain('"new"');

    endFault();
    expect(await writeNote(tab, 'b', 'other')).toBe('stored');
    expect(tab.pendingWriteCount.value).toBe(0);
    expect(await readNote('a')).toBe('new');
  });

  it('lets a stale pending write neither replace another tab’s record nor block the rest', async () => {
    const tab = openTab();
    const endFault = fillDisk();
    await writeNote(tab, 'a', 'pending');
    await writeNote(tab, 'b', 'pending too');
    endFault();
    await writeNote(openTab(), 'a', 'remote');
    expect(await tab.flushPendingWrites()).toBe(true);
    expect(await readNote('a')).toBe('remote');
    expect(await readNote('b')).toBe('pending too');
    expect(tab.lateConflictCount.value).toBe(1);
  });

  it('applies pending updates to a record that it could not read', async () => {
    await writeNote(openTab(), 'a', 'stored');
    const tab = openTab();
    const endFault = startOutage();
    for (const suffix of [' one', ' two']) await appendToNote(tab, suffix);
    endFault();
    await tab.flushPendingWrites();
    expect(await readNote('a')).toBe('stored one two');
  });

  it('never treats a failed read as an absent record', async () => {
    const tab = openTab();
    await writeNote(tab, 'a', 'seen');
    await writeNote(openTab(), 'b', 'unseen');
    startOutage();
    expect((await tab.openRecord(noteRecordType, 'a')).value).toBe('seen');
    await expect(tab.openRecord(noteRecordType, 'b')).rejects.toThrow(tab.StorageReadError);
    expect(await tab.createBackup()).toMatchObject({
      isPartial: true,
      records: [['note/a', { value: 'seen' }]],
    });
  });

  it('changes nothing when a write throws part-way', async () => {
    const tab = openTab();
    const handles = await Promise.all([...'ab'].map((id) => tab.openRecord(noteRecordType, id)));
    throwOnSecondPut();
    expect(await tab.commitChanges(handles.map((handle) => handle.createChange('text')))).toBe('pending');
    expect((await readAllRaw()).size).toBe(0);
  });

  it('does not retry a large pending write with each small one', async () => {
    const tab = openTab();
    const triedKeys = [];
    fillDisk((_record, key) => triedKeys.push(key) && key === 'note/large');
    await writeNote(tab, 'large', 'x'.repeat(2_000_000));
    triedKeys.length = 0;
    expect(await writeNote(tab, 'small', 'text')).toBe('stored');
    await tab.flushPendingWrites({ includeLarge: false });
    expect(triedKeys).toEqual(['note/small']);
    expect(tab.pendingWriteCount.value).toBe(1);
  });

  it('reopens a connection that was lost', async () => {
    const tab = openTab();
    await tab.runTransaction('readonly', async ({ db }) => db.close());
    expect(await writeNote(tab, 'a', 'text')).toBe('stored');
  });

  it('works in memory without IndexedDB', async () => {
    globalThis.indexedDB = undefined;
    const tab = openTab();
    expect(await writeNote(tab, 'a', 'text')).toBe('pending');
    expect(await readAllNotes(tab)).toEqual(['text']);
  });
});

describe('unreadable records', () => {
  it.each([[null], ['junk'], [{ version: 1, stamp: 5, value: 7 }], [{ version: 1, stamp: {}, value: 7 }]])(
    'reports %j, opens the rest, and quarantines it before writing',
    async (raw) => {
      const tab = openTab();
      await putRaw(tab, 'note/a', raw);
      await writeNote(tab, 'b', 'fine');
      expect(await readAllNotes(tab)).toEqual([undefined, 'fine']);
      expect(tab.unreadableRecords.value).toEqual({ 'note/a': 'corrupt' });
      expect(await writeNote(tab, 'a', 'new')).toBe('stored');
      expect([...(await readAllRaw('kept/note/a')).values()]).toEqual([raw]);
    },
  );

  it('leaves a record from a newer release unchanged, with no pending write', async () => {
    const tab = openTab();
    const newer = { version: 2, stamp: 5, value: ['text'] };
    await putRaw(tab, 'note/a', newer);
    expect(await writeNote(tab, 'a', 'older')).toBe('locked');
    await appendToNote(tab, 'older');
    expect(tab.unreadableRecords.value).toEqual({ 'note/a': 'unsupported-version' });
    expect(tab.pendingWriteCount.value).toBe(0);
    expect((await readAllRaw()).get('note/a')).toEqual(newer);
  });
});
