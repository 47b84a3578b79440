import { useLayoutEffect, useRef } from 'react';
import { contextOf, memoryContext, watchSize, type CanvasContext } from '../board/canvas';
import { useSettings } from '../storage/settings';
import type { PlayState, PlayStore } from './playState';

interface GaugeProps {
  readonly store: PlayStore;
  /** Asked at each change of the store. A new function paints afresh, in the colour of the moment. */
  readonly read: (play: PlayState) => string;
  readonly testId?: string;
}

/** Sets up a blank canvas, and returns how to change it from one reading to another. */
type Painter = (
  context: CanvasContext,
  style: CSSStyleDeclaration,
) => (now: string, before: string) => void;

interface PaintedProps extends GaugeProps {
  readonly className: string;
  readonly painter?: Painter;
  /** Whether the reading is words, which size the canvas and are there for screen readers. */
  readonly isText?: boolean;
}

/**
 * A reading that changes many times a second. Text in the page would be laid out and painted each
 * time; a canvas is not, and neither is the text inside it.
 */
function Painted({ store, read, testId, className, painter, isText }: PaintedProps) {
  const element = useRef<HTMLCanvasElement>(null);
  const theme = useSettings((settings) => settings.theme);
  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    const text = new Text();
    if (isText) canvas.replaceChildren(text);
    let shown = '';
    let paint: ReturnType<Painter> | undefined;
    const follow = (play: PlayState) => {
      const reading = read(play);
      if (reading === shown) return;
      if (isText && reading.length !== shown.length)
        canvas.style.setProperty('--letters', String(reading.length));
      paint?.(reading, shown);
      text.nodeValue = shown = reading;
    };
    const startAfresh = (width: number, height: number) => {
      Object.assign(canvas, { width, height });
      paint = painter?.(contextOf(canvas), getComputedStyle(canvas));
      paint?.(shown, '');
    };
    let isMounted = true;
    const takeNewFont = () => isMounted && startAfresh(canvas.width, canvas.height);
    follow(store.getState());
    const stopSizing = watchSize(canvas, startAfresh);
    const stopFollowing = store.subscribe(follow);
    // WebKit sends no `loadingdone`. If the face never comes, its stand-in stays.
    if (painter === paintText)
      document.fonts
        .load(`1em ${getComputedStyle(canvas).fontFamily}`)
        .then(takeNewFont, () => undefined);
    return () => {
      stopSizing();
      stopFollowing();
      isMounted = false;
    };
  }, [store, read, painter, isText, theme]);
  return <canvas ref={element} className={className} data-testid={testId} aria-hidden={!isText} />;
}

/** Each letter is set once and then copied, since setting text costs as much as a whole frame. */
const paintText: Painter = (context, { color, fontSize, fontFamily }) => {
  const { height } = context.canvas;
  const em = parseFloat(fontSize) * devicePixelRatio;
  const letters: Record<string, ImageBitmap> = {};
  const pictureOf = (letter: string) => {
    const easel = memoryContext(Math.ceil(em) || 1, height);
    Object.assign(easel, {
      font: `${em}px ${fontFamily}`,
      fillStyle: color,
      textBaseline: 'middle',
    });
    easel.fillText(letter, 0, Math.round(height * 0.56));
    return easel.canvas.transferToImageBitmap();
  };
  return (now, before) => {
    for (let at = 0; at < Math.max(now.length, before.length); at++) {
      if (now[at] === before[at]) continue;
      const left = Math.round(at * em);
      context.clearRect(left, 0, Math.round((at + 1) * em) - left, height);
      if (now[at]) context.drawImage((letters[now[at]] ??= pictureOf(now[at])), left, 0);
    }
  };
};

const paintBar: Painter = (context, { color }) => {
  const { width, height } = context.canvas;
  context.fillStyle = color;
  return (percent) => {
    context.clearRect(0, 0, width, height);
    context.fillRect(0, 0, Math.ceil((width * Number(percent)) / 100), height);
  };
};

/** An `unseen` one is for screen readers alone. */
export const Figure = ({ unseen, ...props }: GaugeProps & { unseen?: boolean }) => (
  <Painted {...props} className="figure" painter={unseen ? undefined : paintText} isText />
);

/** `read` gives how full it is, in per cent. */
export const Bar = (props: GaugeProps) => <Painted {...props} className="bar" painter={paintBar} />;
