// Suggests time zones, from the browser's own list.

const list = document.getElementById("zones");
const zones = list ? (Intl.supportedValuesOf?.("timeZone") ?? []) : [];
list?.append(...zones.map((zone) => new Option(zone)));

export const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
