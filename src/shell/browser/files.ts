import { IN_ANDROID_APP } from '../shipping/host.ts';

/** Milliseconds for which a browser may ask the player where to put a download. */
const DOWNLOAD_HELD = 60_000;

export function download(name: string, text: string): void {
  if (IN_ANDROID_APP) {
    void import('../shipping/share-file.ts').then(({ shareFile }) => shareFile(name, text));
    return;
  }
  const link = document.createElement('a');
  link.download = name;
  // As plain text, some browsers would add `.txt` to a map's name.
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_HELD);
}

/** Must be called in answer to a press. Nothing happens if the player cancels. */
export function chooseFiles(chosen: (files: File[]) => void, { multiple = false } = {}): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.addEventListener('change', () => input.files?.length && chosen([...input.files]));
  input.click();
}
