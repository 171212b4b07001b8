import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { blaster } from '../../art/dwarfs/blaster.ts';
import { portrait } from '../../art/dwarfs/body.ts';
import { digger } from '../../art/dwarfs/digger.ts';
import { elder } from '../../art/dwarfs/elder.ts';
import { miner } from '../../art/dwarfs/miner.ts';
import { prospector } from '../../art/dwarfs/prospector.ts';
import { scout } from '../../art/dwarfs/scout.ts';
import { smith } from '../../art/dwarfs/smith.ts';
import { surveyor } from '../../art/dwarfs/surveyor.ts';
import { svgUrl } from '../../art/svg.ts';
import './avatar.css';

const DWARFS = [miner, scout, smith, elder, blaster, digger, prospector, surveyor];

/** A dwarf that follows from the player's id, so that the device that signs in shows the same face as the first. */
export function Avatar({ id }: { readonly id: string }): VNode {
  const dwarf = DWARFS[Number.parseInt(id.slice(0, 2), 16) % DWARFS.length] ?? miner;
  const picture = useMemo(() => svgUrl(portrait(dwarf)), [dwarf]);
  return <img class="avatar" src={picture} alt="" />;
}
