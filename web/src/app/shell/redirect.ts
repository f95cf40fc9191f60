import { preferredLanguage } from "../../base/i18n/preference";
import { ROOT } from "../../base/address/root";

location.replace(`${ROOT}${preferredLanguage()}/${location.search}`);
