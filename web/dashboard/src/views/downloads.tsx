import { useMutation } from "@tanstack/react-query";
import type { operations } from "../api/api.gen";
import { api, body } from "../api/client";
import { Failure, Spinner } from "../ui/states";

type Format = operations["export"]["parameters"]["query"]["format"];
type Download = [format: Format, name: string, use: string];

export const reports: Download[] = [
  ["html", "Report", "One HTML file that opens offline"],
  ["md", "Markdown", "For a pull request"],
  ["csv", "CSV", "Every trial, for a spreadsheet"],
  ["junit", "JUnit", "For a CI dashboard"],
];

export const changes: Download[] = [
  ["zip", "Changed ZIP", "The whole app, with the change"],
  ["patch", "Patch", "For git apply"],
  ["figma", "Figma frames", "Before and after, with a prompt for Make"],
];

/** Fetches the file first, so that a refusal is shown here and not saved as the download. */
async function save(id: string, format: Format) {
  const call = api.GET("/api/experiments/{id}/export", {
    params: { path: { id }, query: { format } },
    parseAs: "blob",
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await body(call));
  link.download = (await call).response.headers.get("Content-Disposition")?.split("filename=")[1] ?? "";
  link.click();
  URL.revokeObjectURL(link.href);
}

export function DownloadLinks(props: { experiment: string; downloads: Download[]; className: string }) {
  const saving = useMutation({ mutationFn: (format: Format) => save(props.experiment, format) });
  return (
    <>
      {props.downloads.map(([format, name, use]) => (
        <button key={format} type="button" className={props.className} onClick={() => saving.mutate(format)}>
          <span className="flex items-center gap-2 font-medium">
            {name}
            {saving.isPending && saving.variables === format && <Spinner />}
          </span>
          <span className="text-xs text-soft">{use}</span>
        </button>
      ))}
      <Failure error={saving.error} />
    </>
  );
}
