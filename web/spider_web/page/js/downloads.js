// Fetches the runtime's files, and counts their bytes against sizes known at build time.
// A server's Content-Length is the compressed size, so it cannot drive a progress bar.

import { DOWNLOADS } from "./contents.js";

/** @param {string} path from the site's root */
export function siteUrl(path) {
  return new URL(`../../${path}`, import.meta.url).href;
}

/** @param {string} path */
function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

export class Downloads {
  #total = 0;
  #done = 0;
  #onProgress;

  /** @param {(share: number) => void} onProgress is given the share that has arrived, 0 to 1 */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @param {string} name */
  async blob(name) {
    return this.#read(name, await this.#request(name));
  }

  /** @param {string} name */
  async module(name) {
    const { path, weight } = DOWNLOADS[name];
    this.#total += weight;
    const module = await import(siteUrl(path)).catch((error) => {
      throw new Error(`${fileName(path)} could not be loaded (${error.message}).`);
    });
    this.#advance(weight);
    return module;
  }

  /**
   * Compiles while the bytes arrive, where the host labels them in a way that allows it.
   * @param {string} name
   */
  async webAssembly(name) {
    const response = await this.#request(name);
    if (response.headers.get("Content-Type") !== "application/wasm") {
      return WebAssembly.compile(await (await this.#read(name, response)).arrayBuffer());
    }
    const reading = this.#read(name, response.clone(), false);
    const compiling = WebAssembly.compileStreaming(response);
    // If both fail, the reader's account of it is the clearer.
    await Promise.allSettled([reading, compiling]);
    await reading;
    return compiling;
  }

  /** @param {string} name */
  async #request(name) {
    const { path, weight } = DOWNLOADS[name];
    this.#total += weight;
    const response = await fetch(siteUrl(path)).catch(() => {
      throw new Error(`${fileName(path)} could not be downloaded. Check your connection.`);
    });
    if (!response.ok) {
      throw new Error(`${fileName(path)} could not be downloaded: the server answered ${response.status}.`);
    }
    return response;
  }

  /**
   * @param {string} name
   * @param {Response} response
   * @param {boolean} keep false to count the bytes only
   */
  async #read(name, response, keep = true) {
    const { path, size, weight } = DOWNLOADS[name];
    const reader = /** @type {ReadableStream} */ (response.body).getReader();
    const chunks = [];
    let received = 0;
    for (;;) {
      const { done, value } = await reader.read().catch(() => {
        throw new Error(`The download of ${fileName(path)} broke off. Check your connection.`);
      });
      if (done) break;
      if (keep) chunks.push(value);
      received += value.length;
      this.#advance((value.length / size) * weight);
    }
    if (received !== size) {
      // Otherwise the browser's cache would hand the same damaged copy to every retry.
      await fetch(siteUrl(path), { cache: "reload" }).then((fresh) => fresh.blob(), String);
      throw new Error(`${fileName(path)} arrived damaged: ${received} bytes in place of ${size}.`);
    }
    return new Blob(chunks);
  }

  /** @param {number} weight */
  #advance(weight) {
    this.#done += weight;
    this.#onProgress(Math.min(1, this.#done / this.#total));
  }
}
