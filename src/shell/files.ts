export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.click();
}

/** Must be called in answer to a press. Nothing happens if the player cancels. */
export function chooseFiles(chosen: (files: File[]) => void, { multiple = false } = {}): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.addEventListener('change', () => input.files?.length && chosen([...input.files]));
  input.click();
}
