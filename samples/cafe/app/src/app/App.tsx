import { useState } from "react";
import { Checkout, type Details } from "./components/Checkout";
import { Confirmation } from "./components/Confirmation";
import { DrinkPage } from "./components/DrinkPage";
import { Header } from "./components/Header";
import { Menu } from "./components/Menu";
import { Order } from "./components/Order";
import { Visit } from "./components/Visit";
import type { Drink, Line } from "./menu";

type Page =
  | { name: "menu" | "visit" | "order" | "checkout" }
  | { name: "drink"; drink: Drink }
  | { name: "confirmed"; lines: Line[]; details: Details };

export default function App() {
  const [page, setPage] = useState<Page>({ name: "menu" });
  const [lines, setLines] = useState<Line[]>([]);

  function go(next: Page) {
    setPage(next);
    window.scrollTo(0, 0);
  }
  const toMenu = () => go({ name: "menu" });
  const toOrder = () => go({ name: "order" });

  function add(drink: Drink, milk: string) {
    const same = lines.find((line) => line.drink === drink && line.milk === milk);
    setLines([...lines.filter((line) => line !== same), { drink, milk, quantity: (same?.quantity ?? 0) + 1 }]);
    toOrder();
  }

  function place(details: Details) {
    go({ name: "confirmed", lines, details });
    setLines([]);
  }

  return (
    <div className="mx-auto flex min-h-screen max-w-5xl flex-col px-5">
      <Header
        count={lines.reduce((sum, line) => sum + line.quantity, 0)}
        onMenu={toMenu}
        onVisit={() => go({ name: "visit" })}
        onOrder={toOrder}
      />
      <main className="flex-1 pb-10">
        {page.name === "menu" && <Menu onChoose={(drink) => go({ name: "drink", drink })} />}
        {page.name === "visit" && <Visit />}
        {page.name === "drink" && <DrinkPage drink={page.drink} onAdd={add} onBack={toMenu} />}
        {page.name === "order" && (
          <Order lines={lines} onChange={setLines} onMenu={toMenu} onCheckout={() => go({ name: "checkout" })} />
        )}
        {page.name === "checkout" && <Checkout lines={lines} onPlace={place} onBack={toOrder} />}
        {page.name === "confirmed" && <Confirmation lines={page.lines} details={page.details} />}
      </main>
      <footer className="border-t border-border py-5 text-sm text-muted-foreground">
        12 Alder Street · Open daily from 7 am
      </footer>
    </div>
  );
}
