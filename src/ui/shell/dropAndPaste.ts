import { isTyping, openDialogElement } from '../input/focus';
import { openImport } from './lazyDialogs';

/** Lets files, level text and links be dropped or pasted anywhere. */
export function acceptDropAndPaste(): void {
  const take = (event: Event, data: DataTransfer | null) => {
    if (!data || event.defaultPrevented) return;
    const files = [...data.files];
    const text = data.getData('text/plain');
    if (files.length === 0 && (text.trim() === '' || isTyping(event) || openDialogElement()))
      return;
    event.preventDefault();
    openImport(files.length > 0 ? files : [text]);
  };
  let draggingOwn = false;
  addEventListener('dragstart', () => (draggingOwn = true));
  addEventListener('dragend', () => (draggingOwn = false));
  addEventListener('dragover', (event) => draggingOwn || event.preventDefault());
  addEventListener('drop', (event) => draggingOwn || take(event, event.dataTransfer));
  addEventListener('paste', (event) => take(event, event.clipboardData));
}
