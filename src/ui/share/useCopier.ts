import { useCallback, useState } from 'react';

export interface Copied {
  readonly what: string;
  readonly text: string;
  /** If the browser refused, the text is shown for selecting by hand. */
  readonly refused: boolean;
}

export function useCopier(): [Copied | undefined, copy: (what: string, text: string) => void] {
  const [copied, setCopied] = useState<Copied>();
  const copy = useCallback((what: string, text: string) => {
    const write = async () => navigator.clipboard.writeText(text);
    write().then(
      () => setCopied({ what, text, refused: false }),
      () => setCopied({ what, text, refused: true }),
    );
  }, []);
  return [copied, copy];
}
