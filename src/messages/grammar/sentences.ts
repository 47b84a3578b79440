/** A sentence for each code, given that code's facts. */
export type Sentences<Facts, Shared = object> = {
  readonly [Code in keyof Facts]: (facts: Facts[Code] & Shared) => string;
};
