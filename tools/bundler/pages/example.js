// Runs the example in its frame with this page's query string, and lets `misket` here stand for the one in there.
// Also shows the file whose name is pressed.
{
  const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
  const alone = /** @type {HTMLAnchorElement} */ (document.getElementById("alone"));
  frame.src = alone.href = `play.html${location.search}`;

  const names = document.querySelectorAll(".files button");
  const sources = document.querySelectorAll("pre");
  for (const pressed of names) {
    pressed.addEventListener("click", () => {
      names.forEach((name, index) => {
        name.setAttribute("aria-pressed", String(name === pressed));
        sources[index].hidden = name !== pressed;
      });
    });
  }

  /** @type {Promise<Window>} */
  const loaded = new Promise((resolve) => {
    frame.addEventListener("load", () => resolve(/** @type {Window} */ (frame.contentWindow)));
  });
  window.misket = {
    script: async (text) => (await loaded).misket.script(text),
    replay: async (bytes) => (await loaded).misket.replay(bytes),
  };
}
