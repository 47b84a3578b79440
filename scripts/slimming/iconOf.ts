import { createElement, type ComponentProps } from 'react';

const LOOK = {
  width: 24,
  height: 24,
  viewBox: '0 0 24 24',
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 2,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;

/** Runs in the page, in place of Lucide's own component. An icon with no label is decoration. */
export const iconOf =
  (shapes: readonly (readonly [tag: string, attributes: object])[]) =>
  ({ className = '', ...props }: ComponentProps<'svg'>) =>
    createElement(
      'svg',
      {
        ...LOOK,
        className: `lucide ${className}`.trim(),
        'aria-hidden': props['aria-label'] ? undefined : true,
        ...props,
      },
      ...shapes.map(([tag, attributes]) => createElement(tag, attributes)),
    );
