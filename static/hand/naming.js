// Keeps the list of patterns in step with Hand's answers.
import { live } from "../site/live.js";
import { byId } from "../site/site.js";
import { markPicker } from "./picker.js";

live.onAnswer(() => markPicker(byId("answer")));
