
// The build appends this file to PlantUML's module, where it replaces the slowest parts of the Java runtime that TeaVM
// compiles in. Each replacement gives the same results. The short names are those of this one release's minified code.
{
  const SLAB_BYTES = 1 << 14;
  const MOST_POOLED_BYTES = 1 << 11;
  const SHORT_TEXT = 12; // up to this length, V8 joins strings by copying them

  /** Makes zeroed arrays as views of a shared slab. In Deno, an array with a buffer of its own costs a malloc. */
  const pooled = (TypedArray) => {
    let slab = new ArrayBuffer(SLAB_BYTES);
    let used = 0;
    return (length) => {
      const bytes = length * TypedArray.BYTES_PER_ELEMENT;
      if (bytes <= 0 || bytes > MOST_POOLED_BYTES) return new TypedArray(length);
      if (used + bytes > SLAB_BYTES) {
        slab = new ArrayBuffer(SLAB_BYTES);
        used = 0;
      }
      const array = new TypedArray(slab, used, length);
      used += bytes;
      return array;
    };
  };
  const newInts = pooled(Int32Array);
  const newChars = pooled(Uint16Array);

  // new int[length]
  Cr = (length) => new C1n(newInts(length));

  // new StringBuilder(capacity). Other char arrays are not pooled, as one decoder takes an array for its whole buffer.
  KH = (builder, capacity) => {
    builder.bET = new B4f(newChars(capacity));
  };

  // StringBuilder.ensureCapacity
  BFo = (builder, capacity) => {
    const held = builder.bET.data;
    if (held.length >= capacity) return;
    const grown = newChars(Math.max(capacity, 2 * held.length, 5));
    grown.set(held);
    builder.bET = new B4f(grown);
  };

  // new String(chars, start, count)
  const longText = BFc;
  BFc = (chars, start, count) => {
    if (count > SHORT_TEXT) return longText(chars, start, count);
    let text = "";
    for (let index = start; index < start + count; index++) text += String.fromCharCode(chars[index]);
    return text;
  };

  // String.indexOf, String.contains, String.replace(char, char) and String.join
  UV = (text, part, from) => (from > text.bDl.length ? -1 : text.bDl.indexOf(part.bDl, from));
  CM = (text, part) => (text.bDl.includes(part.bDl) ? 1 : 0);
  Lu = (text, old, replacement) => AXI(text.bDl.replaceAll(String.fromCharCode(old), String.fromCharCode(replacement)));
  D$U = (separator, parts) => AXI(parts.data.map((part) => part.bDl).join(separator.bDl));

  // new Object[length]
  M = (type, length) => {
    const items = new Array(length);
    for (let index = 0; index < length; index++) items[index] = null;
    return new (Jk(type))(items);
  };

  // Class.getEnumConstants
  const enumConstants = CWX;
  const knownConstants = new Map();
  CWX = (type) => {
    if (!knownConstants.has(type)) knownConstants.set(type, enumConstants(type));
    const constants = knownConstants.get(type);
    return constants && new constants.constructor(constants.data.slice());
  };

  // Object.clone
  D_x = (object) => Object.assign(new object.constructor(), object);

  // String.format("%.4f") less its trailing zeros, for each number of a curve
  const fourDecimals = new Intl.NumberFormat("en-US", { maximumFractionDigits: 4, useGrouping: false });
  AHN = (_driver, number) => AXI(number === 0 ? "0" : fourDecimals.format(number));

  // System.currentTimeMillis, which is called around every use of a regular expression
  let lastTime = 0;
  let lastLong = 0n;
  H6 = () => {
    const time = Date.now();
    if (time !== lastTime) [lastTime, lastLong] = [time, BigInt(time)];
    return lastLong;
  };
}
