// Views describe elements with `h`, and `render` makes the document match. Elements that stay are kept, and so
// are their focus and their transitions. Text only ever becomes text nodes, so no input can turn into markup.

/**
 * Attributes, `on…` handlers, `value` and `checked`, `vars` (CSS custom properties), and a `key` that
 * identifies the element among its siblings. A `guest` is an element that other code draws, in place of children.
 * @typedef {Record<string, any>} Props
 * @typedef {{ tag: string, props: Props, children: View[] }} Spec
 * @typedef {Spec | string | number | false | null | undefined} View
 */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const WORD_JOINER = "\u2060";

/** @type {WeakMap<Node, Spec>} */
const drawn = new WeakMap();

/** @type {(tag: string, props?: Props, ...children: (View | View[])[]) => Spec} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children: children.flat() });

/**
 * @param {Element} parent
 * @param {View[]} views
 */
export function render(parent, views) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.props.key, node]));
  const specs = views.flatMap((view, index) => (view || view === 0 ? [keyed(view, index)] : []));
  const nodes = specs.map((spec) => old.get(spec.props.key) ?? create(parent, spec));
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const [index, node] of nodes.entries()) {
    update(node, specs[index]);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(view: Spec | string | number, index: number) => Spec} */
function keyed(view, index) {
  const spec = typeof view === "object" ? view : h("#text", { text: joinParticles(String(view)) });
  return { ...spec, props: { ...spec.props, key: `${spec.tag} ${spec.props.key ?? `#${index}`}` } };
}

/**
 * `word-break: keep-all` still breaks after a bracket, which would part "[2,3]" from its Korean particle.
 * @param {string} text
 */
const joinParticles = (text) => text.replace(/[\])}](?=\p{Script=Hangul})/gu, `$&${WORD_JOINER}`);

/** @type {(parent: Element, spec: Spec) => ChildNode} */
function create(parent, { tag }) {
  if (tag === "#text") return document.createTextNode("");
  const isSvg = tag === "svg" || parent instanceof SVGElement;
  return isSvg ? document.createElementNS(SVG_NAMESPACE, tag) : document.createElement(tag);
}

/** @type {(node: ChildNode, spec: Spec) => void} */
function update(node, spec) {
  const before = drawn.get(node)?.props ?? {};
  drawn.set(node, spec);
  if (node instanceof HTMLElement || node instanceof SVGElement) {
    if (!spec.props.guest) render(node, spec.children);
    for (const name of Object.keys({ ...before, ...spec.props })) {
      const isLive = name === "value" || name === "checked";
      if (isLive || before[name] !== spec.props[name]) setProp(node, name, spec.props[name]);
    }
  } else if (before.text !== spec.props.text) {
    node.nodeValue = spec.props.text;
  }
}

/** @type {(element: HTMLElement | SVGElement, name: string, value: any) => void} */
function setProp(element, name, value) {
  if (name === "key") return;
  if (name === "guest") {
    element.replaceChildren(value);
  } else if (name === "vars") {
    // The content security policy forbids style attributes, but not this.
    for (const [variable, to] of Object.entries(value ?? {})) element.style.setProperty(`--${variable}`, to);
  } else if (name.startsWith("on") || name === "value" || name === "checked") {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
  } else if (value === undefined || value === null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, name === "class" ? [value].flat().filter(Boolean).join(" ") : value);
  }
}
