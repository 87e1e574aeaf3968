// Compiles a job with Tailwind 4, whose only view of files is through these two callbacks.

import { compile } from "tailwindcss";

export async function run(job, scripts) {
  const follow = (specifier, from) => {
    const target = job.links[from][specifier];
    if (!target) throw new Error(`"${specifier}" is not in the export or its packages`);
    return target;
  };
  const compiler = await compile(job.sheets[job.entry], {
    base: job.entry,
    loadStylesheet: async (specifier, from) => {
      const path = follow(specifier, from);
      return { path, base: path, content: job.sheets[path] };
    },
    loadModule: async (specifier, from) => {
      const path = follow(specifier, from);
      const loaded = scripts[path]();
      return { path, base: from, module: loaded.default ?? loaded };
    },
  });
  return compiler.build(job.classes);
}
