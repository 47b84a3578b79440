import type { GhostMode } from '../../game/engine/state';
import { DX, DY, LEFT } from '../../game/geometry';
import { memoryPen, type Pen } from './canvas';
import { drawSprite } from './sprites';
import type { Theme } from './themes';

/** A ghost's mode as it is shown: `warning` is the end of a fright. */
export type GhostGuise = GhostMode | 'warning';

/** `gape` runs from 0, a shut mouth, to 1, where nothing is left. */
export function drawPlayer(pen: Pen, size: number, direction: number, gape: number): void {
  if (direction === LEFT) pen.scale(-1, 1);
  else pen.rotate((-direction * Math.PI) / 2);
  drawSprite(pen, 'player', size);
  pen.globalCompositeOperation = 'destination-out';
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.arc(0, 0, size, -gape * Math.PI, gape * Math.PI);
  pen.fill();
}

function drawTinted(pen: Pen, size: number, colour: string, draw: (layer: Pen) => void): void {
  const layer = memoryPen(size, size);
  layer.translate(size / 2, size / 2);
  draw(layer);
  layer.globalCompositeOperation = 'source-in';
  layer.fillStyle = colour;
  layer.fillRect(-size, -size, 2 * size, 2 * size);
  pen.drawImage(layer.canvas, -size / 2, -size / 2);
}

export function ghostColour(theme: Theme, look: number, guise: GhostGuise): string {
  if (guise === 'warning') return '#ffffff';
  return guise === 'frightened' ? theme.frightened : theme.ghosts[look];
}

export function drawGhost(
  pen: Pen,
  size: number,
  theme: Theme,
  look: number,
  guise: GhostGuise,
  direction: number,
  sway: number,
): void {
  if (guise === 'resting') pen.globalAlpha = 0.3;
  if (guise !== 'eyes') {
    drawTinted(pen, size, ghostColour(theme, look, guise), (layer) => {
      layer.scale(sway ? -1 : 1, 1);
      drawSprite(layer, 'ghost', size);
    });
  }
  if (guise === 'frightened' || guise === 'warning') {
    const face = guise === 'warning' ? theme.frightened : '#ffffff';
    drawTinted(pen, size, face, (layer) => drawSprite(layer, 'faces', size, 2));
    return;
  }
  if (guise !== 'eyes') drawSprite(pen, 'marks', size, look);
  for (const [frame, shift] of [0.03, 0.055].entries()) {
    pen.translate(DX[direction] * size * shift, DY[direction] * size * shift);
    drawSprite(pen, 'faces', size, frame);
  }
}

export function drawArrow(pen: Pen, cell: number, direction: number, colour: string): void {
  pen.rotate((-direction * Math.PI) / 2);
  pen.beginPath();
  pen.moveTo(-cell * 0.1, -cell * 0.2);
  pen.lineTo(cell * 0.12, 0);
  pen.lineTo(-cell * 0.1, cell * 0.2);
  pen.lineWidth = Math.max(1.5, cell / 9);
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = colour;
  pen.stroke();
}
