import { expect, it, vi } from 'vitest';
import { Button } from '../../../../src/core/simulation/input';
import { listenToKeys } from '../../../../src/platform/input/keyboard';

it('releases held keys when Command goes down, since macOS then sends no keyup', () => {
  const target = new EventTarget();
  vi.stubGlobal('addEventListener', target.addEventListener.bind(target));
  vi.stubGlobal('HTMLButtonElement', vi.fn());
  const onHeldChange = vi.fn();
  listenToKeys({ ArrowLeft: Button.Left }, onHeldChange, vi.fn(), new AbortController().signal);
  for (const key of [
    { code: 'ArrowLeft' },
    { code: 'MetaLeft', metaKey: true },
    { code: 'ArrowLeft', metaKey: true },
  ])
    target.dispatchEvent(Object.assign(new Event('keydown'), key));
  expect(onHeldChange.mock.calls).toEqual([[Button.Left], [0]]);
});
