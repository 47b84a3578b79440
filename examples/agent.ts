// A player that heads for the nearest food and keeps away from ghosts.
//   mazemunch run examples/maze.txt --player "npx tsx examples/agent.ts"
// docs/programs.md explains each line that it reads.
import { createInterface } from 'node:readline';

type Step = { move: string; x: number; y: number };

function choose(grid: string[], hunters: number[][], moves: Step[]): string {
  const room = ({ x, y }: Step) =>
    Math.min(99, ...hunters.map(([gx, gy]) => Math.abs(x - gx) + Math.abs(y - gy)));
  const food = /[.*]/.test(grid.join('')) ? '.*' : 'W';
  // Search outwards, remembering which move each path began with.
  const queue = [...moves];
  const seen = new Set<string>();
  for (const step of queue) {
    const { move, x, y } = step;
    const tile = grid[y]?.[x] ?? '#';
    if ('#-@=O'.includes(tile) || room(step) <= 1 || seen.has(`${x},${y}`)) continue;
    if (food.includes(tile)) return move;
    seen.add(`${x},${y}`);
    queue.push({ move, x: x + 1, y }, { move, x, y: y - 1 });
    queue.push({ move, x: x - 1, y }, { move, x, y: y + 1 });
  }
  // No food can be reached safely, so run.
  return moves.sort((a, b) => room(b) - room(a))[0]?.move ?? '-';
}

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const read = async (): Promise<string[]> => (await lines.next()).value?.split(' ') ?? [];

async function readList(count: string): Promise<string[][]> {
  const list = [];
  while (list.length < Number(count)) list.push(await read());
  return list;
}

async function play(): Promise<void> {
  while ((await read())[0] === 'turn') {
    await read(); // stats
    const [, , height] = await read();
    const grid = (await readList(height)).flat();
    await read(); // player
    const ghosts = await readList((await read())[1]);
    await read(); // you
    const moves = await readList((await read())[1]);

    const hunters = ghosts
      .filter((ghost) => /hunting|asleep/.test(ghost[3]))
      .map(([x, y]) => [+x, +y]);
    const steps = moves.map(([move, x, y]) => ({ move, x: +x, y: +y }));
    console.log(choose(grid, hunters, steps));
  }
}

// With no await out here, a copy runs in any folder, whatever its package.json says.
void play();
