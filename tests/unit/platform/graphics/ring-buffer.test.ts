import { expect, it } from 'vitest';
import { RingBuffer } from '../../../../src/platform/graphics/ring-buffer';

it('creates items up to its capacity, then reuses the oldest', () => {
  const capacity = 2;
  const buffer = new RingBuffer(capacity, () => ({}));
  const first = buffer.acquireItem();
  expect(buffer.items).toHaveLength(1);
  const second = buffer.acquireItem();
  expect(second).not.toBe(first);
  expect(buffer.acquireItem()).toBe(first);
  expect(buffer.acquireItem()).toBe(second);
  expect(buffer.items).toHaveLength(capacity);
});
