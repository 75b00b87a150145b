// The drawings. Their colours are in styles/art.css.

import { h } from "../dom.js";

/** @import { Spec } from "../dom.js" */

/** @type {(x: number, y: number, across: number, down?: number) => string} */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

const FLEECE = Array.from({ length: 10 }, (_, index) => {
  const angle = ((index + 0.5) * Math.PI) / 5;
  return `${(32 + 23 * Math.sin(angle)).toFixed(1)} ${(32 - 22 * Math.cos(angle)).toFixed(1)}`;
});

/** Layers of class and path, on a square of 64. The players differ in shape as well as in colour. */
const FIGURES = {
  a: [
    ["shadow", oval(32, 57, 19, 4.5)],
    ["feet", oval(23, 54, 6.5, 4) + oval(41, 54, 6.5, 4)],
    ["body", "M32 5c14 0 22 12 22 27 0 13-8 21-22 21s-22-8-22-21c0-15 8-27 22-27z"],
    ["shine", "M17 21c2-6 6-9 10-10"],
    ["eyes", oval(26, 19.5, 2.2, 2.9) + oval(38, 19.5, 2.2, 2.9)],
    ["belly", oval(32, 38, 12.5, 11.5)],
    ["letter", "M26.5 43.5 32 31.5l5.5 12M28.5 40h7"],
  ],
  b: [
    ["shadow", oval(32, 57, 19, 4.5)],
    ["feet", oval(23, 54, 6.5, 4) + oval(41, 54, 6.5, 4)],
    ["body", "M20 8h24q9 0 9 9v27q0 9-9 9H20q-9 0-9-9V17q0-9 9-9z"],
    ["shine", "M16 20q0-7 7-7"],
    ["eyes", oval(26, 19.5, 2.2, 2.9) + oval(38, 19.5, 2.2, 2.9)],
    ["belly", oval(32, 38, 12.5, 11.5)],
    ["letter", "M28 38h5.5a3.1 3.1 0 0 1 0 6.2H28V31.8h4.7a3.1 3.1 0 0 1 0 6.2"],
  ],
  sheep: [
    ["wool", `M${FLEECE.at(-1)}${FLEECE.map((point) => `A7.6 7.6 0 0 1 ${point}`).join("")}z`],
    ["face", "M23 26c-6-3-13 0-14 5 4 4 11 3 14-1zM41 26c6-3 13 0 14 5-4 4-11 3-14-1z"],
    ["face", "M21 24h22c1 8 0 14-2 19s-5 7-9 7-7-2-9-7-3-11-2-19z"],
    ["tuft", oval(24.5, 23, 5.5) + oval(32, 22.5, 6) + oval(39.5, 23, 5.5)],
    ["eyes", oval(27, 34.5, 1.9, 2.3) + oval(37, 34.5, 1.9, 2.3)],
    ["nose", "M29.5 41.5 32 44l2.5-2.5M32 44v2.5"],
  ],
  wolf: [
    ["fur", "M11 4l14 12h14L53 4l2 23 6 13-8 1 2 6-12 4-11 10-11-10-12-4 2-6-8-1 6-13z"],
    ["ear", "M14 11l8 7-8 6zM50 11l-8 7 8 6z"],
    ["muzzle", "M32 61 21 51l-9-5 12-4 5-9h6l5 9 12 4-9 5z"],
    ["glare", "M16 29l11 4c-2 4-10 4-11-4zM48 29l-11 4c2 4 10 4 11-4z"],
    [
      "snout",
      `M26.5 47h11c0 4-3 6.5-5.5 6.5s-5.5-2.5-5.5-6.5z${oval(22.5, 33.3, 1.6)}${oval(41.5, 33.3, 1.6)}`,
    ],
  ],
};

/** Strokes on a square of 24. */
const ICONS = {
  first: "M6 5v14M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  arrow: "M12 19V5M6 11l6-6 6 6",
  good: "M5 13l5 5 9-11",
  bad: "M7 7l10 10M17 7 7 17",
  unknown: "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 20v.1",
  fatal: "M12 5v9M12 19v.1",
  best: "M12 4l2.5 5.3 5.7.7-4.2 4 1.1 5.7-5.1-2.8-5.1 2.8L8 14l-4.2-4 5.7-.7z",
  add: "M12 5v14M5 12h14",
  remove: "M5 12h14",
  flip: "M4 8h15l-4-4M20 16H5l4 4",
  dice: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM9 9v.1M15 9v.1M9 15v.1M15 15v.1",
  link: "M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1",
  copy: "M10 9h9v11H9V9zM5 15V4h10",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @type {(name: keyof typeof FIGURES) => Spec} */
export const figure = (name) =>
  h(
    "svg",
    { key: name, class: ["figure", name], viewBox: "0 0 64 64", "aria-hidden": true },
    FIGURES[name].map(([part, d]) => h("path", { class: part, d })),
  );

/** @type {(name: IconName) => Spec} */
export const icon = (name) =>
  h(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );
