import { Sprout, UserRound, X } from "lucide-react";
import { useEffect, useState } from "react";
import { articles, departments, products } from "./content";
import { Join } from "./Join";
import { Article, Catalogue, Home, Product } from "./pages";

function Page({ route }: { route: string }) {
  const product = products.find(({ id }) => id === route);
  if (product) return <Product {...product} />;
  if (route in articles) return <Article {...articles[route]} />;
  if (route === "edit") return <Catalogue />;
  return route === "join" ? <Join /> : <Home />;
}

export default function App() {
  const [route, setRoute] = useState(location.hash.slice(2));
  const [nagging, setNagging] = useState(true);
  useEffect(() => {
    window.onhashchange = () => {
      setRoute(location.hash.slice(2));
      window.scrollTo(0, 0);
    };
  }, []);

  return (
    <div className="flex min-h-screen flex-col">
      <header>
        <a href="#/deals" className="block bg-sale py-2 text-center text-xs font-bold text-white">
          Spring madness! Up to 40% off selected pots
        </a>
        <div className="flex items-center justify-between bg-forest px-5 py-2 text-white">
          <a href="#/" className="flex items-center gap-2 text-2xl font-black tracking-tight">
            <Sprout className="text-sun" aria-hidden />
            Fernwood
          </a>
          <a href="#/join" className="p-3">
            <UserRound size={20} />
          </a>
        </div>
        <nav className="flex flex-wrap justify-center gap-x-6 border-b border-forest/15 px-4 text-sm font-bold">
          {departments.map(({ label, to }) => (
            <a key={to} href={`#/${to}`} className="py-2.5 first:text-sale">
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main className="mx-auto w-full max-w-6xl flex-1 p-5">
        <Page route={route} />
      </main>
      <footer className="flex justify-center gap-6 bg-stone-100 pt-6 pb-24 text-xs text-stone-400">
        <a href="#/delivery">Delivery</a>
        <a href="#/roots">Who we are</a>
      </footer>
      {nagging && (
        <aside className="fixed right-4 bottom-4 left-4 flex items-center gap-4 rounded-lg bg-sun p-4 shadow-2xl sm:left-auto">
          <p className="flex-1 text-sm font-bold">Psst! Your first 50 points are waiting.</p>
          <a href="#/rewards" className="shout">
            Claim now
          </a>
          <button type="button" aria-label="Close" onClick={() => setNagging(false)}>
            <X size={16} />
          </button>
        </aside>
      )}
    </div>
  );
}
