/**
 * Runs in the page, and lists what is wrong with the layout of the open dialog or the screen.
 * Each control and block of text is first scrolled into view, as far as a user could scroll it.
 */
export function layoutFaults() {
  const CONTROLS = 'button, a[href], input, select, textarea, summary';
  const TEXT = 'h1, h2, h3, p, dt, dd, legend';
  /** These lie over the rest by design, and go away. */
  const OVERLAYS = '.toasts, .result';
  const SLACK = 1.5;

  const root = document.querySelector('dialog[open]') ?? document.body;
  const items = [...root.querySelectorAll(`${CONTROLS}, ${TEXT}`)].filter(
    (item) => item.checkVisibility({ visibilityProperty: true }) && !item.closest('.unseen'),
  );
  const nameOf = (item) =>
    `${item?.localName}.${item?.classList[0] ?? ''} "${(item?.ariaLabel ?? item?.textContent)?.trim().slice(0, 30)}"`;
  const layerOf = (item) => item?.closest(OVERLAYS);
  const meet = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const width = Math.max(0, Math.min(a.right, b.right) - left);
    return new DOMRect(left, top, width, Math.max(0, Math.min(a.bottom, b.bottom) - top));
  };
  function clippersOf(item) {
    const parent = getComputedStyle(item).position === 'fixed' ? null : item.parentElement;
    if (!parent || item === root || parent === document.body) return [];
    return [
      ...(getComputedStyle(parent).overflow === 'visible' ? [] : [parent]),
      ...clippersOf(parent),
    ];
  }
  const clippers = new Map(items.map((item) => [item, clippersOf(item)]));
  const visibleBox = (item) =>
    [item, ...clippers.get(item)]
      .map((element) => element.getBoundingClientRect())
      .reduce(meet, new DOMRect(0, 0, innerWidth, innerHeight));
  const scrollersOf = (item) =>
    clippers.get(item).filter((parent) => /auto|scroll/.test(getComputedStyle(parent).overflow));
  function scrollTo(item) {
    for (const scroller of scrollersOf(item)) {
      const [box, frame] = [item, scroller].map((element) => element.getBoundingClientRect());
      scroller.scrollBy(
        (box.left + box.right - frame.left - frame.right) / 2,
        (box.top + box.bottom - frame.top - frame.bottom) / 2,
      );
    }
  }
  /** A sticky row is meant to have the rest slide under it. */
  const isSticky = (item) =>
    item !== null && (getComputedStyle(item).position === 'sticky' || isSticky(item.parentElement));

  const faults = new Set();
  for (const item of items) {
    scrollTo(item);
    const [box, seen] = [item.getBoundingClientRect(), visibleBox(item)];
    const outgrows = scrollersOf(item).some((scroller) => scroller.clientHeight < box.height);
    const isCut = seen.width < box.width - SLACK || (seen.height < box.height - SLACK && !outgrows);
    if (isCut) faults.add(`${nameOf(item)} is cut off`);
    const { textOverflow, webkitLineClamp, overflow } = getComputedStyle(item);
    const scrollsOrElides =
      item.matches('input, select, textarea') ||
      textOverflow === 'ellipsis' ||
      webkitLineClamp !== 'none';
    const tooNarrow = item.clientWidth > 0 && item.scrollWidth > item.clientWidth + SLACK;
    const tooShort = overflow !== 'visible' && item.scrollHeight > item.clientHeight + SLACK;
    if (!scrollsOrElides && (tooNarrow || tooShort))
      faults.add(`${nameOf(item)} is too small for its text`);

    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isUnderOverlay = layerOf(hit) && layerOf(hit) !== layerOf(item);
    if (item.matches(CONTROLS) && !item.contains(hit) && !isUnderOverlay)
      faults.add(`a click on ${nameOf(item)} goes to ${nameOf(hit)}`);

    for (const other of items) {
      if (other.contains(item) || item.contains(other)) continue;
      if (layerOf(other) !== layerOf(item) || isSticky(other) !== isSticky(item)) continue;
      const { width, height } = meet(seen, visibleBox(other));
      if (width > SLACK && height > SLACK)
        faults.add(`${[nameOf(item), nameOf(other)].sort().join(' and ')} overlap`);
    }
  }
  for (const item of items) for (const scroller of scrollersOf(item)) scroller.scrollTo(0, 0);

  if (root.scrollWidth > root.clientWidth + SLACK) faults.add('it scrolls sideways');
  if (document.body.scrollHeight > innerHeight) faults.add('the page is too tall');
  if (document.querySelector('.stage, .room')?.clientHeight < 110) faults.add('the maze is tiny');
  return [...faults];
}
