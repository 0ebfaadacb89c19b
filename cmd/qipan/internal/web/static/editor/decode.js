// Reads a text file in the encodings that editors on Chinese systems save.

/** Characters that rulesets are likely to hold. Read in the wrong encoding, a file shows few of them. */
const telling = /[的一不是可以了在子吃走规規则則棋将將帅帥士仕象相车車马馬炮包兵卒军軍长長家红紅黑方连連暗明翻]/gu;

/**
 * @param {Uint8Array} bytes
 * @returns {{ text: string, encoding: string } | undefined}
 */
export function decode(bytes) {
  const readings = candidates(bytes).flatMap((encoding) => {
    try {
      return [{ encoding, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) }];
    } catch {
      return [];
    }
  });
  /** @param {{ text: string, encoding: string }} reading */
  const likelihood = ({ text, encoding }) => (encoding === "UTF-8" ? Infinity : (text.match(telling)?.length ?? 0));
  return readings.filter(({ text }) => !text.includes("\0")).sort((a, b) => likelihood(b) - likelihood(a))[0];
}

/** @param {Uint8Array} bytes */
function candidates([first, second]) {
  if ((first === 0xff && second === 0xfe) || second === 0) return ["UTF-16LE"];
  if ((first === 0xfe && second === 0xff) || first === 0) return ["UTF-16BE"];
  return ["UTF-8", "GB18030", "Big5"];
}
