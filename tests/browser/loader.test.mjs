// A page starts, or says why not and offers a way on: whatever the host, the address and the browser's graphics do.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import zlib from "node:zlib";

import { answerOnce, builds, firstVisit, goOffline, host, kept, keptFiles, siteFile } from "./host.mjs";
import { LONG, PHONE, fileUrl, launch, open, running, script } from "./support.mjs";

const BUILD = siteFile("rings/program.bin");

let browser;
before(async () => (browser = await launch("webgpu")));
after(() => browser.close());

/** Opens an address without waiting for its program, after `first` has run in it. `loads` grows with each document. */
async function visit(t, url, first, { withClock = false } = {}) {
  const loads = [];
  const prepare = async (page) => {
    await page.exposeFunction("noteLoad", (address) => loads.push(address));
    await page.addInitScript(() => window.noteLoad(location.href));
    if (first) await page.addInitScript(first);
    if (withClock) await page.clock.install();
  };
  const opened = await open(browser, url, { device: { ...PHONE, serviceWorkers: "block" }, wait: false, prepare });
  t.after(() => opened.page.close());
  return { ...opened, loads };
}

/** Stands in for the engine where only the loader is on trial: it says that it runs, and fails when it is told to. */
const IDLE_BUILD = zlib.gzipSync(`var wasm_bindgen = async () => {
  window.report = (state, cause) => {
    document.getElementById("misket-message").textContent = "the <detail>";
    Object.assign(document.documentElement.dataset, { misket: state, cause });
    dispatchEvent(new Event("misket"));
  };
  report("running");
};\0`);

async function idleHost(t) {
  const site = await host(t);
  site.changed = { "rings/program.bin": IDLE_BUILD, "rings/fallback.bin": IDLE_BUILD };
  return site;
}

const sendPart = (response, share) => response.write(BUILD.subarray(0, Math.ceil(BUILD.length * share)));
const backend = (page) => page.evaluate(() => misket.backend);

async function press(page, name) {
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name }).tap()]);
}

test("the bar shows how much has come, and a download that keeps breaking is said, with a button", async (t) => {
  const site = await host(t);
  let first;
  site.changed["rings/program.bin"] = (response) => {
    sendPart(response, 0.4);
    if (first) response.end();
    first ??= response;
  };
  const { page } = await visit(t, `${site.url}rings/?paused`);
  await page.waitForSelector('[role="progressbar"][aria-valuenow="40"]');
  assert.equal(await page.textContent("#misket-status"), "Yükleniyor… %40");
  first.destroy();
  await assert.rejects(running(page), /Oyun indirilemedi/);
  assert.equal(builds(site).length, 3);
  assert.equal(await page.getByRole("link", { name: "Ana Sayfa" }).getAttribute("href"), "../index.html");

  site.changed["rings/program.bin"] = IDLE_BUILD;
  await press(page, "Yeniden Dene");
  await running(page);
  assert.equal(await page.isVisible("#misket-loader"), false);
});

test("where the host declares gzip, the bar counts what the browser has unpacked", async (t) => {
  const site = await host(t, { isItch: true });
  site.changed["rings/program.bin"] = (response) => sendPart(response, 0.5);
  const half = zlib.gunzipSync(BUILD.subarray(0, BUILD.length / 2), { finishFlush: zlib.constants.Z_SYNC_FLUSH });
  const expected = (100 * half.length) / zlib.gunzipSync(BUILD).length;
  const { page } = await visit(t, `${site.url}rings/index.html`);
  await page.waitForFunction((least) => document.querySelector("#misket-bar").ariaValueNow >= least, expected - 2);
  await page.waitForTimeout(300);
  assert(Number(await page.getAttribute("#misket-bar", "aria-valuenow")) <= expected);
});

test("an error that may be cached, or another file in the build's place, is tried again", async (t) => {
  for (const status of [503, 404, 200]) {
    const site = await host(t);
    site.changed["rings/program.bin"] = (response) => {
      site.changed["rings/program.bin"] = IDLE_BUILD;
      response.writeHead(status, { "Cache-Control": "max-age=3600" }).end("<p>Sign in to this network");
    };
    await running((await visit(t, `${site.url}rings/`)).page);
    assert.equal(builds(site).length, 2);
  }
});

test("a stalled download is said, with a button, and then starts again by itself", async (t) => {
  const site = await host(t);
  site.changed["rings/program.bin"] = (response) => sendPart(response, 0.34);
  const { page, loads } = await visit(t, `${site.url}rings/`, undefined, { withClock: true });
  await page.waitForSelector('[aria-valuenow="34"]');
  site.changed["rings/program.bin"] = IDLE_BUILD;
  await page.clock.runFor(10_000);
  assert.match(await page.innerText("#misket-message"), /uzun sürüyor/);
  assert(await page.getByRole("button", { name: "Yeniden Dene" }).isVisible());
  await page.clock.runFor(10_000);
  await running(page);
  assert.equal(loads.length, 1);
});

test("a browser with neither WebGPU nor WebGL2 is told so in either language, and downloads no game", async (t) => {
  const site = await host(t);
  const remove = () => {
    delete Navigator.prototype.gpu;
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  for (const url of [`${site.url}quiz/`, `${site.url}quiz/?lang=tr-TR`, fileUrl("dist/single/quiz/index.html")]) {
    await assert.rejects(running((await visit(t, url, remove)).page), /Bu tarayıcıda WebGPU da WebGL2 de yok/);
  }
  for (const language of ["en", "EN", "en_US"]) {
    const { page } = await visit(t, `${site.url}quiz/?lang=${language}`, remove);
    await assert.rejects(running(page), /neither WebGPU nor WebGL2/);
  }
  assert.deepEqual(builds(site), []);
});

test("a wrong parameter is named in Turkish, and the button opens the game without it", async (t) => {
  const site = await host(t);
  const { page } = await visit(t, `${site.url}rings/?paused&level=99&seed=7`);
  await assert.rejects(running(page), /^Error: Bu adresin “level” kısmı hatalı/);
  assert.match(await page.innerText("#misket-message small"), /99/);
  await press(page, "Yine de Aç");
  await running(page);
  assert.equal(new URL(page.url()).search, "?paused=&seed=7");
  assert.equal(await backend(page), "webgpu");
});

test("a failure in mid-play is said with its detail, and restarts nothing unasked", async (t) => {
  const site = await idleHost(t);
  for (const [cause, words, next] of [["crash", /went wrong/, ""], ["graphics", /could not draw/, "#webgl2"]]) {
    const { page, loads } = await visit(t, `${site.url}rings/?lang=en`, undefined, { withClock: true });
    await running(page);
    await page.clock.runFor(60_000);
    await page.evaluate((cause) => window.report("failed", cause), cause);
    assert.match(await page.innerText("#misket-message"), words);
    assert.equal(await page.innerText("#misket-message small"), "the <detail>");
    await press(page, "Try Again");
    await running(page);
    assert.deepEqual(loads.map((address) => new URL(address).hash), ["", next]);
  }
});

test("limits that the browser doesn't know are left out, and the game runs on WebGPU", async (t) => {
  const forgetLimits = () => {
    const unknown = ["Buffers", "Textures"].flatMap((kind) =>
      ["Vertex", "Fragment"].map((stage) => `maxStorage${kind}In${stage}Stage`),
    );
    for (const name of unknown) delete GPUSupportedLimits.prototype[name];
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (descriptor) {
      window.limits = Object.keys(descriptor.requiredLimits);
      if (unknown.some((name) => name in descriptor.requiredLimits)) throw new DOMException("new", "OperationError");
      return requestDevice.call(this, descriptor);
    };
  };
  const { page, loads } = await visit(t, `${(await host(t)).url}rings/?paused`, forgetLimits);
  await running(page);
  assert.deepEqual([await backend(page), loads.length], ["webgpu", 1]);
  assert((await page.evaluate(() => window.limits)).includes("maxTextureDimension2D"));
});

function refuseDevice() {
  GPUAdapter.prototype.requestDevice = () => Promise.reject(new DOMException("refused", "OperationError"));
}

const WEBGPU_FAULTS = {
  "has no context": () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgpu" ? null : getContext.call(this, kind, options);
    };
  },
  "rejects a shader": () => {
    const { createShaderModule } = GPUDevice.prototype;
    GPUDevice.prototype.createShaderModule = function () {
      return createShaderModule.call(this, { code: "not WGSL" });
    };
  },
  "throws": () => {
    GPUDevice.prototype.createRenderPipeline = () => {
      throw new TypeError("unknown member");
    };
  },
};

for (const [fault, cause] of Object.entries(WEBGPU_FAULTS)) {
  test(`where WebGPU ${fault}, the game runs on WebGL2`, async (t) => {
    const site = await host(t);
    const { page, loads } = await visit(t, `${site.url}rings/?level=3`, cause);
    await page.waitForFunction(() => window.misket?.backend === "webgl2");
    assert.equal((await script(page, "state"))[0].level, 3);
    assert.deepEqual([loads.length, builds(site)], [2, ["rings/fallback.bin", "rings/program.bin"]]);
  });
}

test("a single file without storage falls back when its device is refused", async (t) => {
  const block = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => JSON.parse("denied") });
    }
  };
  const url = `${fileUrl("dist/single/rings/index.html")}?paused`;
  const { page, loads } = await visit(t, url, `(${refuseDevice})(); (${block})();`);
  await running(page);
  assert.deepEqual([await backend(page), loads.length], ["webgl2", 2]);
});

test("if WebGL2 fails too, that is said and nothing loops", async (t) => {
  const { page, loads } = await visit(t, `${(await idleHost(t)).url}rings/`);
  await running(page);
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => window.report("failed", "graphics"))]);
  await running(page);
  await page.evaluate(() => window.report("failed", "graphics"));
  await assert.rejects(running(page), /ekrana çizemedi/);
  await page.waitForTimeout(300);
  assert.equal(loads.length, 2);
});

test("if WebGPU never answers, that is said, and the button starts WebGL2", async (t) => {
  const site = await idleHost(t);
  const hang = () => (GPU.prototype.requestAdapter = () => new Promise(() => {}));
  const { page } = await visit(t, `${site.url}rings/`, hang, { withClock: true });
  await page.clock.runFor(10_000);
  await press(page, "Yeniden Dene");
  await running(page);
  assert.deepEqual(builds(site), ["rings/fallback.bin"]);
});

test("after a 503 and a refused device, the build that ran is the one kept, for other games too", LONG, async (t) => {
  const site = await host(t);
  answerOnce(site, "rings/fallback.bin", (response) => response.writeHead(503).end());
  const prepare = (page) => page.addInitScript(`if (location.pathname.includes("rings")) (${refuseDevice})();`);
  const { page } = await firstVisit(t, site, "rings/?paused", { prepare });
  assert.equal(await backend(page), "webgl2");
  await page.goto(site.url);
  await kept(page);
  const keptBuilds = (await keptFiles(page)).flatMap((file) => file.match(/\w+\.bin/) ?? []);
  assert.deepEqual(keptBuilds, Array(4).fill("fallback.bin"));

  await goOffline(site, page);
  await page.goto(`${site.url}rings/?paused`);
  await running(page);
  assert.equal(await backend(page), "webgl2");
});

test("WebGL2 is asked for the first vertex, and again when its context is restored", async (t) => {
  const offerExtension = () => {
    window.conventions = [];
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      if (name !== "WEBGL_provoking_vertex") return getExtension.call(this, name);
      const real = getExtension.call(this, name);
      const provokingVertexWEBGL = (convention) => {
        if (this.canvas.id === "misket") window.conventions.push(convention);
        real?.provokingVertexWEBGL(convention);
      };
      return { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, LAST_VERTEX_CONVENTION_WEBGL: 0x8e4e, provokingVertexWEBGL };
    };
  };
  const { page } = await visit(t, `${(await host(t)).url}rings/?paused#webgl2`, offerExtension);
  await running(page);
  assert.deepEqual(await page.evaluate(() => [...new Set(window.conventions)]), [0x8e4d]);
  const afterLoss = await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    await Promise.all([event("webglcontextlost"), extension.loseContext()]);
    window.conventions = [];
    await Promise.all([event("webglcontextrestored"), extension.restoreContext()]);
    return [...new Set(window.conventions)];
  });
  assert.deepEqual(afterLoss, [0x8e4d]);
});
