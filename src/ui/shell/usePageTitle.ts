import { useEffect } from 'react';
import { useMessages } from '../language/messages';

export function usePageTitle(title: string): void {
  const whole = useMessages().shell.pageTitle(title);
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}
