// The page that the service worker shows in place of one that it hasn't kept.
/* global playerLanguage */
document.documentElement.lang = playerLanguage();
addEventListener("DOMContentLoaded", () => {
  document.getElementById("misket-retry")?.addEventListener("click", () => location.reload());
});
