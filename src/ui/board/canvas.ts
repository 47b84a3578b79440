import { useCanvasResets } from './contextLoss';

export type CanvasContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

function required<T>(context: T | null): T {
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export const contextOf = (
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasContext => required(canvas.getContext('2d', settings));

export const offscreenContext = (
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): OffscreenCanvasRenderingContext2D =>
  required(new OffscreenCanvas(width, height).getContext('2d', settings));

/** For a picture that is drawn once and kept. It stays in main memory, where no reset can wipe it. */
export const memoryContext = (width: number, height: number): OffscreenCanvasRenderingContext2D =>
  offscreenContext(width, height, { willReadFrequently: true });

/** Gives a canvas one pixel for each of the display's, and clears it. */
export function sizeCanvas(canvas: HTMLCanvasElement, width: number, height: number): void {
  Object.assign(canvas, { width, height });
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.height = `${height / devicePixelRatio}px`;
}

/**
 * Reports an element's size in display pixels whenever the canvases in it need painting afresh: now,
 * when it or the display's scale changes, and when the browser has wiped them.
 */
export function watchSize(
  element: HTMLElement,
  report: (width: number, height: number) => void,
): () => void {
  let last = '';
  let scale: MediaQueryList | undefined;
  const measure = () => {
    scale?.removeEventListener('change', measure);
    scale = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    scale.addEventListener('change', measure);
    const [width, height] = [element.clientWidth, element.clientHeight].map((side) =>
      Math.max(1, Math.floor(side * devicePixelRatio)),
    );
    const size = `${width} ${height} ${devicePixelRatio} ${useCanvasResets.getState()}`;
    if (size !== last) report(width, height);
    last = size;
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  const stopResets = useCanvasResets.subscribe(measure);
  measure();
  return () => {
    stopResets();
    observer.disconnect();
    scale?.removeEventListener('change', measure);
  };
}
