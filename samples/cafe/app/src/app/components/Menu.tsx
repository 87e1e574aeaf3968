import { type Drink, drinks, money } from "../menu";
import { Cup } from "./Cup";

export function Menu({ onChoose }: { onChoose: (drink: Drink) => void }) {
  return (
    <>
      <div className="pt-2 pb-6 sm:flex sm:items-end sm:justify-between sm:pt-6">
        <h1 className="font-serif text-4xl tracking-tight sm:text-5xl">Menu</h1>
        <p className="mt-2 text-muted-foreground">Roasted on Mondays, poured all week.</p>
      </div>
      <ul className="grid grid-cols-2 gap-3 sm:gap-5 md:grid-cols-3">
        {drinks.map((drink) => (
          <li
            key={drink.name}
            className="relative overflow-hidden rounded-3xl border border-border bg-card transition-shadow hover:shadow-lg"
          >
            <Cup drink={drink} className="h-32 w-full sm:h-44" />
            <div className="p-3.5 sm:px-5 sm:py-4">
              <div className="flex items-baseline justify-between gap-2">
                <h2 className="font-serif font-bold sm:text-xl">
                  <button
                    type="button"
                    onClick={() => onChoose(drink)}
                    className="text-left after:absolute after:inset-0"
                  >
                    {drink.name}
                  </button>
                </h2>
                <span className="text-sm font-semibold text-primary">{money(drink.price)}</span>
              </div>
              <p className="mt-1 text-sm text-muted-foreground">{drink.blurb}</p>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
