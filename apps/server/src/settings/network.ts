import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Bridges of containers and virtual machines, and tunnels: no phone in the room is on those. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vmware|vboxnet|virtualbox|lx[cd]br|cni|podman|bridge\d|u?tun|tap|wg|zt|tailscale)/i;
/** The private ranges, in the order in which a home's router is likely to use them. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

type Interfaces = NodeJS.Dict<readonly { readonly address: string }[]>;

/** A container's own addresses lead nowhere from outside it. */
function ownInterfaces(): Interfaces {
  if (existsSync('/.dockerenv') || existsSync('/run/.containerenv')) return {};
  try {
    return networkInterfaces();
  } catch {
    // A sandbox may forbid the question.
    return {};
  }
}

export function isEverywhere(address: string): boolean {
  return address === '::' || address === '0.0.0.0';
}

/** The front page as others on the local network reach it, the likeliest first. */
export function networkUrls(listening: AddressInfo, interfaces: Interfaces = ownInterfaces()): string[] {
  const addresses = Object.entries(interfaces)
    .flatMap(([name, list = []]) => (VIRTUAL.test(name) ? [] : list))
    .map(({ address }) => address)
    .filter((address) => isEverywhere(listening.address) || address === listening.address);
  return PRIVATE.flatMap((range) => addresses.filter((address) => range.test(address))).map(
    (address) => `http://${address}:${listening.port}/`,
  );
}
