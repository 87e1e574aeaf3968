import type { Drink } from "../menu";

const foam = "#fff6e6";

const art = {
  fern: (
    <g fill="none" stroke={foam} strokeLinecap="round">
      <path d="M-22 3c3 26 41 26 44 0" strokeWidth="5" />
      <path d="M-16-2c3 18 29 18 32 0" strokeWidth="4.5" />
      <path d="M-11-8c3 13 19 13 22 0" strokeWidth="4" />
      <path d="M0-11c-12-7-6-16 0-10 6-6 12 3 0 10z" fill={foam} />
      <path d="M0-14v40" strokeWidth="1.2" />
    </g>
  ),
  heart: <path d="M0 21C-36-2-17-29 0-12 17-29 36-2 0 21z" fill={foam} />,
  crema: (
    <g fill="none" stroke="#d79a55" strokeLinecap="round">
      <circle r="29" strokeWidth="5" opacity=".6" />
      <path d="M-16 6A17 17 0 1 1 6 16 11 11 0 0 1-4-3" strokeWidth="3" opacity=".7" />
    </g>
  ),
  ice: (
    <g fill="#fff" opacity=".38">
      <rect x="-23" y="-19" width="20" height="20" rx="5" transform="rotate(-12)" />
      <rect x="3" y="-21" width="19" height="19" rx="5" transform="rotate(18)" />
      <rect x="-7" y="5" width="20" height="20" rx="5" transform="rotate(8)" />
    </g>
  ),
};

/** A drink seen from above. */
export function Cup({ drink, className }: { drink: Drink; className: string }) {
  return (
    <svg viewBox="-80 -80 160 160" aria-hidden="true" className={className} style={{ background: drink.backdrop }}>
      <circle cx="4" cy="6" r="64" fill="#2b1d15" opacity=".1" />
      <circle r="64" fill={drink.cup} />
      <circle r="53" fill="#fff" opacity=".12" />
      <circle cx="3" cy="4" r="44" fill="#000" opacity=".2" />
      {drink.art !== "ice" && (
        <rect x="36" y="-7" width="25" height="14" rx="7" fill="#fffdf9" transform="rotate(28)" />
      )}
      <circle r="43" fill="#fffdf9" />
      <circle r="36" fill={drink.brew} />
      <circle r="34.5" fill="none" stroke="#2b1d15" strokeWidth="3" opacity=".18" />
      {art[drink.art]}
    </svg>
  );
}
