/** The entry point. The language is loaded first, because other modules translate their labels as they load. */

import { loadLanguage } from "./text/language.js";

loadLanguage().then(() => import("./router.js"));
