const ESCAPE = /\\(?:([0-7]{1,3})|[xX]([\da-fA-F]{1,2})|u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))/g;
const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The bytes that a quoted string stands for. */
export function unescaped(written: string): Buffer {
  const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const bytes = asBytes(written).replace(
    ESCAPE,
    (_all, octal?: string, hex?: string, short?: string, long?: string, letter: string = '') => {
      const codePoint = short ?? long;
      if (codePoint) return asBytes(String.fromCodePoint(Number.parseInt(codePoint, 16)));
      if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
      return hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (CONTROLS[letter] ?? letter);
    },
  );
  return Buffer.from(bytes, 'latin1');
}
