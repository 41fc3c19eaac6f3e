/** Opens the system file picker. Call it from a user gesture. `onPick` is not called if the player cancels. */
export function pickFiles(
  onPick: (files: File[]) => unknown,
  options: { accept?: string; multiple?: boolean } = {},
): void {
  // Safari fires no `change` on a detached input, so each input stays in the document until the next call.
  document.getElementById('file-picker')?.remove();
  const input = Object.assign(document.createElement('input'), {
    id: 'file-picker',
    type: 'file',
    hidden: true,
    ...options,
  });
  input.addEventListener('change', () => input.files?.length && onPick([...input.files]));
  document.body.append(input);
  input.click();
}
