// Finds the known party whom a stranger's name or address imitates. Faces hostile input.
import { createRequire } from 'node:module';
import { domainToUnicode } from 'node:url';
import type { KnownParty, Looks } from '../vault/relations.ts';

// Most commands load this file, and `import` takes six times as long over this package.
const { parse } = createRequire(import.meta.url)('tldts') as typeof import('tldts');

/** Anyone can have an address at these, so sharing one with a known party shows nothing. */
const SHARED_PROVIDERS = new Set(
  'aol example fastmail gmail gmx googlemail hotmail icloud live mail outlook proton protonmail yahoo yandex'.split(
    ' ',
  ),
);

/** Each Latin letter, and the digits and other scripts' letters that pass for it. */
const TWINS = {
  a: 'аαɑ',
  b: 'вβь',
  c: 'сϲ',
  d: 'ԁ',
  e: 'еε3',
  g: 'ɡ',
  h: 'һн',
  j: 'ј',
  k: 'кκ',
  l: 'i1|іιӏı',
  m: 'м',
  n: 'ηո',
  o: '0оοօø',
  p: 'рρ',
  q: 'ԛ',
  s: '5ѕ',
  t: 'тτ',
  u: 'υս',
  v: 'ν',
  w: 'ԝω',
  x: 'хχ',
  y: 'уγ',
};
const LATIN = new Map(
  Object.entries(TWINS).flatMap(([latin, twins]) => twins.split('').map((twin) => [twin, latin])),
);

/** Texts that look alike have one skeleton. */
const skeleton = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/./gsu, (character) => LATIN.get(character) ?? character)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w');

/** Shorter words are one slip apart by chance. */
const DISTINCTIVE = 6;
const LONGEST_LABEL = 63;

/** Two words share one of these if a letter was added, dropped, changed or swapped with the next. */
function slipsOf(word: string): string[] {
  if (word.length < DISTINCTIVE || word.length > LONGEST_LABEL) return [word];
  return [
    word,
    ...Array.from({ length: word.length }, (_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
}

function partsOf(address: string) {
  const at = address.lastIndexOf('@');
  const host = address.slice(at + 1);
  const { domain, domainWithoutSuffix } = parse(host, { allowPrivateDomains: true });
  const written = domainWithoutSuffix ?? host;
  const label = domainToUnicode(written) || written;
  return {
    local: address.slice(0, at),
    host,
    domain: domain ?? host,
    shared: SHARED_PROVIDERS.has(label),
    label,
    brand: skeleton(label),
  };
}

/** What a domain's name looks like, and whether it is spelt with digits or letters that pass for Latin ones. */
export function looksOf(address: string): Looks {
  const { label, brand } = partsOf(address);
  return brand.length < DISTINCTIVE
    ? { looks: '', disguised: 0 }
    : { looks: brand, disguised: /[0135]|[^\p{ASCII}\p{Script=Latin}]/u.test(label) ? 1 : 0 };
}

/** Of two parties with one key the earlier holds it, in whatever order they are added. */
function hold(index: Map<string, KnownParty>, key: string, party: KnownParty): void {
  if (party.id <= (index.get(key)?.id ?? Infinity)) index.set(key, party);
}

export class Lookalikes {
  readonly #known = new Map<number, KnownParty>();
  readonly #domains = new Set<string>();
  readonly #brands = new Map<string, KnownParty>();
  readonly #slips = new Map<string, KnownParty>();
  readonly #addresses = new Map<string, KnownParty>();
  readonly #names = new Map<string, KnownParty>();

  constructor(known: readonly KnownParty[]) {
    this.growTo(known);
  }

  /** Adds what is new among these. False, with nothing added, if a party or a name has gone. */
  growTo(known: readonly KnownParty[]): boolean {
    const byId = new Map(known.map((party) => [party.id, party]));
    for (const { id, address, names } of this.#known.values()) {
      const now = byId.get(id);
      // After a rollback, the id may be someone else's.
      if (now?.address !== address || names.some((name) => !now.names.includes(name))) return false;
    }
    for (const party of known) {
      if (party.names.length !== this.#known.get(party.id)?.names.length) this.#add(party);
    }
    return true;
  }

  #add(party: KnownParty): void {
    const { local, domain, shared, brand } = partsOf(party.address);
    this.#known.set(party.id, party);
    hold(this.#addresses, `${skeleton(local)}@${brand}`, party);
    for (const label of [party.address, ...party.names].map(skeleton)) {
      if (label.length >= DISTINCTIVE) hold(this.#names, label, party);
    }
    if (shared) return;
    this.#domains.add(domain);
    hold(this.#brands, brand, party);
    for (const slip of slipsOf(brand)) hold(this.#slips, slip, party);
  }

  knowsDomainOf(address: string): boolean {
    return this.#domains.has(partsOf(address).domain);
  }

  imitated(address: string, name: string): number | null {
    const { local, host, domain, shared, brand } = partsOf(address);
    const namesake = this.#names.get(skeleton(name));
    // A name can be imitated from anywhere but the domain that it is known at.
    if (namesake && (shared || partsOf(namesake.address).domain !== domain)) return namesake.id;
    if (this.#domains.has(domain)) return null;
    const twin = this.#addresses.get(`${skeleton(local)}@${brand}`);
    if (twin) return twin.id;

    // "foldwell-billing.example" and "foldwell.example.mail.test" both borrow "foldwell".
    const borrowed = [...host.split('.'), ...host.split(/[.-]/)]
      .map(skeleton)
      .filter((word) => word.length >= DISTINCTIVE);
    const candidates = [
      ...(shared ? [] : slipsOf(brand)).map((slip) => this.#slips.get(slip)),
      ...borrowed.map((word) => this.#brands.get(word)),
    ];
    return candidates.find((party) => party !== undefined)?.id ?? null;
  }
}
