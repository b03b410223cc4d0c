// Goes into every page before its own scripts, so that Misket and its peers are timed by the same code.
"use strict";
{
  const canvas = () => /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const device = () => /** @type {any} */ (canvas().getContext("webgpu")).getConfiguration().device;

  /** What the page draws with. */
  const adapter = () => {
    const gl = canvas().getContext("webgl2");
    if (!gl) return `${device().adapterInfo.vendor} ${device().adapterInfo.architecture} (WebGPU)`;
    return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  };

  /** Resolves when the GPU has finished all that it has been given. */
  const finished = async () => {
    const gl = canvas().getContext("webgl2");
    if (!gl) return device().queue.onSubmittedWorkDone();
    // `finish` doesn't wait in a browser, but reading a pixel does.
    const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
  };

  /** When the first frame was finished, in milliseconds since the page was asked for. */
  const firstFrame = new Promise((resolve, reject) => {
    const wait = () => finished().then(() => resolve(performance.now()), reject);
    for (const name of ["misket", "drawn"]) addEventListener(name, wait, { once: true });
    addEventListener("error", ({ message }) => reject(new Error(message)));
  });

  const browsersFrame = requestAnimationFrame.bind(window);
  /** @type {Map<number, FrameRequestCallback>} */
  const asked = new Map();
  let requests = 0;

  /** From here on the page gets an animation frame only inside `time`, so that it draws once for each step. */
  const holdFrames = async () => {
    await new Promise(browsersFrame);
    await new Promise(browsersFrame);
    window.requestAnimationFrame = (callback) => (asked.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => void asked.delete(request);
  };

  /**
   * Runs one step and the frame that it asks for, and resolves to the milliseconds until the GPU has finished.
   * The script's part goes into the browser's trace, which knows for how much of it the thread was running.
   * @param {() => unknown} step
   */
  const time = async (step) => {
    await new Promise(browsersFrame);
    const started = performance.now();
    console.timeStamp("script");
    await step();
    const callbacks = [...asked.values()];
    asked.clear();
    for (const callback of callbacks) callback(started);
    console.timeStamp("script");
    await finished();
    return performance.now() - started;
  };

  Object.assign(window, { stopwatch: { adapter, finished, firstFrame, holdFrames, time } });
}
