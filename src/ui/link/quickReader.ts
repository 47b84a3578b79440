import type { Result } from '../../game/level/problem';
import type { Opened } from '../../game/link/link';
import type { Work } from '../../game/work';

/** `fragment` is the link as it was sent. */
export type OpenedLink = Opened & { readonly fragment: string };
export type LinkReader = (arrived: string) => Work<Result<OpenedLink>>;

/** Fetches the one reader that a link needs, unless it takes the rest of the site to read it. */
export async function quickReaderFor(fragment: string): Promise<LinkReader | undefined> {
  if (fragment.startsWith('#text=')) return (await import('./readingTextLink')).readingTextLink;
  if (!fragment.startsWith('#m=')) return undefined;
  const { intactCodeIn, readingIntactLink } = await import('./readingIntactLink');
  return intactCodeIn(fragment) ? readingIntactLink : undefined;
}
