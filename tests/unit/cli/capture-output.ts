import { vi } from 'vitest';

/** Runs `action` and returns its result with the text passed to `console.log` and `console.error`. */
export async function captureOutput(action) {
  const spies = ['log', 'error'].map((method) => vi.spyOn(console, method).mockImplementation(() => {}));
  try {
    const result = await action();
    const [stdout, stderr] = spies.map((spy) => spy.mock.calls.join('\n'));
    return { result, stdout, stderr };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
