// The IMAP commands that take messages from one placement to another. A command that the server
// refuses is passed over: what happened is read back afterwards.
import type { Placement, PlacementChange } from '../../boundary/closed/placement.ts';
import { FLAGGED, isAt, SEEN } from '../../mail/imap/placement.ts';
import type { ImapSession } from '../../mail/imap/session.ts';
import { roleOfName } from '../../mail/roles.ts';
import { unlessRefused } from '../../mail/trouble.ts';
import { foldersOfAccount, type FolderRow } from '../../vault/folders.ts';
import { copyPlace, placesOf, saveFlags, type Place } from '../../vault/places.ts';
import type { Vault } from '../../vault/vault.ts';
import { samePlace } from './placement.ts';

export interface Server {
  readonly vault: Vault;
  readonly account: number;
  readonly session: ImapSession;
  /** Brings the vault's places in these folders up to date. With none named, it learns of new folders. */
  refresh(paths?: readonly string[]): Promise<void>;
}

type Target = Pick<Placement, 'role' | 'folder'>;

/** One command's worth of places: they share a folder, and what is to be done to them. */
function* batches<How>(steps: readonly (readonly [Place, How])[]) {
  const groups = new Map<string, { at: Place; how: How; places: Place[]; uids: number[] }>();
  for (const [place, how] of steps) {
    const key = JSON.stringify([place.folder, how]);
    const group = groups.getOrInsert(key, { at: place, how, places: [], uids: [] });
    group.places.push(place);
    group.uids.push(place.uid);
  }
  yield* groups.values();
}

const without = (all: readonly string[], some: readonly string[]) =>
  all.filter((each) => !some.includes(each));

export async function readFlags(
  { vault, session }: Server,
  places: readonly Place[],
): Promise<void> {
  for (const { at, uids } of batches(places.map((place) => [place, null] as const))) {
    const marked = (await unlessRefused(session.flags(at, uids.join(',')))) ?? [];
    vault.transaction(() =>
      marked.forEach(({ uid, flags }) => saveFlags(vault, at.folder, uid, flags)),
    );
  }
}

export async function mark(server: Server, changes: readonly PlacementChange[]): Promise<void> {
  const { vault, session } = server;
  const steps = changes.flatMap(({ message, from, to }) => {
    const marks = [
      ...(from.unread === to.unread ? [] : [{ flag: SEEN, on: !to.unread }]),
      ...(from.flagged === to.flagged ? [] : [{ flag: FLAGGED, on: to.flagged }]),
      ...without(from.labels, to.labels).map((flag) => ({ flag, on: false })),
      ...(session.gmail ? [] : without(to.labels, from.labels)).map((flag) => ({ flag, on: true })),
    ];
    return placesOf(vault, message).flatMap((place) => marks.map((how) => [place, how] as const));
  });
  for (const { at, uids, how } of batches(steps)) {
    await unlessRefused(session.mark(at, uids, how.flag, how.on));
  }
  await readFlags(server, [...new Set(steps.map(([place]) => place))]);
}

/** The places that a change empties. */
export function vacated(places: readonly Place[], { from, to }: PlacementChange): Place[] {
  return places.filter((place) => {
    if (place.kind === 'everything' || isAt(place, to)) return false;
    if (place.kind !== 'label') return isAt(place, from);
    return (
      !to.labels.includes(place.name) && (isAt(place, from) || from.labels.includes(place.name))
    );
  });
}

/** Where a change puts the message. On Gmail that includes its new labels. */
export const targetsOf = ({ session }: Server, { from, to }: PlacementChange): Target[] => [
  ...(samePlace(from, to) ? [] : [{ role: to.role, folder: to.folder }]),
  ...(session.gmail ? without(to.labels, from.labels) : []).map(
    (folder) => ({ role: 'other', folder }) as const,
  ),
];

export const folderFor = ({ vault, account }: Server, target: Target): FolderRow | undefined =>
  foldersOfAccount(vault, account).find((folder) => isAt(folder, target));

export async function move(server: Server, changes: readonly PlacementChange[]): Promise<void> {
  const { vault, session } = server;
  const copies: [Place, Target][] = [];
  const moves: [Place, Target][] = [];
  const copied: [Place, null][] = [];
  for (const change of changes) {
    const places = placesOf(vault, change.message);
    const missing = targetsOf(server, change).filter(
      (target) => !places.some((place) => isAt(place, target)),
    );
    const { role, folder } = change.to;
    for (const place of vacated(places, change)) {
      // Gmail takes a label off what is moved to All Mail, whatever its settings say of expunging.
      if (session.gmail) moves.push([place, { role: 'archive', folder: null }]);
      // The copy was made before the connection was cut.
      else if (missing.length === 0 && !session.offers('MOVE')) copied.push([place, null]);
      else moves.push([place, { role, folder }]);
    }
    // On Gmail a label would take it out of Junk or Trash.
    const source = session.gmail && places.find((place) => !['junk', 'trash'].includes(place.role));
    if (source)
      copies.push(
        ...missing
          .filter((each) => each.role !== 'archive')
          .map((each): [Place, Target] => [source, each]),
      );
  }
  for (const { how, places } of batches(copies)) await transfer(server, places, how, 'copy');
  for (const { how, places } of batches(moves)) await transfer(server, places, how, 'move');
  for (const { at, uids } of batches(copied)) await unlessRefused(session.retire(at, uids));
}

async function transfer(
  server: Server,
  places: readonly Place[],
  target: Target,
  how: 'copy' | 'move',
): Promise<void> {
  const { vault, session } = server;
  const [at] = places;
  const folder = folderFor(server, target) ?? (await create(server, target));
  if (!at || !folder) return;
  const uids = places.map(({ uid }) => uid);
  const copies = await unlessRefused(session[how](at, uids, folder));
  vault.transaction(() => {
    for (const place of places) {
      const uid = copies?.get(place.uid);
      if (uid) copyPlace(vault, place, folder.id, uid);
    }
  });
}

async function create(server: Server, target: Target): Promise<FolderRow | undefined> {
  const name = target.folder ?? 'Archive';
  // A folder called "trash" or "spam" would be taken for the real one, and emptied.
  if (roleOfName(name) !== target.role) return undefined;
  await unlessRefused(server.session.create(name));
  await server.refresh();
  return folderFor(server, target);
}
