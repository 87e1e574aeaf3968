import { useState } from "react";
import { type Drink, milks, money } from "../menu";
import { BackButton, BigButton } from "./Buttons";
import { Choices } from "./Choices";
import { Cup } from "./Cup";

type Props = { drink: Drink; onAdd: (drink: Drink, milk: string) => void; onBack: () => void };

export function DrinkPage({ drink, onAdd, onBack }: Props) {
  const [milk, setMilk] = useState(milks[0]);
  return (
    <>
      <BackButton onClick={onBack} />
      <div className="grid items-center gap-6 md:grid-cols-2 md:gap-14">
        <Cup drink={drink} className="h-56 w-full rounded-4xl md:h-120 md:p-8" />
        <div className="space-y-6">
          <div>
            <h1 className="font-serif text-4xl tracking-tight sm:text-5xl">{drink.name}</h1>
            <p className="mt-2 text-lg text-muted-foreground">{drink.blurb}</p>
            <p className="mt-3 text-2xl font-semibold text-primary">{money(drink.price)}</p>
          </div>
          <Choices legend="Milk" options={milks} value={milk} onChange={setMilk} />
          <BigButton onClick={() => onAdd(drink, milk)}>Add to order</BigButton>
        </div>
      </div>
    </>
  );
}
