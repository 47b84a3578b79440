import { expect, test } from 'vitest';
import { fileNameOf } from '../../../src/ui/storage/download';

test.each([
  ['../../etc/passwd', 'etc-passwd.txt'],
  ['Größe: 2 <b>', 'Größe-2-b.txt'],
  ['', 'maze.txt'],
  ['CON', 'mazeCON.txt'],
])('the name "%s" is saved as %s', (name, file) => {
  expect(fileNameOf(name, 'txt')).toBe(file);
});
