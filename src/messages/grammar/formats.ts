/** Numbers and lists as a language writes them. Each formatter is slow to make, so only on first use. */
export function formatsFor(locale: string) {
  let numbers: Intl.NumberFormat | undefined;
  const lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
  const listOf = (type: Intl.ListFormatType) => (items: readonly string[]) =>
    items.length === 1
      ? items[0]
      : (lists[type] ??= new Intl.ListFormat(locale, { type })).format(items);
  return {
    // A small whole number needs no formatter, and making one would slow the command line.
    number: (value: number) =>
      Number.isInteger(value) && Math.abs(value) < 1000
        ? String(value)
        : (numbers ??= new Intl.NumberFormat(locale)).format(value),
    allOf: listOf('conjunction'),
    oneOf: listOf('disjunction'),
  };
}

/** Whether text can be shown as it is: it is not invisible, and cannot steer a terminal. */
export const isPrintable = (text: string): boolean => /^[\p{L}\p{N}\p{P}\p{S}]+$/u.test(text);

export const codePointOf = (char: string): string =>
  `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** Rounded up, so that a time shown as within a medal's is within it. */
export function clockOf(ms: number): { minutes: number; seconds: string } {
  const tenths = Math.ceil(Math.max(0, ms) / 100);
  return { minutes: Math.floor(tenths / 600), seconds: ((tenths % 600) / 10).toFixed(1) };
}

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
