export const products = [
  { id: "snake-plant", name: "Snake plant", badge: "Selling fast", price: "$29.00" },
  { id: "pilea", name: "Pilea", badge: "Only 3 left", price: "$18.00" },
  { id: "rubber-fig", name: "Rubber fig", badge: "Staff pick", price: "$36.00" },
  { id: "monstera", name: "Monstera", badge: "Trending", price: "$48.00" },
];

/** Pages that are only words, by route. */
export const articles: Record<string, { title: string; text: string }> = {
  deals: { title: "Flash deals", text: "Today’s offers have sold out. New ones land every Friday at noon." },
  lookbook: { title: "Lookbook", text: "Shelves, sills and stairwells: how our stylists dress a room in green." },
  gifts: { title: "Gifting", text: "Gift cards and wrapped pots return in time for the holidays." },
  rewards: { title: "Leaf points", text: "Earn a point on every order, and trade fifty for a bag of compost." },
  stories: { title: "Stories", text: "This month: why leaves turn yellow, and a ferry captain’s floating garden." },
  trade: { title: "For companies", text: "We furnish offices, hotels and restaurants, and water them weekly." },
  delivery: { title: "Delivery", text: "Orders leave the greenhouse within two working days." },
  roots: {
    title: "Who we are",
    text: "Our company was founded in 2014 by Ada and Tomas Fernwood, with one greenhouse and a borrowed van.",
  },
};

export const departments = [
  { label: "Flash deals", to: "deals" },
  { label: "The Edit", to: "edit" },
  { label: "Lookbook", to: "lookbook" },
  { label: "Gifting", to: "gifts" },
  { label: "Leaf points", to: "rewards" },
  { label: "Stories", to: "stories" },
  { label: "For companies", to: "trade" },
];

export const promotions = [
  { title: "Double points week", action: "Start earning", to: "rewards", picture: "pilea", tint: "bg-mint" },
  { title: "Style your shelf", action: "Get inspired", to: "lookbook", picture: "rubber-fig", tint: "bg-blush" },
  { title: "Say it with leaves", action: "Send a gift", to: "gifts", picture: "snake-plant", tint: "bg-sun/50" },
];
