/** Runs in the page, and lists each text with Latin letters that a user can see or hear. */
export function latinTexts() {
  const ATTRIBUTES = [
    'aria-label',
    'aria-description',
    'aria-roledescription',
    'aria-valuetext',
    'title',
    'placeholder',
    'alt',
    'label',
  ];
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    // An offer of undo keeps the language that it was made in.
    if (element.closest('noscript, [lang]:not(html), .toasts')) continue;
    texts.push(...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''));
    // These hold level text and links.
    if (element.closest('textarea, pre, code')) continue;
    texts.push(...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')));
    for (const part of ['::before', '::after'])
      texts.push(/^"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1] ?? '');
  }
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(text)))];
}
