import { counted } from './grammar';

export const newMaze = {
  title: 'Start a maze',
  kind: 'Game',
  kinds: {
    chase: { label: 'Chase', about: 'Eat the pellets and outrun the ghosts.' },
    puzzle: { label: 'Puzzle', about: 'Played by turns, with time to think.' },
  },
  size: 'Size',
  sizes: { small: 'Small', medium: 'Medium', arcade: 'Arcade' },
  width: 'Width',
  height: 'Height',
  templates: {
    puzzleRoom: { label: 'Room', about: 'Put things in the way.' },
    chaseRoom: { label: 'Room', about: 'Ready to go. Add walls.' },
    rock: { label: 'Solid rock', about: 'Carve corridors out.' },
    empty: { label: 'Empty', about: 'Start from nothing.' },
  },
  generated: 'Generated',
  generating: 'Drawing and proving…',
  proved: 'Proved beatable.',
  notGenerated: 'Not with these options.',
  options: 'Generator options',
  difficulty: 'Difficulty',
  anyGrade: 'Any',
  ghosts: 'Ghosts',
  house: 'Ghost house',
  houseNeeds: (cells: number) => `Needs ${counted(cells, 'cell')} each way.`,
  tunnels: 'Tunnels',
  seed: 'Seed',
  another: 'Generate another',
  openFiles: 'Open files',
};
