import { cleanName } from '../level/draft';
import { LIMITS } from '../level/limits';
import { atMost } from './fields';
import { Predictor } from './predictor';
import type { Coder } from './rangeCoder';

/** Part of the link format, so never to be changed: the predictor reads this before any note. */
const PRIMER = `Find the key, open the lock and reach the way out.
Eat all the pellets before the ghosts catch you. Good luck!
Watch your step: the floor will crack behind you, and there is no way back.
You can't stop on the ice, so think first and then move.
Each switch changes every gate. Which one should you take?
Don't wake the sleeper! Wait for the right time, then run through the portal.
This is my first maze. It looks easy, but it's harder than you think.
Follow the arrows, and try to get every treat with only one life.
Well done, you made it! Now can you do that again in fewer steps?
Happy birthday, I love you. Thanks for playing, and have fun!
先拿鑰匙開鎖，再走到出口。小心，不要被鬼抓到！
冰上會一直滑，地板只能踩一次，想好了再動。
這是我的第一個迷宮，你可以在時間內吃完所有豆子嗎？
傳送門和開關都很重要，看看左右兩邊還有沒有路。
恭喜過關，太厲害了！謝謝你來玩，生日快樂，下次加油。
`;

const SLOT_BITS = 16;
/** A clue for each number of bytes looked back on, from none to four. */
const CLUES = [24, 16, 12, 12, 12].map((stiffness) => ({ cases: 1 << SLOT_BITS, stiffness }));
const END = 0x0a;
const MOST_BYTES = 4 * LIMITS.noteLength;

/** ASCII, the first byte of a longer character, or a later byte of one. */
const sortOfByte = (byte: number) => (byte & 0x80 ? byte & 0xc0 : 0);

/** Codes a byte bit by bit, each foretold from the bytes before it, starting with the primer's. */
function byteCoder(coder: Coder): (byte: number) => number {
  let target: Coder = { bit: (_, bit) => bit };
  const predictor = new Predictor({ bit: (chance, bit) => target.bit(chance, bit) }, CLUES);
  const cases = new Int32Array(CLUES.length);
  let lastFour = END;

  function codeByte(byte: number): number {
    let known = 1;
    for (let place = 7; place >= 0; place--) {
      for (let back = 0; back < cases.length; back++) {
        const context = back > 0 ? lastFour << (32 - 8 * back) : sortOfByte(lastFour);
        const mixed = Math.imul(context ^ (context >>> 15), 0x2c1b3c6d) + known;
        cases[back] = Math.imul(mixed, 0x9e3779b1) >>> (32 - SLOT_BITS);
      }
      known = known * 2 + +predictor.code(cases, ((byte >> place) & 1) === 1);
    }
    lastFour = (lastFour << 8) | (known & 0xff);
    return known & 0xff;
  }

  new TextEncoder().encode(PRIMER).forEach(codeByte);
  target = coder;
  return codeByte;
}

export type NoteCoder = (note: string) => string;

/** Codes notes as lines of UTF-8. One serves a whole pack, and learns from each note. */
export function noteCoder(coder: Coder): NoteCoder {
  let codeByte: ((byte: number) => number) | undefined;
  return (note) => {
    codeByte ??= byteCoder(coder);
    const wanted = new TextEncoder().encode(note);
    const bytes: number[] = [];
    for (let byte; (byte = codeByte(wanted[bytes.length] ?? END)) !== END;)
      atMost(MOST_BYTES, bytes.push(byte));
    const coded = cleanName(new TextDecoder().decode(Uint8Array.from(bytes)));
    atMost(LIMITS.noteLength, Array.from(coded).length);
    return coded;
  };
}
