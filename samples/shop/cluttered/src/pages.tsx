import { products, promotions } from "./content";

export function Home() {
  return (
    <div className="grid gap-4 md:grid-cols-3">
      <section className="flex items-center justify-between rounded-lg bg-linear-to-r from-sun to-blush p-6 sm:px-12 md:col-span-3">
        <div className="space-y-4">
          <h1 className="sm:text-6xl">The big spring event</h1>
          <p className="font-semibold">Bigger. Greener. For a limited time only.</p>
          <a href="#/deals" className="shout">
            Grab the deals
          </a>
        </div>
        <img src="/monstera.svg" alt="" className="w-28 sm:w-52" />
      </section>
      {promotions.map((promotion) => (
        <section key={promotion.to} className={`flex items-center justify-between rounded-lg p-5 ${promotion.tint}`}>
          <div>
            <h2 className="mb-4 text-xl font-black">{promotion.title}</h2>
            <a href={`#/${promotion.to}`} className="shout">
              {promotion.action}
            </a>
          </div>
          <img src={`/${promotion.picture}.svg`} alt="" className="w-32" />
        </section>
      ))}
      <section className="rounded-lg bg-forest p-10 text-center text-white md:col-span-3">
        <h2 className="mb-4 text-2xl font-black">Everyone is talking about these four</h2>
        <a href="#/edit" className="shout">
          See the plants
        </a>
      </section>
    </div>
  );
}

export function Catalogue() {
  return (
    <>
      <h1 className="mb-5">This season’s plants</h1>
      <div className="grid grid-cols-2 gap-4 md:grid-cols-4">
        {products.map(({ id, name, badge }) => (
          <div key={id} className="relative rounded-lg bg-mint p-4 text-center">
            <span className="absolute top-3 left-3 -rotate-6 bg-sun px-2 py-1 text-xs font-black">{badge}</span>
            <img src={`/${id}.svg`} alt="" />
            <a href={`#/${id}`} className="text-lg font-black underline after:absolute after:inset-0">
              {name}
            </a>
          </div>
        ))}
      </div>
    </>
  );
}

export function Product({ id, name, price }: (typeof products)[number]) {
  return (
    <div className="grid items-center gap-8 md:grid-cols-2">
      <img src={`/${id}.svg`} alt="" className="h-64 w-full rounded-lg bg-mint p-6 md:h-112" />
      <div className="space-y-4">
        <h1>{name}</h1>
        <p className="text-3xl font-black text-sale">{price}</p>
        <p>Pot and delivery included.</p>
      </div>
    </div>
  );
}

export function Article({ title, text }: { title: string; text: string }) {
  return (
    <article className="space-y-4 rounded-lg bg-blush px-6 py-20 text-center">
      <h1>{title}</h1>
      <p className="mx-auto max-w-lg text-lg">{text}</p>
    </article>
  );
}
