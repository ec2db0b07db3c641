// "From the tiles": the Hand page in a frame takes the tiles, and the sheet's server scores them.
import { byId } from "../site/site.js";
import { changed } from "./entry.js";
import { entryForm, root } from "./page.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("tiles"));
/** The name of the control of values whose tiles are wanted. */
let wanted = "";
let framed = "";

/** The server gives the frame's URL once it knows who won, and how. */
function openWhenKnown() {
  const values = root.querySelector(`#control-${wanted}[data-frame]`);
  if (!(values instanceof HTMLElement) || root.matches(".outdated")) return;
  const frame = document.createElement("iframe");
  frame.src = values.dataset.frame ?? "";
  frame.title = dialog.getAttribute("aria-label") ?? "";
  // Keys pressed inside the frame do not reach the dialog.
  frame.onload = () =>
    frame.contentWindow?.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") dialog.close();
    });
  [framed, wanted] = [wanted, ""];
  dialog.firstElementChild?.replaceChildren(frame);
  dialog.returnValue = "";
  dialog.showModal();
}

/**
 * The controls as they stand, since the frame's URL may be one answer behind.
 * @param {HTMLFormElement} form
 */
function queryOf(form) {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    const control = form.querySelector(`[data-control="${name}"]`);
    if (!control?.closest("#table-rules, [data-control][hidden]")) query.set(name, String(value));
  }
  query.delete("given");
  return String(query);
}

root.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.closest(".values"))) return;
  wanted = target.value === "tiles" ? target.name : "";
  // A new choice changes the form, which then comes back with the URL.
  if (target.defaultChecked) openWhenKnown();
});
root.addEventListener("sheet:shown", () => {
  if (!root.querySelector(`[name="${wanted}"][value=tiles]:checked`)) wanted = "";
  openWhenKnown();
});

dialog.addEventListener("close", () => {
  const hand = dialog.querySelector("iframe")?.contentDocument?.forms.namedItem("live");
  const field = entryForm()?.elements.namedItem(framed.replace("usual", "tiles"));
  if (dialog.returnValue === "use" && hand && field instanceof HTMLInputElement) {
    field.value = queryOf(hand);
    changed();
  }
  dialog.firstElementChild?.replaceChildren();
});
