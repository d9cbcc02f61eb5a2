// Runs in the browser: fills in a message that the build has compiled.
import { setupI18n } from "@lingui/core";
import { locale } from "../../src/language/format";

const i18n = setupI18n({ locale, messages: { [locale]: {} } });

export const formatMessage = (message, values) => i18n._({ id: "", message, values });
