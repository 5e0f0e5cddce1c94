// Pagefind's search of the same site, for comparison. Install it first: `npm install --no-save pagefind`.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** Indexes the pages of Reference, with Pagefind's default settings, and returns a function as `searcher` does. */
export async function pagefindSearcher(site) {
  const indexer = await import("pagefind");
  const bundle = fs.mkdtempSync(path.join(os.tmpdir(), "pagefind-"));
  process.on("exit", () => fs.rmSync(bundle, { recursive: true }));
  const { index } = await indexer.createIndex({ rootSelector: "main" });
  await index.addDirectory({ path: site, glob: "*/reference/**/*.html" });
  await index.writeFiles({ outputPath: bundle });
  await indexer.close();

  let bytes = 0;
  globalThis.fetch = async (url) => {
    const content = fs.readFileSync(fileURLToPath(String(url).replace(/^\/?(?=file:)|\?.*/g, "")));
    bytes += content.length;
    return new Response(content);
  };
  fs.copyFileSync(path.join(bundle, "pagefind.js"), path.join(bundle, "pagefind.mjs"));
  const folder = `${pathToFileURL(bundle)}/`;
  const pagefind = await import(`${folder}pagefind.mjs`);

  return async (query) => {
    // Anew, so that what earlier queries loaded counts again. Its program is not counted.
    await pagefind.destroy();
    await pagefind.options({ basePath: folder, baseUrl: "/" });
    await pagefind.init();
    await pagefind.search("");
    bytes = 0;
    const { results } = await pagefind.search(query);
    const pages = await Promise.all(results.slice(0, 3).map((result) => result.data()));
    return { hits: pages.map(({ url, meta }) => ({ name: meta.title, href: url.slice(1) })), bytes };
  };
}
