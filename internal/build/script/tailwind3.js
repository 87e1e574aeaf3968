// Compiles a job with Tailwind 3 and the export's configuration. It runs in the sandbox.

import postcss from "postcss";
import tailwind from "tailwindcss";

function parse(job, name, above) {
  const root = postcss.parse(job.sheets[name], { from: name, map: false });
  root.walkAtRules("config", (rule) => rule.remove());
  root.walkAtRules("import", (rule) => {
    const specifier = /['"](.*?)['"]/.exec(rule.params)?.[1];
    const target = job.links[name][specifier];
    if (target && !above.includes(target)) rule.replaceWith(parse(job, target, [...above, name]).nodes);
  });
  return root;
}

export async function run(job, scripts) {
  const loaded = Object.values(scripts)[0]?.() ?? {};
  const config = { ...(loaded.default ?? loaded), content: [{ raw: job.classes.join(" ") }] };
  const result = await postcss([tailwind(config)]).process(parse(job, job.entry, []), { from: undefined });
  return result.css;
}
