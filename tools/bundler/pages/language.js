// The player's language, for the pages around a program. `data-saves` on <html> names the program's save folder.
/* exported playerLanguage, saveLanguage */

const SETTINGS_KEY = `${document.documentElement.dataset.saves}/settings`;
const PAGE_LANGUAGE = document.documentElement.lang === "tr" ? "tr" : "en";

/**
 * The engine's settings, or nothing if they are damaged or of another version, or there is no storage.
 * @returns {{ version: 1, data: { language?: "tr" | "en" } } | undefined}
 */
function readSettings() {
  try {
    const text = localStorage.getItem(SETTINGS_KEY);
    if (text === null) return { version: 1, data: {} };
    const settings = JSON.parse(text.replace(/^\uFEFF/, ""));
    const isSound = settings.data.constructor === Object && [undefined, "tr", "en"].includes(settings.data.language);
    return settings.version === 1 && isSound ? settings : undefined;
  } catch {
    return undefined;
  }
}

/** The language that the address asks for, or else the one that the player has chosen, or else the page's own. */
function playerLanguage() {
  const asked = new URLSearchParams(location.search).get("lang")?.trim().toLowerCase().split(/[-_]/)[0];
  if (asked === "tr" || asked === "en") return asked;
  // Turkish is also what is saved when nobody has chosen, even by a program that has only English.
  return readSettings()?.data.language === "en" ? "en" : PAGE_LANGUAGE;
}

/**
 * Changes that one setting, and returns whether it could.
 * @param {"tr" | "en"} language
 */
function saveLanguage(language) {
  const settings = readSettings();
  if (!settings) return false;
  settings.data.language = language;
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings));
    return true;
  } catch {
    return false;
  }
}
