// Which seat this tab holds, and which seats this device has held.
import { recall, remember } from '../ui/stored';
import { address } from './api';

const MOST = 40;

export interface KnownSeat {
  table: string;
  token: string;
  name: string;
  gm: string;
  isGm: boolean;
  /** When it was last opened, as from Date.now(). */
  seen: number;
}

/** The most recently opened first. */
export const knownSeats = (): KnownSeat[] => recall<KnownSeat[]>('seats', []);

export function rememberSeat(seat: Omit<KnownSeat, 'seen'>): void {
  const others = knownSeats().filter(({ token }) => token !== seat.token);
  remember('seats', [{ ...seat, seen: Date.now() }, ...others].slice(0, MOST));
}

export function forgetSeat(token: string | null): void {
  remember(
    'seats',
    knownSeats().filter((seat) => seat.token !== token),
  );
}

export const invitePath = (table: string): string => `t/${table}`;
export const seatPath = (table: string, token: string): string => `${invitePath(table)}#${token}`;

export function goToSeat({ table, token }: { table: string; token: string }): void {
  location.assign(address(seatPath(table, token)));
}

/** A token, null to watch, or undefined when this tab has yet to choose. */
export type Claim = string | null | undefined;

/**
 * The tab's history entry holds the claim. So it is out of the address bar (and of a shared
 * screen), survives a reload without storage, and two tabs can hold two seats.
 */
export function holdClaim(claim: Claim): void {
  history.replaceState({ ...history.state, claim }, '', location.pathname + location.search);
}

export function findClaim(table: string): Claim {
  const linked = location.hash.slice(1);
  if (linked) return linked;
  if (history.state?.claim !== undefined) return history.state.claim;
  return knownSeats().find((seat) => seat.table === table)?.token;
}
