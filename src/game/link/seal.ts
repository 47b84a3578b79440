import { CodeError, DIGITS } from './rangeCoder';

const VERSION = 1;
const SEAL_DIGITS = 5;
const CHECKSUMS = 1 << 24;

/** CRC-24 with the OpenPGP polynomial, a byte at a time. */
const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 16;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc & 0x800000 ? 0x1864cfb : 0);
  return crc;
});
const extend = (crc: number, byte: number) =>
  ((crc & 0xffff) << 8) ^ CRC_OF_BYTE[(crc >> 16) ^ byte];
const startChecksum = (version: number) => extend(0xb704ce, version);

/** Puts the version and checksum in front. Every version keeps this part as it is. */
export function seal(body: string, version = VERSION): string {
  let crc = startChecksum(version);
  for (let at = 0; at < body.length; at++) crc = extend(crc, body.charCodeAt(at));
  let number = version * CHECKSUMS + crc;
  let code = body;
  for (let digit = 0; digit < SEAL_DIGITS; digit++, number = Math.floor(number / DIGITS.length)) {
    code = DIGITS[number % DIGITS.length] + code;
  }
  return code;
}

function readSeal(code: string): { version: number; checksum: number } {
  let number = 0;
  for (const digit of code.slice(0, SEAL_DIGITS))
    number = number * DIGITS.length + DIGITS.indexOf(digit);
  return { version: Math.floor(number / CHECKSUMS), checksum: number % CHECKSUMS };
}

/** The longest start of these letters and digits that its own checksum vouches for, or ''. */
export function sealedStart(digits: string): string {
  const { version, checksum } = readSeal(digits);
  let length = 0;
  for (let at = SEAL_DIGITS, crc = startChecksum(version); at < digits.length; at++) {
    crc = extend(crc, digits.charCodeAt(at));
    if (crc === checksum) length = at + 1;
  }
  return digits.slice(0, length);
}

export function unseal(code: string): string {
  if (!/^[0-9A-Za-z]+$/.test(code) || sealedStart(code) !== code) throw new CodeError('damaged');
  const { version } = readSeal(code);
  if (version !== VERSION) throw new CodeError(version > VERSION ? 'newer' : 'damaged');
  return code.slice(SEAL_DIGITS);
}
