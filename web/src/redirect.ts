import { preferredLanguage } from "./i18n/preference";
import { ROOT } from "./root";

location.replace(`${ROOT}${preferredLanguage()}/${location.search}`);
