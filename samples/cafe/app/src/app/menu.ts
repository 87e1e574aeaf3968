export type Drink = {
  name: string;
  blurb: string;
  price: number;
  /** The colours of its picture. */
  backdrop: string;
  cup: string;
  brew: string;
  art: "fern" | "heart" | "crema" | "ice";
};

export type Line = { drink: Drink; milk: string; quantity: number };

export const drinks: Drink[] = [
  {
    name: "Espresso",
    blurb: "Cocoa, cherry and a long finish",
    price: 2.8,
    backdrop: "#ead7bd",
    cup: "#2b1d15",
    brew: "#8a4a1f",
    art: "crema",
  },
  {
    name: "Flat white",
    blurb: "A double shot under silky milk",
    price: 3.9,
    backdrop: "#d5e0d2",
    cup: "#24443a",
    brew: "#b9763c",
    art: "fern",
  },
  {
    name: "Cappuccino",
    blurb: "Deep foam, dusted with cocoa",
    price: 3.9,
    backdrop: "#f3d5c2",
    cup: "#b8532a",
    brew: "#a9662f",
    art: "heart",
  },
  {
    name: "Cold brew",
    blurb: "Steeped for eighteen hours",
    price: 4.2,
    backdrop: "#d6e2e8",
    cup: "#f4f8fa",
    brew: "#47250f",
    art: "ice",
  },
  {
    name: "Matcha",
    blurb: "Stone-ground, whisked by hand",
    price: 4.5,
    backdrop: "#efe6c4",
    cup: "#fffaf0",
    brew: "#7d9b4e",
    art: "fern",
  },
  {
    name: "Hot chocolate",
    blurb: "Melted from a 70% bar",
    price: 4.1,
    backdrop: "#e8d6da",
    cup: "#7b3848",
    brew: "#5d3220",
    art: "heart",
  },
];

export const milks = ["Whole", "Skimmed", "Oat", "Soy"];

export const money = (amount: number) => `$${amount.toFixed(2)}`;

export const total = (lines: Line[]) => lines.reduce((sum, line) => sum + line.drink.price * line.quantity, 0);
