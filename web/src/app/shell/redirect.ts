// The script of the site's root page, which redirects to the visitor's language.
import { preferredLanguage } from "../../base/i18n/preference";
import { ROOT } from "../../base/address/root";

location.replace(`${ROOT}${preferredLanguage()}/${location.search}`);
