// A plain text area. The static site puts CodeMirror here.

/** @import { Editor } from "./types.js" */

/** @type {(onChange: (text: string) => void) => Editor} */
export function createEditor(onChange) {
  const element = document.createElement("textarea");
  Object.assign(element, { spellcheck: false, wrap: "off", autocapitalize: "off" });
  element.addEventListener("input", () => onChange(element.value));
  return {
    element,
    show({ text, name, placeholder }) {
      if (element.value !== text) element.value = text;
      Object.assign(element, { ariaLabel: name, placeholder });
    },
    reveal() {
      element.scrollIntoView({ block: "nearest" });
    },
  };
}
