// The page that makes a club of a sheet, or adds the sheet to one of this browser's clubs.
import { fieldsOf } from "../outbox/tray.js";
import { listClubs } from "./mine.js";
import { form, sendOnSubmit } from "./starting.js";

listClubs(() => `add/?${new URLSearchParams({ link: fieldsOf(form).link })}`);
sendOnSubmit(() => "");
