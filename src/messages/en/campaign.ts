import { arcade } from './worlds/arcade';
import { bay } from './worlds/bay';
import { vault } from './worlds/vault';
import { frost } from './worlds/frost';
import { manor } from './worlds/manor';

export const campaign = {
  name: 'Campaign',
  map: 'Map',
  worlds: {
    arcade: { name: 'Neon Arcade', idea: 'Pellets, power, and five kinds of ghost.' },
    bay: { name: 'Whirlpool Bay', idea: 'Portals, and currents that run one way.' },
    vault: { name: 'The Vault', idea: 'Keys, locks, switches and gates.' },
    frost: { name: 'Thin Ice', idea: 'No brakes, and no way back.' },
    manor: { name: 'Midnight Manor', idea: 'Some ghosts sleep. Some keep watch.' },
  },
  worldNumber: (world: number) => `World ${world}`,
  puzzle: 'Puzzle',
  onTo: (world: string) => `On to ${world}`,
  mazes: { ...arcade, ...bay, ...vault, ...frost, ...manor },
  place: (series: string, maze: number, count: number) => `${series} · ${maze} of ${count}`,
  next: 'Next maze',
  complete: (series: string) => `That completes ${series}.`,
  makeYourOwn: 'Make your own',
};
