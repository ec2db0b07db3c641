// The picture's page: the ticks, and the ways to send it.
import { byId, readJson } from "../site/site.js";
import { paint } from "./painting.js";

/** @type {import("./painting.js").Content} */
const content = readJson("content");
const image = /** @type {HTMLImageElement} */ (byId("picture"));
const { lang } = document.documentElement;
const date = content.moment && new Date(content.moment).toLocaleDateString(lang, { dateStyle: "long" });
const subtitle = [date, ...content.subtitle].filter(Boolean).join(" · ");
/** @type {File[]} */
let files = [];
let turn = 0;

/** @param {string} id */
const isTicked = (id) => document.querySelector(`#${id}:checked`) !== null;

/** @param {import("./painting.js").Section} section */
function sectionText({ heading, rows }) {
  const lines = rows.map(([place, name, ...figures]) =>
    [/\d/.test(place) ? `${place}.` : place, name, figures.at(-1)].filter(Boolean).join(" "),
  );
  return [heading, ...lines].filter(Boolean).join("\n");
}

async function qrCode() {
  const code = Object.assign(new Image(), { src: content.qr });
  return code.decode().then(
    () => code,
    () => null,
  );
}

async function show() {
  const mine = ++turn;
  const link = isTicked("with-link") ? content.link : "";
  const sections = [...content.sections, ...(isTicked("with-transfers") ? [content.transfers] : [])];
  const text = [`${content.title}\n${subtitle}`, ...sections.map(sectionText), link];
  byId("copy").dataset.copy = text.filter(Boolean).join("\n\n");
  // Until the new picture is ready, the old one, which may say more, cannot be shared.
  files = [];
  const canvas = paint({ ...content, sections, link }, subtitle, link ? await qrCode() : null);
  if (mine !== turn) return;
  Object.assign(image, { src: canvas.toDataURL(), alt: text.join("\n"), hidden: false });
  byId("save").setAttribute("href", image.src);
  // Sharing must start within the tap, so the file is made beforehand.
  canvas.toBlob((blob) => {
    if (!blob || mine !== turn) return;
    files = [new File([blob], "mahjong.png", { type: blob.type })];
    byId("share").hidden = !navigator.canShare?.({ files });
  });
}

byId("share").addEventListener("click", () => navigator.share({ files }).catch(() => {}));
// The page has only the watching link, but whoever came from the writing one should return to it.
byId("back").addEventListener("click", (event) => {
  if (!document.referrer.startsWith(location.origin) || history.length < 2) return;
  event.preventDefault();
  history.back();
});
document.addEventListener("change", show);
show();
