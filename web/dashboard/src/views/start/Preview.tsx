import { useQuery } from "@tanstack/react-query";
import { ExternalLink } from "lucide-react";
import { useState } from "react";
import { api, body } from "../../api/client";
import { Ghost } from "../../ui/Ghost";
import { Switch } from "../../ui/inputs";
import { useWidth } from "../../ui/layout";
import { Failure, Spinner } from "../../ui/states";

const devices = { desktop: { width: 1280, height: 800 }, phone: { width: 390, height: 844 } };

/** The app itself, at the size that users will see it, scaled to fit. */
export function Preview({ app }: { app?: string }) {
  const [device, setDevice] = useState<keyof typeof devices>("desktop");
  const [room, measure] = useWidth();
  const { data, error } = useQuery({
    queryKey: ["preview", app],
    queryFn: () => body(api.POST("/api/previews", { body: { app: app ?? "" } })),
    enabled: Boolean(app),
    staleTime: Infinity,
  });
  const size = devices[device];
  const scale = Math.min(room / size.width, 600 / size.height);
  return (
    <section className="card overflow-hidden">
      <div className="flex h-14 items-center gap-3 border-b border-line pr-2 pl-5">
        <h2 className="grow text-sm font-medium">Live preview</h2>
        {data && (
          <>
            <Switch
              label="Device"
              value={device}
              options={[
                ["desktop", "Desktop"],
                ["phone", "Phone"],
              ]}
              onChange={setDevice}
            />
            <a
              className="button button-quiet"
              href={data.url}
              target="_blank"
              rel="noreferrer"
              aria-label="Open the preview in a new tab"
            >
              <ExternalLink />
            </a>
          </>
        )}
      </div>
      <div ref={measure} className="bg-well/60">
        {data ? (
          <div className="mx-auto overflow-hidden" style={{ width: size.width * scale, height: size.height * scale }}>
            <iframe
              title="Your prototype"
              src={data.url}
              sandbox="allow-scripts allow-same-origin allow-forms allow-modals"
              className="origin-top-left bg-white scheme-light"
              style={{ ...size, scale }}
            />
          </div>
        ) : (
          <div
            role="status"
            className="grid aspect-16/10 place-content-center justify-items-center gap-3 p-6 text-sm text-soft"
          >
            {!app && <Ghost className="size-10 text-edge" />}
            {app && !error && <Spinner />}
            {!error &&
              (app
                ? "Building your prototype. The first time can take a minute."
                : "Your prototype appears here, ready to click.")}
            <div className="text-ink">
              <Failure error={error} />
            </div>
          </div>
        )}
      </div>
    </section>
  );
}
