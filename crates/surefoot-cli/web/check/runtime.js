// What runs a solution. `surefoot serve` runs nobody's code, and the static site puts its own module here.

/** @import { CheckReply } from "./types.js" */

/** @type {string[]} */
export const languages = [];

/** @type {(request: object, signal?: AbortSignal) => AsyncIterable<CheckReply> | CheckReply[]} */
export const check = () => [{ elsewhere: true }];
