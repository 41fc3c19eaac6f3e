import { afterEach, expect, it } from 'vitest';
import {
  closeModals,
  findModalElement,
  getBackHandlerCount,
  hasModal,
  modalStack,
  pushModal,
} from '../../../src/ui/modal-stack';

afterEach(() => void (modalStack.value = []));

it('finds the topmost modal of a kind, and removes modals in any order', () => {
  const removeLower = pushModal({ kind: 'sheet', element: 'lower' });
  const removeUpper = pushModal({ kind: 'sheet', element: 'upper' });
  pushModal({ kind: 'panel', element: 'panel' });
  removeLower();
  removeLower();
  expect(findModalElement('sheet')).toBe('upper');
  removeUpper();
  expect(hasModal('sheet')).toBe(false);
  expect(hasModal('sheet', 'panel')).toBe(true);
});

it('closes only modals with onBack, topmost first, each after its removal', () => {
  const closed = [];
  for (const kind of ['preview', 'play', 'sheet'])
    pushModal({ kind, onBack: () => closed.push({ kind, isOpen: hasModal(kind) }) });
  pushModal({ kind: 'panel' });
  closeModals(1);
  expect(closed).toEqual([
    { kind: 'sheet', isOpen: false },
    { kind: 'play', isOpen: false },
  ]);
  expect(getBackHandlerCount()).toBe(1);
  expect(hasModal('panel')).toBe(true);
});
