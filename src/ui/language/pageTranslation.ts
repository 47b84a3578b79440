/*
 * A browser's translator merges text nodes, swaps them for <font> elements and reorders what lies
 * between. React goes on using the nodes that it made, so it would throw, or write to text that is
 * no longer on show. Here an element gets its own children back just before React changes any of
 * them, and the translator then translates the new text.
 */

interface Untranslated {
  /** For each element that a translator has changed: its own children, with their own text. */
  readonly originals: WeakMap<Node, Map<Node, string | null>>;
  /** The element that each of those children belongs in. */
  readonly homes: WeakMap<Node, Node>;
}

const isFont = (node: unknown) => node instanceof Node && node.nodeName === 'FONT';
const isTranslation = ({ addedNodes, removedNodes }: MutationRecord) =>
  [...addedNodes].some(isFont) || [...removedNodes].some((node) => node instanceof Text);

/** Works out what each translated element held before, by going through the changes backwards. */
function rememberOriginals({ originals, homes }: Untranslated, changes: MutationRecord[]): void {
  const childrenOf = new Map<Node, Node[]>();
  const textOf = new Map<Node, string | null>();
  for (const { target } of changes.filter(isTranslation))
    if (!originals.has(target)) childrenOf.set(target, [...target.childNodes]);
  for (const { target, oldValue, previousSibling, addedNodes, removedNodes } of changes.reverse()) {
    if (target instanceof Text) textOf.set(target, oldValue);
    const children = childrenOf.get(target);
    const at = previousSibling && children ? children.indexOf(previousSibling) + 1 : 0;
    children?.splice(at, addedNodes.length, ...removedNodes);
  }
  for (const [parent, children] of childrenOf) {
    originals.set(
      parent,
      new Map(children.map((child) => [child, textOf.get(child) ?? child.nodeValue])),
    );
    for (const child of children) homes.set(child, parent);
  }
}

/** Leaves in place whatever is in place, since moving an element takes its focus away. */
function restore({ originals }: Untranslated, parent: Node): void {
  const own = originals.get(parent);
  if (!own) return;
  originals.delete(parent);
  for (const child of Array.from(parent.childNodes)) if (!own.has(child)) child.remove();
  let next = parent.firstChild;
  for (const [child, text] of own) {
    if (child.nodeValue !== text) child.nodeValue = text;
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function restoreAround(page: Untranslated, text: Node): void {
  const home = page.homes.get(text);
  if (home) restore(page, home);
  // React writes an element's only text into whichever node it finds there, making that its own.
  else if (text.parentNode) page.originals.delete(text.parentNode);
}

/** Keeps every component working, and its words up to date, while the page is translated. */
export function survivePageTranslation(root: Element): void {
  const page: Untranslated = { originals: new WeakMap(), homes: new WeakMap() };
  const observer = new MutationObserver((changes) => rememberOriginals(page, changes));
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  let passingThrough = false;

  const guard = (write: (...values: never[]) => unknown, prepare: typeof restore) =>
    function (this: Node, ...values: never[]) {
      // Some translators run as a script of the page, and so come through here as well.
      if (!passingThrough && values.some(isFont)) {
        passingThrough = true;
        queueMicrotask(() => (passingThrough = false));
      }
      if (passingThrough) return write.apply(this, values);
      passingThrough = true;
      try {
        rememberOriginals(page, observer.takeRecords());
        prepare(page, this);
        return write.apply(this, values);
      } finally {
        observer.takeRecords();
        passingThrough = false;
      }
    };

  for (const name of ['appendChild', 'insertBefore', 'removeChild'] as const)
    Object.defineProperty(Node.prototype, name, { value: guard(Node.prototype[name], restore) });
  for (const [name, prepare] of Object.entries({
    nodeValue: restoreAround,
    textContent: restore,
  })) {
    const { set } = Object.getOwnPropertyDescriptor(Node.prototype, name) ?? {};
    if (set) Object.defineProperty(Node.prototype, name, { set: guard(set, prepare) });
  }
}
