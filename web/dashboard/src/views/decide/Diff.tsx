import type { Suggestion } from "../../api/types";

interface Line {
  sign: string;
  text: string;
  /** The line's place in the original, if it is there. */
  number?: number;
}

/** A unified diff's lines, by file. A hunk says how long it is, since a removed line may look like a header. */
function parse(diff: string): Map<string, Line[]> {
  const files = new Map<string, Line[]>();
  let lines: Line[] = [];
  let [number, old, fresh] = [0, 0, 0];
  for (const row of diff.split("\n")) {
    const sign = row.charAt(0);
    const hunk = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/.exec(row);
    if (old + fresh > 0 && sign !== "\\") {
      lines.push({ sign, text: row.slice(1).trimEnd(), number: sign === "+" ? undefined : number++ });
      old -= Number(sign !== "+");
      fresh -= Number(sign !== "-");
    } else if (hunk) {
      [number, old, fresh] = [Number(hunk[1]), Number(hunk[2] ?? 1), Number(hunk[3] ?? 1)];
      if (lines.length > 0) lines.push({ sign: "", text: "⋯" });
    } else if (row.startsWith("+++ ")) {
      lines = [];
      files.set(row.replace(/^\+\+\+ "?b\/|"?\t?$/g, ""), lines);
    }
  }
  return files;
}

const looks: Record<string, string> = { "+": "bg-good-wash text-ink", "-": "bg-bad-wash text-ink" };

export function Diff({ diff, edits }: Pick<Suggestion, "diff" | "edits">) {
  return [...parse(diff)].map(([file, lines]) => {
    const indent = Math.min(...lines.filter((l) => l.sign && l.text).map((l) => l.text.search(/\S/)));
    const places = edits.filter((edit) => edit.file === file).map((edit) => `line ${edit.line}, column ${edit.column}`);
    return (
      <div key={file} className="card overflow-hidden rounded-xl text-xs">
        <p className="flex flex-wrap gap-x-3 border-b border-line px-4 py-3">
          <code className="font-medium wrap-anywhere">{file}</code>
          <span className="text-soft">{places.join("; ")}</span>
        </p>
        <div className="py-2 font-mono leading-6 text-soft">
          {[...lines.entries()].map(([i, { sign, text, number }]) => (
            <div key={i} className={`flex min-h-6 pr-4 ${looks[sign] ?? ""}`}>
              <span className="w-11 shrink-0 text-right text-soft select-none">{number}</span>
              <span className="w-8 shrink-0 text-center select-none">{sign}</span>
              <code className="min-w-0 whitespace-pre-wrap wrap-anywhere">{sign ? text.slice(indent) : text}</code>
            </div>
          ))}
        </div>
      </div>
    );
  });
}
