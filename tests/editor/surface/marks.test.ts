import { expect, test } from 'vitest';
import { shallow } from 'zustand/shallow';
import { sceneOf } from '../../../src/editor/surface/marks';
import { THEMES } from '../../../src/ui/board/themes';
import { editing } from '../../support/editing';

const [THEME] = Object.values(THEMES);

test.each([
  ['a pencil stroke', 'pencil', {}, false],
  ['a line, whose footprint comes back', 'line', {}, true],
  ['a stroke that hid a trail', 'pencil', { trail: [[1, 2]] }, true],
])('the end of %s redraws the marks only if they change', (_, tool, insights, redraws) => {
  const { editor } = editing('#P..__#');
  editor().chooseTool(tool);
  editor().press([4, 0]);
  editor().drag([[5, 0]]);
  const before = sceneOf(editor(), insights, THEME);
  editor().release();
  expect(!shallow(sceneOf(editor(), insights, THEME), before)).toBe(redraws);
});
