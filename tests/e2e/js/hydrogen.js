// Hydrogen, a real Matrix client, as a page. Its homeserver is given in the page's `data-homeserver`.
import { createNavigation, createRouter, FeatureSet, Platform, RootView, RootViewModel } from "hydrogen-view-sdk";

/** @param {HTMLElement} container */
async function start(container) {
  const assetPaths = {
    downloadSandbox: "assets/download-sandbox.html",
    worker: "assets/main.js",
    olm: { wasm: "olm.wasm", legacyBundle: "olm_legacy.js", wasmBundle: "olm.js" },
    serviceWorker: "sw.js",
  };
  const config = { defaultHomeServer: container.dataset.homeserver, themeManifests: [] };
  const platform = new Platform({ container, assetPaths, config, options: { development: false } });
  const navigation = createNavigation();
  platform.setNavigation(navigation);
  await platform.init();
  const urlRouter = createRouter({ navigation, history: platform.history });
  urlRouter.attach();
  const features = await FeatureSet.load(platform.settingsStorage);
  const model = new RootViewModel({ platform, urlRouter, navigation, features });
  await model.load();
  container.append(new RootView(model).mount());
}

start(document.body);
