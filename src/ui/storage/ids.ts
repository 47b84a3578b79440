/** Unlike `randomUUID`, this works on pages served without HTTPS. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
