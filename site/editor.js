// Takes the place of web/check/editor.js: CodeMirror, with line numbers, colours and marked lines.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @import { Editor, EditorLook } from "../crates/surefoot-cli/web/check/types.js" */

/**
 * Each is fetched when it is first needed. Any other language has braces, and is near enough to C++ for colours.
 * @param {string | null} language
 */
async function grammarOf(language) {
  if (language === "python") return (await import("@codemirror/lang-python")).python();
  if (language === "javascript") return (await import("@codemirror/lang-javascript")).javascript();
  return language ? (await import("@codemirror/lang-cpp")).cpp() : [];
}

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--b-ink)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--a-ink)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)", fontWeight: "bold" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--sunken)", color: "var(--faint)" },
  ".cm-placeholder": { color: "var(--faint)", whiteSpace: "normal" },
  ".faulty": { background: "var(--bad-wash)", boxShadow: "inset 3px 0 var(--bad)" },
});

const FAULTY = Decoration.line({ class: "faulty" });
/** On a change that came from the page, which needn't be told of it. */
const fromPage = Annotation.define();

/** @type {(onChange: (text: string) => void) => Editor} */
export function createEditor(onChange) {
  const element = document.createElement("div");
  // In a shadow root its styles are adopted sheets, which the content security policy allows.
  const root = element.attachShadow({ mode: "open" });
  const [grammar, dress] = [new Compartment(), new Compartment()];
  const view = new EditorView({
    root,
    parent: root,
    extensions: [
      [lineNumbers(), highlightSpecialChars(), bracketMatching(), history(), indentUnit.of("    ")],
      // Tab is left alone, so that the keyboard can leave the editor.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      [syntaxHighlighting(COLOURS), THEME, grammar.of([]), dress.of([])],
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions[0].annotation(fromPage)) onChange(state.doc.toString());
      }),
    ],
  });
  /** @type {Partial<EditorLook>} */
  let shown = {};

  /** @param {EditorLook} look */
  function show(look) {
    /** @type {(...keys: (keyof EditorLook)[]) => boolean} */
    const differs = (...keys) => keys.some((key) => String(look[key]) !== String(shown[key]));
    const { doc } = view.state;
    const isNewText = differs("text") && look.text !== doc.toString();
    if (isNewText) {
      view.dispatch({
        changes: { from: 0, to: doc.length, insert: look.text },
        annotations: fromPage.of(true),
      });
    }
    if (differs("language")) colour(look.language).catch(console.warn);
    const isNewDress = isNewText || differs("marks", "name", "placeholder");
    shown = look;
    if (isNewDress) view.dispatch({ effects: dress.reconfigure(dressing(look)) });
  }

  /** @param {string | null} language */
  async function colour(language) {
    const extension = await grammarOf(language);
    if (language === shown.language) view.dispatch({ effects: grammar.reconfigure(extension) });
  }

  /** @param {number} line */
  const startOf = (line) => view.state.doc.line(Math.min(line, view.state.doc.lines)).from;

  /** @param {EditorLook} look */
  function dressing({ marks, name, placeholder: hint }) {
    const lines = marks.map((line) => FAULTY.range(startOf(line)));
    return [
      EditorView.decorations.of(Decoration.set(lines, true)),
      EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
      placeholder(hint),
    ];
  }

  /** @param {number} line */
  function reveal(line) {
    view.dispatch({ effects: EditorView.scrollIntoView(startOf(line), { y: "center" }) });
  }

  return { element, show, reveal };
}
