// On Settle: links that take the scores to one of this browser's clubs.
import { live } from "../site/live.js";
import { listClubs } from "./mine.js";

const update = listClubs(() => `scores/?${live.query()}`);
live.form.addEventListener("input", update);
live.onAnswer(update);
