import { useLayoutEffect } from 'react';
import { useEarlyMessages } from '../language/earlyMessages';
import { fitsPixelFace } from '../widgets/pixelFace';

/** Names the tab after the screen, and gives the screen's heading a face that can write that name. */
export function usePageTitle(title: string): void {
  const { pageTitle } = useEarlyMessages().shell;
  useLayoutEffect(() => {
    document.title = pageTitle(title);
    document.body.toggleAttribute('data-plain-title', !fitsPixelFace(title));
  }, [title, pageTitle]);
}
