/** The pixel face has only Western European letters, and a title must not change face halfway. */
export const fitsPixelFace = (title: string): boolean =>
  !/[^\p{Script=Common}\p{Script=Inherited} -ÿŒœ]|[\u3000-\u303f\uff00-\uffef]/u.test(title);
