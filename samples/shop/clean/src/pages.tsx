const plants = [
  { name: "Monstera", picture: "/monstera.svg", note: "Bright shade, weekly water", price: "$48.00" },
  { name: "Snake plant", picture: "/snake-plant.svg", note: "Thrives on neglect", price: "$29.00" },
  { name: "Rubber fig", picture: "/rubber-fig.svg", note: "Glossy and quick to grow", price: "$36.00" },
  { name: "Pilea", picture: "/pilea.svg", note: "Safe for cats and dogs", price: "$18.00" },
];

export function Home() {
  return (
    <div className="grid items-center gap-10 md:grid-cols-2">
      <div className="space-y-6">
        <h1>House plants that are hard to kill</h1>
        <p className="max-w-md text-lg text-soft">
          Four forgiving favourites, potted by hand and at your door in two days.
        </p>
        <a href="#/plants" className="button">
          Shop plants
        </a>
      </div>
      <div className="flex items-end justify-center rounded-t-full rounded-b-4xl bg-mist px-6 pt-28 pb-8 md:pt-44">
        <img src="/snake-plant.svg" alt="" className="-mr-16 w-2/5" />
        <img src="/monstera.svg" alt="" className="w-3/5" />
        <img src="/pilea.svg" alt="" className="-ml-12 w-1/3" />
      </div>
    </div>
  );
}

export function Plants() {
  return (
    <>
      <h1>Our plants</h1>
      <p className="mt-3 text-lg text-soft">Every price includes the pot and delivery.</p>
      <ul className="mt-8 grid grid-cols-2 gap-5 md:grid-cols-4">
        {plants.map((plant) => (
          <li key={plant.name}>
            <img src={plant.picture} alt="" className="aspect-4/5 w-full rounded-3xl bg-mist p-5" />
            <div className="mt-3 flex justify-between font-semibold">
              <h2>{plant.name}</h2>
              <p className="text-leaf">{plant.price}</p>
            </div>
            <p className="text-sm text-soft">{plant.note}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

export function About() {
  return (
    <div className="grid items-center gap-10 md:grid-cols-[3fr_2fr]">
      <div className="max-w-xl space-y-5 text-lg text-soft">
        <h1 className="text-ink">About Fernwood</h1>
        <p>Our company was founded in 2014 by Ada and Tomas Fernwood, with one greenhouse and a borrowed van.</p>
        <p>Today eleven of us grow every plant that we sell, without peat, and pack it in paper.</p>
      </div>
      <img src="/rubber-fig.svg" alt="" className="w-full rounded-4xl bg-mist p-10" />
    </div>
  );
}
