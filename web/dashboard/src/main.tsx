import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { bundle } from "./api/bundle";
import { href, useRoute } from "./route";
import { Shell } from "./ui/Shell";
import { Empty } from "./ui/states";
import { ExperimentPage } from "./views/ExperimentPage";
import { Experiments } from "./views/Experiments";
import { Start } from "./views/start/Start";
import "./style.css";

function App() {
  const [section, id, view, item] = useRoute().path;
  const experiment = bundle?.experiment.experiment ?? (section === "e" ? id : undefined);
  if (experiment) return <ExperimentPage key={experiment} id={experiment} view={view} item={item} />;
  if (section === "new") return <Start />;
  if (!section) return <Experiments />;
  return (
    <Shell title="Not found">
      <Empty
        title="There is no such page"
        action={
          <a className="button" href={href([])}>
            All experiments
          </a>
        }
      />
    </Shell>
  );
}

// The server is on this machine as a rule, so being offline is no reason to wait.
const client = new QueryClient({
  defaultOptions: { queries: { networkMode: "always", retry: false }, mutations: { networkMode: "always" } },
});

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={client}>
    <App />
  </QueryClientProvider>,
);
