import { useState, type ReactNode } from 'react';
import { useMessages } from '../language/messages';

const PAGE = 24;

/** A scrolling page of cards below `children`. More are shown as its end comes near. */
export function CardPage({
  cards,
  children,
}: {
  cards: readonly ReactNode[];
  children: ReactNode;
}) {
  const t = useMessages();
  const [shown, setShown] = useState(PAGE);
  const hasMore = shown < cards.length;
  const showMore = () => setShown(shown + PAGE);
  return (
    <main
      className="library"
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        if (hasMore && scrollHeight - scrollTop < 2 * clientHeight) showMore();
      }}
    >
      {children}
      <ul className="cards">{cards.slice(0, shown)}</ul>
      {hasMore && <button onClick={showMore}>{t.library.showMore}</button>}
    </main>
  );
}
