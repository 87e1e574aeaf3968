import { Sprout } from "lucide-react";
import { type ComponentType, useSyncExternalStore } from "react";
import { About, Home, Plants } from "./pages";
import { SignUp } from "./SignUp";

const pages: Record<string, ComponentType> = { "#/plants": Plants, "#/about": About, "#/sign-up": SignUp };

function subscribe(onChange: () => void) {
  window.addEventListener("hashchange", onChange);
  return () => window.removeEventListener("hashchange", onChange);
}

export default function App() {
  const Page = pages[useSyncExternalStore(subscribe, () => location.hash)] ?? Home;
  return (
    <div className="mx-auto flex min-h-screen max-w-6xl flex-col px-5">
      <header className="flex flex-wrap items-center justify-between gap-y-1 py-4">
        <a href="#/" className="flex items-center gap-2 py-2 text-xl font-semibold tracking-tight">
          <Sprout className="text-leaf" aria-hidden />
          Fernwood
        </a>
        <nav className="flex w-full items-center justify-between gap-3 text-sm font-medium sm:w-auto sm:gap-8">
          <a href="#/plants" className="py-3">
            Plants and prices
          </a>
          <a href="#/about" className="py-3">
            About us
          </a>
          <a href="#/sign-up" className="rounded-full border border-leaf px-4 py-3 text-leaf">
            Create account
          </a>
        </nav>
      </header>
      <main className="flex-1 py-6 sm:py-10">
        <Page />
      </main>
      <footer className="border-t border-mist py-5 text-sm text-soft">Grown under glass in Hollin Vale</footer>
    </div>
  );
}
