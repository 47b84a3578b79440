import { Predictor, type Clue } from './predictor';
import { PRIORS } from './priors';
import type { Coder } from './rangeCoder';
import { SMALL_PRIORS } from './smallPriors';

/** Is it a wall? If not, is it rare? If not, is it a pellet? If rare, is it of this kind? */
export type Question = keyof typeof PRIORS;
export type Priors = Record<Question, Record<string, Clue>>;
export type Predictors = Record<Question, Pick<Predictor, 'code'>>;
/** Gives each grid predictors that have learned nothing yet. */
export type Model = (coder: Coder, isSmall: boolean) => Predictors;

export const byQuestion = <T>(make: (question: Question) => T): Record<Question, T> => ({
  wall: make('wall'),
  rare: make('rare'),
  pellet: make('pellet'),
  kind: make('kind'),
});

export const modelOf =
  (priors: Priors): Model =>
  (coder) =>
    byQuestion((question) => new Predictor(coder, Object.values(priors[question])));

export const LINK_MODEL: Model = (coder, isSmall) =>
  modelOf(isSmall ? SMALL_PRIORS : PRIORS)(coder, isSmall);

/** Where each clue's case goes in the list that its predictor takes. */
export function placesOf<Name extends string>(clues: Record<Name, Clue>): Record<Name, number> {
  const places = Object.keys(clues).map((name, place) => [name, place]);
  return Object.fromEntries(places) as Record<Name, number>;
}
