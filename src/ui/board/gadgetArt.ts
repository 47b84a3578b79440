import type { Grid } from '../../game/level/grid';
import type { CanvasContext } from './canvas';
import { likeNeighbours, MASK_BITS } from './neighbours';
import { circle, INK, Pen, WHITE } from './pen';
import type { Theme } from './themes';
import { traceOutline } from './wallArt';

/** Laid over a colour, for its lit and its shaded side. */
const LIGHT = '#ffffff70';
const SHADE = '#00000055';

const DIGITS = [
  'M-2-2.4 0-4V4M-2 4H2',
  'M-2.3-2.6C-1.8-4.8 2.4-4.7 2.3-1.9 2.2 0-1.6 1.8-2.2 4H2.4',
  'M-2.2-4H2.2L-.2-.7C3.6-.7 3.2 5.4-2.2 3.7',
  'M-1.6-4-2.6 1.8H2.8M1.9-1.8V4',
  'M2.2-4H-1.8L-2-.4C3.8-1.8 3.8 5.4-2.2 3.8',
  `M1.2-4Q-2.4-2.4-2.4 1.8${circle(0, 1.8, 2.4)}`,
  'M-2.4-4H2.4L-.6 4',
  circle(0, -2.2, 2) + circle(0, 2, 2.3),
  `M-1.2 4Q2.4 2.4 2.4-1.8${circle(0, -1.8, 2.4)}`,
];

/** A whirlpool round its pair's number. `pair` counts from 0. */
export function drawPortal(pen: Pen, theme: Theme, pair: number): void {
  const colour = theme.portals[pair];
  pen.fill(`${colour}38`, circle(0, 0, 12));
  drawWhirl(pen, colour);
  pen.fill(INK, circle(0, 0, 7)).line(WHITE, 2, DIGITS[pair]);
}

export function drawWhirl(pen: Pen, colour: string): void {
  for (let blade = 0; blade < 4; blade++)
    pen
      .turn(1)
      .fill(colour, 'M-7.4 1C-10.5-9-1-15.5 8.5-9.6 1.5-11-3-9.5-2.5-7A7.4 7.4 0 0 0-7.4 1z');
  pen.line(colour, 1.4, circle(0, 0, 7.5));
}

export function drawOneWay(pen: Pen, theme: Theme, direction: number): void {
  pen.turn(direction).solid(theme.arrow, 'M-8-2H0V-7L8 0 0 7V2H-8z');
}

export function drawKey(pen: Pen, theme: Theme): void {
  const [bow, blade] = [circle(-6, -1, 4.4), 'M-1-2H11V4H10V0H5V4H4V0H-1z'];
  // The dark edge shows when it passes over the player, who is much the same colour.
  pen
    .line(INK, 5.2, bow)
    .line(INK, 4, blade)
    .line(theme.brass, 3.4, bow)
    .solid(theme.brass, blade)
    .line(LIGHT, 1.1, 'M-10.4-2A4.5 4.5 0 0 1-6.5-5.5M1-1.8H10');
}

/** A padlock on a bar. `open` runs from 0 to 1 as the shackle springs up. */
export function drawLock(pen: Pen, theme: Theme, upright: number, open = 0): void {
  const body = 'M-8-2H8V10H-8z';
  const bar = upright ? 'M-3-13H3V-9H-3zM-3 9H3V13H-3z' : 'M-13-3H13V3H-13z';
  if (open === 0) pen.fill('#7f879e', bar);
  else pen.line(INK, 4, body);
  pen
    .line('#e4e9f7', 2.8, `M-5-2V${-5 - 1.5 * open}a5 5 0 0 1 10 0v${3 - 3 * open}`)
    .solid(theme.brass, body)
    .fill(SHADE, 'M-9 9H9V10L8 11H-8L-9 10z')
    .line(LIGHT, 1.1, 'M-7.3 3V-1.3H-4')
    .fill(INK, circle(0, 2, 2.6))
    .fill(INK, 'M-1 3H1L1.7 7.4H-1.7z');
}

function drawStriped(pen: Pen, theme: Theme, path: string, shift = 0): void {
  pen.fill(theme.gate, path).within(path, () => {
    // Three to a cell, so that they run on from one gate into the next.
    for (let stripe = -3; stripe <= 3; stripe++)
      pen.fill(WHITE, `M${shift + ((stripe - 1) * 26) / 3} 13l13-26h4.4l-13 26z`);
  });
}

/** A lever on a base that is striped like the gates. `thrown` runs from 0, left, to 1, right. */
export function drawSwitch(pen: Pen, theme: Theme, thrown: number): void {
  const lean = (thrown - 0.5) * 1.2;
  const [x, y] = [12.5 * Math.sin(lean), 4 - 12.5 * Math.cos(lean)];
  pen.line('#e4e9f7', 2.8, `M0 4L${x} ${y}`).fill('#7f879e', 'M-5 5a5 5 0 0 1 10 0z');
  drawStriped(pen, theme, 'M-9 5H9Q11 5 11 7V11H-11V7Q-11 5-9 5z');
  pen
    .fill(thrown > 0.5 ? WHITE : theme.gate, circle(x, y, 3.7))
    .line(thrown > 0.5 ? theme.gate : WHITE, 1.2, circle(x, y, 3.7));
}

/** Two striped leaves that slide apart along a dotted track, as `open` runs from 0 to 1. */
export function drawGate(pen: Pen, theme: Theme, upright: number, open: number): void {
  const edge = -9 * open;
  pen.turn(upright);
  for (const x of [-4, 0, 4]) pen.fill(`${theme.gate}c0`, circle(x, 0, 1.1));
  for (let leaf = 0; leaf < 2; leaf++) {
    drawStriped(pen, theme, `M-13-7H${edge}V7H-13z`, edge);
    pen.line(theme.gate, 1.2, `M-13-6.4H${edge}${open > 0 ? 'V6.4' : 'm0 12.8'}H-13`).turn(2);
  }
}

const SNOWFLAKE = 'M0-7V0M-2.4-6 0-3.8 2.4-6';
const GLINTS = 'M-6 2 2-6M0 5 5 0';

/** Flakes and glints alternate over a sheet. */
export const iceVariant = (grid: Grid, x: number, y: number): number =>
  likeNeighbours(grid, x, y) | (((x + y) & 1) << MASK_BITS);

export function drawIce(context: CanvasContext, cell: number, theme: Theme, variant: number): void {
  const line = Math.max(1, Math.round(cell / 24));
  traceOutline(context, cell, variant, cell / 2 - Math.round(cell / 26) - line / 2, cell / 7);
  context.fillStyle = theme.ice;
  context.fill();
  context.strokeStyle = `${theme.frost}90`;
  context.lineWidth = line;
  context.stroke();
  const pen = new Pen(context, cell);
  if (variant >> MASK_BITS) pen.line(`${theme.frost}b0`, 1.5, GLINTS);
  else for (let arm = 0; arm < 6; arm++) pen.turn(2 / 3).line(theme.frost, 1.1, SNOWFLAKE);
}

const SLAB = 'M-10-10H10V10H-10z';

export function drawCracked(pen: Pen, theme: Theme): void {
  pen
    .solid(theme.slab, SLAB)
    .fill(SHADE, 'M-11 9H11V10L10 11H-10L-11 10z')
    .line('#ffffff40', 1, 'M-10 7V-10H9')
    .line(INK, 1.9, 'M-2-11 1-6-2-2 1 1-1 6 2 11M-2-2-6 0-11-2M1 1 6-1 8 2 11 1')
    .line(INK, 1, 'M1-6 5-7M-6 0-7 4M-1 6-4 7');
}

/** What is left of the slab is a rim, and its far side drops away into the dark. */
export function drawHole(pen: Pen, theme: Theme): void {
  const pit =
    'M-8-8-3-9.5 0-7.5 4-9.5 9-8 8-3 9.5 1 8 4 8.5 8.5 3 8 0 9.5-4 8-9 8.5-8 3-9.5 0-8-3z';
  pen
    .solid(theme.slab, SLAB)
    .fill('#00000030', 'M-11-11H11V11H-11z')
    .fill('#000000', pit)
    .within(pit, () =>
      pen
        .fill(`${theme.slab}28`, 'M-11-11H11V0L4-2 0 0-3-2-11 0z')
        .fill(`${theme.slab}38`, 'M-11-11H11V-4L4-6 0-4-3-6-11-4z'),
    );
}

/** A cupcake. */
export function drawTreat(pen: Pen, theme: Theme): void {
  pen
    .solid('#6fd3f2', 'M-6.5 3H6.5L5 10H-5z')
    .line(SHADE, 1.1, 'M-3.6 4-2.9 10M0 4V10M3.6 4 2.9 10')
    .fill(
      theme.treat,
      'M-7 3.5C-11 3.5-10.5-2-7-2.5-7-9 7-9 7-2.5 10.5-2 11 3.5 7 3.5Q5 5 3.5 3.5 0 5.5-3.5 3.5-5 5-7 3.5z',
    )
    .line(WHITE, 1.2, 'M-6 .5l1.2-.6M-2-3.5l-1 .6M0 .6l1.2.4M3.2-3l.8.8M5.6.8l1-.6')
    .fill('#ff3b55', circle(0, -8.6, 2.9))
    .fill(LIGHT, circle(-0.9, -9.5, 1));
}

const [DAYLIGHT, LEAF] = ['#f4ffd9', '#17633a'];
const ARCH = 'M-8 10V-2a8 8 0 0 1 16 0V10z';

/** A door in an arch. It swings back on daylight as `open` runs to 1. */
export function drawWayOut(pen: Pen, theme: Theme, open: number): void {
  const edge = 8 - 11.5 * open;
  if (open > 0) pen.line(`${theme.wayOut}48`, 2 + 4 * open, ARCH);
  pen.fill(DAYLIGHT, ARCH).within(ARCH, () => {
    pen.fill(theme.wayOut, 'M-8 7Q2 2 8 5V11H-8z').fill('#ffc83d', circle(3, -3, 2.3));
    pen.fill(LEAF, `M-9-13H${edge}V${11 - 2 * open}L-9 11z`);
  });
  pen.line(theme.wayOut, 2, ARCH).fill(theme.brass, circle(edge - 4 + 2 * open, 4, 1.6 - open / 2));
  if (open === 0)
    pen.fill(DAYLIGHT, 'M-5 0V-2a5 5 0 0 1 10 0V0z').line(LEAF, 1.4, 'M0-8V0M-5-3.4H5');
}
