import { useEffect, useState } from 'react';
import { library } from './library';
import type { Listing } from './mazeStore';

/** The library's contents, kept up to date with every tab's changes. */
export function useListing(): Listing | undefined {
  const [listing, setListing] = useState<Listing>();
  useEffect(() => {
    const refresh = () => void library.list().then(setListing);
    refresh();
    return library.subscribe(refresh);
  }, []);
  return listing;
}
