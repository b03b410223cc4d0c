// The front page's language switch. It changes the setting that the games read. Where that can't be saved, the choice
// travels in the addresses instead.
/* global playerLanguage, saveLanguage */
"use strict";
{
  const page = document.documentElement;
  /** @returns {NodeListOf<HTMLButtonElement>} */
  const buttons = () => document.querySelectorAll(".languages button");

  const show = () => {
    page.lang = playerLanguage();
    for (const button of buttons()) button.setAttribute("aria-pressed", String(button.lang === page.lang));
    const query = new URLSearchParams(location.search).has("lang") ? `?lang=${page.lang}` : "";
    for (const link of document.querySelectorAll("a.game, a.brand")) {
      link.setAttribute("href", link.getAttribute("href")?.split("?")[0] + query);
    }
  };

  /** @param {"tr" | "en"} language */
  const choose = (language) => {
    const address = new URL(location.href);
    if (saveLanguage(language)) address.searchParams.delete("lang");
    else address.searchParams.set("lang", language);
    history.replaceState(history.state, "", address);
    show();
  };

  // At once, so that the other language is never painted.
  show();
  addEventListener("DOMContentLoaded", () => {
    for (const button of buttons()) button.onclick = () => choose(button.lang === "en" ? "en" : "tr");
    document.querySelector(".languages")?.removeAttribute("hidden");
    show();
  });
  // A game may have changed it, in another tab or before Back brought this page back.
  addEventListener("storage", show);
  addEventListener("pageshow", show);
}
