import { fragmentOf } from '../../game/link/link';

/** Where an address was meant to lead, if its `#` was encoded and left the link in the path or query. */
export function mendedAddress({ origin, pathname, search }: Location | URL): string | undefined {
  const fragment = fragmentOf(pathname + search);
  if (!fragment) return undefined;
  const [path] = pathname.split(/%(?:25)*23/, 1);
  return origin + path + (/[?&]embed\b/.test(search) ? '?embed' : '') + fragment;
}
