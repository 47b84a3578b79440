import { number } from './grammar';

export const home = {
  title: 'Play and make mazes',
  slogan: 'Eat. Run. Build.',
  pitch: 'Outrun the ghosts. Then draw a maze for a friend.',
  demonstration: 'Four ghosts chase the player through a maze that spells “munch”',
  play: 'Play',
  continue: 'Continue',
  nextMaze: (world: string, maze: string) => `${world} · ${maze}`,
  quickStart: 'Or just press an arrow key',
  dailyIdea: 'A new chase and puzzle every day.',
  dailyDone: 'Both won',
  endlessInShort: 'Three lives',
  endlessIdea: 'Maze after maze, faster each time.',
  highScore: (score: number) => `Best ${number(score)}`,
  make: 'Make a maze',
  makeInShort: 'Draw, share',
  makeIdea: 'Paint the walls, and let the ghosts in.',
  worlds: 'Worlds',
  cleared: (cleared: number, count: number) => `${cleared} of ${count} cleared`,
};
