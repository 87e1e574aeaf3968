import { Coffee, ShoppingBag } from "lucide-react";

type Props = { count: number; onMenu: () => void; onVisit: () => void; onOrder: () => void };

export function Header({ count, onMenu, onVisit, onOrder }: Props) {
  return (
    <header className="flex items-center justify-between py-4">
      <p className="flex items-center gap-2.5 font-serif text-xl font-bold whitespace-nowrap">
        <span className="hidden size-9 place-items-center rounded-full bg-secondary text-background sm:grid">
          <Coffee size={18} aria-hidden />
        </span>
        Corner Café
      </p>
      <nav className="flex items-center text-sm font-medium whitespace-nowrap sm:gap-2">
        <button type="button" onClick={onMenu} className="rounded-full px-3 py-3 hover:bg-muted">
          Menu
        </button>
        <button type="button" onClick={onVisit} className="rounded-full px-3 py-3 hover:bg-muted">
          Visit us
        </button>
        <button
          type="button"
          aria-label={`Basket, ${count} ${count === 1 ? "drink" : "drinks"}`}
          onClick={onOrder}
          className="relative ml-1 grid size-11 place-items-center rounded-full border border-border bg-card"
        >
          <ShoppingBag size={18} aria-hidden />
          {count > 0 && (
            <span className="absolute -top-1 -right-1 grid size-5 place-items-center rounded-full bg-primary text-xs text-primary-foreground">
              {count}
            </span>
          )}
        </button>
      </nav>
    </header>
  );
}
