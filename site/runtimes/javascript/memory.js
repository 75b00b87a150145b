// A worker can't ask how much memory it uses, and a full heap ends its whole process. So the usual ways to make
// a large array are counted, and a case is ended when they add up to the limit.

/** Smaller arrays come and go too often for their sum to mean anything. */
const LARGE = 1 << 18;

/** @param {(bytes: number) => void} count Told of each large array, once. */
export function watchLargeArrays(count) {
  const seen = new WeakSet();
  const typed = Object.getPrototypeOf(Int8Array);
  for (const [owner, name] of [
    [Array.prototype, "fill"],
    [typed.prototype, "fill"],
    [Array, "from"],
  ]) {
    const make = owner[name];
    owner[name] = function (/** @type {unknown[]} */ ...values) {
      const array = make.apply(this, values);
      if (array.length >= LARGE && !seen.has(array)) {
        seen.add(array);
        count(array.byteLength ?? array.length * 8);
      }
      return array;
    };
  }
}
