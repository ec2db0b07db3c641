// Brings a part of the page up to date in place. Replacing it would lose the focus, keystrokes,
// open folds, and a tap that has begun.

/** @param {Node} node */
const keyOf = (node) =>
  node instanceof Element ? `${node.tagName} ${node.getAttribute("id") ?? ""}` : node.nodeName;

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * The server repeats what was tapped and typed in the entry form, so there its word holds.
 * Any other input follows the server only until someone changes it, as browsers do by themselves.
 * @param {HTMLInputElement} old
 * @param {HTMLInputElement} fresh
 */
function copyInput(old, fresh) {
  if (old.form?.getAttribute("id") !== "entry-form") return;
  old.checked = fresh.checked;
  const isBeingTyped = old === document.activeElement && old.type === "text";
  if (!isBeingTyped && old.value !== fresh.value) old.value = fresh.value;
}

/**
 * An element marked `data-own` belongs to a script, and is left as it is.
 * @param {Node} old
 * @param {Node} fresh
 */
export function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("[data-own], noscript") && fresh.matches("[data-own], noscript")) return;
  copyAttributes(old, fresh);
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) copyInput(old, fresh);

  const wanted = [...fresh.childNodes].filter((node) => !isBlank(node));
  const spare = [...old.childNodes].filter((node) => !isBlank(node));
  const pairs = wanted.map((node) => {
    const index = spare.findIndex((each) => keyOf(each) === keyOf(node));
    return { node, match: index < 0 ? null : spare.splice(index, 1)[0] };
  });
  for (const node of spare) node.remove();

  /** @type {ChildNode | null} */
  let previous = null;
  for (const { node, match } of pairs) {
    const kept = match ?? node;
    const isInPlace = match && (!previous || follows(match, previous));
    if (!isInPlace && previous) previous.after(" ", kept);
    else if (!isInPlace) old.prepend(kept, " ");
    if (match) morph(match, node);
    previous = kept;
  }
}

/** @param {Node} node */
const isBlank = (node) => node instanceof Text && !node.data.trim();

/**
 * @param {Node} node
 * @param {Node} other
 */
const follows = (node, other) =>
  other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
