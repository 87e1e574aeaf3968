// Builds the scripts that internal/browser embeds.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const dist = "../../internal/browser/dist";

function bundle(name, entry, options) {
  buildSync({
    entryPoints: [path(entry)],
    outfile: path(`${dist}/${name}.js`),
    bundle: true,
    minify: true,
    target: "chrome120",
    legalComments: "eof",
    ...options,
  });
}

const within = (names, source) => ({ banner: { js: `{const{${names}}=${source};` }, footer: { js: "}" } });

// The probe shares the page's globals, so it keeps those that a page may replace or shadow.
const globals =
  "Map,Set,WeakMap,WeakSet,Promise,JSON,Math,Object,Node,Element,Text,Range,Event,URL,MutationObserver,getComputedStyle";
bundle("probe", "main.ts", within(globals, "window"));
bundle("reader", "reader.ts");
bundle("storage", "storage.ts", { globalName: "storage" });
// axe-core must not wait on the page's clock, which stands still.
bundle("axe", "axe.ts", within("setTimeout,clearTimeout,define", "__ghostloop.timers"));

const notices = [
  ["axe-core", "LICENSE"],
  ["axe-core", "LICENSE-3RD-PARTY.txt"],
  ["dom-accessibility-api", "LICENSE.md"],
].map(([name, file]) => `${name}: ${file}\n\n${readFileSync(path(`../node_modules/${name}/${file}`), "utf8")}`);
writeFileSync(path(`${dist}/NOTICES.txt`), notices.join(`\n${"-".repeat(80)}\n`));
