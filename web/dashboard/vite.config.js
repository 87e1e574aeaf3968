import { appendFileSync, readFileSync } from "node:fs";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const here = (path) => new URL(path, import.meta.url);

// Vite lists the licences of what is in the script, but not of what the style sheet brings in.
const styleLicences = {
  name: "style-licences",
  writeBundle() {
    for (const name of ["@fontsource-variable/geist", "@fontsource-variable/newsreader", "tailwindcss"]) {
      const licence = readFileSync(here(`../node_modules/${name}/LICENSE`), "utf8");
      appendFileSync(here("dist/licences.md"), `\n## ${name}\n\n${licence}`);
    }
  },
};

// One script and one style sheet, under fixed names: web/embed.go serves them, and a report holds them.
export default defineConfig({
  plugins: [react(), tailwindcss(), styleLicences],
  build: {
    assetsInlineLimit: () => true,
    // These know light-dark(), which must reach the page as it is for the theme switch to work.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    license: { fileName: "licences.md" },
    modulePreload: false,
    rolldownOptions: { output: { entryFileNames: "app.js", assetFileNames: "app[extname]" } },
  },
});
