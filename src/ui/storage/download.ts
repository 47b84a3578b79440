import type { Draft } from '../../game/level/draft';
import { FORMATS, type FormatName } from '../../game/text/formats';

/** A name that is one plain file name on every system. */
export function fileNameOf(name: string, extension: string): string {
  const words = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const stem = Array.from(words).slice(0, 50).join('').replace(/^-|-$/g, '');
  return `${stem === '' || /^(con|prn|aux|nul|(com|lpt)\d)$/i.test(stem) ? `maze${stem}` : stem}.${extension}`;
}

export function download(content: Blob | string, fileName: string): void {
  const href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: 'text/plain' }) : content,
  );
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadDraft(draft: Draft, format: FormatName = 'text'): void {
  download(FORMATS[format].write(draft).text, fileNameOf(draft.name, FORMATS[format].extension));
}
