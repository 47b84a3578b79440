/** What the library says. It is in English only. */
export const api = {
  notText: (what: string) => `Expected a string, but got ${what}.`,
  notAMaze: (what: string) => `Expected a maze, as readMaze gives, but got ${what}.`,
  notAMove: (what: string) => `A move is 'R', 'U', 'L', 'D' or '-', but got ${what}.`,
  badAnswer: (who: 'player' | 'ghost', turn: number, what: string) =>
    `On turn ${turn} the ${who} function returned ${what}. A move is 'R', 'U', 'L', 'D' or '-'.`,
  notWhole: (name: string, least: number, most: number, what: string) =>
    `${name} takes a whole number from ${least} to ${most}, but got ${what}.`,
  notAmong: (name: string, choices: readonly string[], what: string) =>
    `${name} takes one of ${choices.join(', ')}, but got ${what}.`,
  notAList: (name: string, what: string) => `${name} takes an array, but got ${what}.`,
  aFunction: 'a function',
  notAFunction: (name: string, what: string) => `${name} takes a function, but got ${what}.`,
  notOptions: (names: readonly string[], what: string) =>
    `Expected an object with any of { ${names.join(', ')} }, but got ${what}.`,
  noOption: (name: string, names: readonly string[]) =>
    `There is no option ${name}. The options are ${names.join(', ')}.`,
  needsLegend: 'To turn it into level text, save it and run: mazemunch show FILE --legend guess',
  badBase: (what: string) =>
    `base takes a full address, such as https://example.org/mazes/, but got ${what}.`,
  severalMazes: (count: number) => `This is a pack of ${count} mazes. Read it with readLink.`,
  packSize: (most: number) => `A pack holds from 1 to ${most} mazes.`,
  runTooLong: (most: number) => `A link to this maze holds a run of at most ${most} steps.`,
  movesForPack: 'moves go with one maze, not with a pack.',
  noPuzzle: (depth: number) =>
    `Found no puzzle of ${depth} steps that needs all those gadgets. Try another depth or seed, fewer gadgets or more room.`,
  noChase:
    'Found no beatable maze with all those gadgets. Try a larger size, fewer gadgets or another number of ghosts.',
  mazeName: (seed: number) => `Maze ${seed}`,
};
