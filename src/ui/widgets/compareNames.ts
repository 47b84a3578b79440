/** Puts "maze 2" before "maze 10". */
export const compareNames = new Intl.Collator(undefined, { numeric: true }).compare;
