import type { Adventure } from '../content-types.ts';
import { figures } from '../lair.ts';
import { LAST_LANTERN } from './listing.ts';

/** An escort of 9 or 10 encounters. While Corvin lives, favour wins and prestige does not. */
export const lastLantern: Adventure = {
  format: 1,
  title: LAST_LANTERN.title,
  start: 'stair',
  traveller: { look: 'lamplighter', name: { en: 'Corvin', de: 'Corvin' }, life: 80, damage: 10 },
  creatures: {
    tollkeeper: { name: { en: 'The Tollkeeper', de: 'Der Zöllner' }, look: 'ogre', ...figures(200, 3, 'richest', 20) },
    'drowned-sailor': {
      name: { en: 'Drowned Sailor', de: 'Ertrunkener Matrose' },
      look: 'skeleton',
      ...figures(60, 1, 'weakest', 5),
    },
    moth: { name: { en: 'Lantern Moth', de: 'Laternenmotte' }, look: 'drone', ...figures(30, 4, 'last', 5) },
    'false-keeper': {
      name: { en: 'The False Keeper', de: 'Der falsche Wärter' },
      look: 'barrier-magus',
      ...figures(150, 5, 'leader', 25),
    },
    'long-night': {
      name: { en: 'The Long Night', de: 'Die Lange Nacht' },
      look: 'dragon',
      life: [350, 510, 690, 880],
      prestige: 6,
      prey: 'everyone',
      damage: [35, 40, 40, 40],
    },
  },
  encounters: {
    toll: { name: { en: 'The Tollkeeper', de: 'Der Zöllner' }, creatures: ['tollkeeper'] },
    crew: {
      name: { en: 'The Drowned Crew', de: 'Die ertrunkene Mannschaft' },
      creatures: ['drowned-sailor', 'drowned-sailor', 'drowned-sailor'],
    },
    moths: { name: { en: 'Lantern Moths', de: 'Laternenmotten' }, rule: 'hivemind', creatures: ['moth'] },
    'false-keeper': {
      name: { en: 'The False Keeper', de: 'Der falsche Wärter' },
      rule: 'barrier-magus',
      creatures: ['false-keeper'],
    },
    'long-night': { name: { en: 'The Long Night', de: 'Die Lange Nacht' }, creatures: ['long-night'] },
  },
  passages: {
    stair: {
      title: { en: 'Four Hundred Steps', de: 'Vierhundert Stufen' },
      text: {
        en: 'Sixty years ago the sea took Vael, and the mountain closed over it. Corvin was the boy who should have lit the beacon that night. He has kept one flame alive ever since. “Get me down there,” he says, “and whoever has stood by me best shall have the keys of the city.” On the first landing, something holds out a very large hand.',
        de: 'Vor sechzig Jahren holte das Meer die Stadt Vael, und der Berg schloss sich darüber. Corvin war der Junge, der in jener Nacht das Leuchtfeuer hätte entzünden sollen. Seither hütet er eine einzige Flamme. „Bringt mich hinunter“, sagt er, „und wer mir am treuesten beisteht, bekommt die Schlüssel der Stadt.“ Auf dem ersten Absatz streckt euch etwas eine sehr große Hand entgegen.',
      },
      encounter: 'toll',
      next: [{ to: 'fork' }],
    },
    fork: {
      title: { en: 'Water or Air', de: 'Wasser oder Luft' },
      text: {
        en: 'The stair ends above a black canal. A barge still rocks at its mooring, with wet footprints on the deck. Overhead, the ropewalks of the old chandlers sag away into the dark. Corvin looks at the ropes, then at his knees, and says nothing.',
        de: 'Die Treppe endet über einem schwarzen Kanal. Ein Kahn schaukelt noch am Pfahl, auf dem Deck sind nasse Fußspuren. Über euch hängen die Stege der alten Seiler ins Dunkel. Corvin sieht auf die Seile, dann auf seine Knie, und schweigt.',
      },
      choices: [
        { to: 'barge', text: { en: 'Take the barge.', de: 'Den Kahn nehmen.' } },
        { to: 'ropes', text: { en: 'Cross by the ropes.', de: 'Über die Seile gehen.' } },
      ],
    },
    barge: {
      title: { en: 'Fares, Please', de: 'Fahrgeld, bitte' },
      text: {
        en: 'The barge casts off by itself. Halfway down the canal its crew climbs back aboard, streaming weed, and finds strangers in its seats.',
        de: 'Der Kahn legt von selbst ab. Auf halber Strecke klettert seine Mannschaft triefend an Bord zurück und findet Fremde auf ihren Plätzen.',
      },
      encounter: 'crew',
      next: [{ to: 'hold' }],
    },
    hold: {
      title: { en: 'The Cargo', de: 'Die Ladung' },
      text: {
        en: 'In the hold stands a cask of beacon oil, still sealed. You shoulder it. The chest beside it would rather you had not.',
        de: 'Im Laderaum steht ein versiegeltes Fass Leuchtöl. Ihr schultert es. Der Truhe daneben wäre es lieber, ihr hättet es gelassen.',
      },
      sets: 'oil',
      encounter: 'mimic',
      next: [{ to: 'market' }],
    },
    ropes: {
      title: { en: 'The Ropewalk', de: 'Der Seilsteg' },
      text: {
        en: 'The ropes are as old as Corvin, and complain more. He barks both shins on the first span. The second will hold only if everyone hauls.',
        de: 'Die Seile sind so alt wie Corvin und klagen lauter. Auf dem ersten Stück schlägt er sich beide Schienbeine auf. Das zweite hält nur, wenn alle ziehen.',
      },
      effects: [{ who: 'traveller', life: -10 }],
      encounter: 'rope-bridge',
      next: [{ to: 'loft' }],
    },
    loft: {
      title: { en: 'The Bell Loft', de: 'Der Glockenstuhl' },
      text: {
        en: 'The ropes end in a belfry. Corvin unhooks the harbourmaster’s handbell and wraps it in his scarf. Then the rafters unfold a thousand wings: they have seen the lantern.',
        de: 'Die Seile enden in einem Glockenturm. Corvin nimmt die Handglocke des Hafenmeisters vom Haken und wickelt sie in seinen Schal. Da entfalten die Balken tausend Flügel: Sie haben die Laterne gesehen.',
      },
      sets: 'bell',
      encounter: 'moths',
      next: [{ to: 'market' }],
    },
    market: {
      title: { en: 'Another Light', de: 'Ein anderes Licht' },
      text: {
        en: 'In the fish market a small flame bobs between the stalls, just like yours. It wants you to follow it into the deep water, and it will not take no for an answer.',
        de: 'Auf dem Fischmarkt tanzt eine kleine Flamme zwischen den Ständen, genau wie eure. Sie will euch ins tiefe Wasser locken und lässt kein Nein gelten.',
      },
      encounter: 'wisp',
      next: [{ to: 'alone', if: 'traveller-lost' }, { to: 'home' }],
    },
    home: {
      title: { en: 'Herring Lane', de: 'Die Heringsgasse' },
      text: {
        en: 'Corvin stops at a low green door. “My mother’s,” he says. “I would like to sit down for a moment.” Across the square the mint stands open, and something in there is counting coins.',
        de: 'Corvin bleibt vor einer niedrigen grünen Tür stehen. „Das Haus meiner Mutter“, sagt er. „Ich würde mich gern kurz setzen.“ Jenseits des Platzes steht die Münze offen, und darin zählt jemand Geld.',
      },
      choices: [
        { to: 'kitchen', text: { en: 'Let him rest.', de: 'Ihn ausruhen lassen.' } },
        { to: 'mint', text: { en: 'Drag him on to the mint.', de: 'Ihn zur Münze weiterzerren.' } },
      ],
    },
    kitchen: {
      title: { en: 'The Kitchen', de: 'Die Küche' },
      text: {
        en: 'He sleeps in a chair too small for him, and wakes ten years younger. By the stove is a household shrine, with a little luck left in it.',
        de: 'Er schläft auf einem Stuhl, der ihm zu klein ist, und wacht zehn Jahre jünger auf. Am Herd steht ein Hausschrein, in dem noch ein wenig Glück steckt.',
      },
      effects: [{ who: 'traveller', life: 30 }],
      encounter: 'shrine',
      next: [{ to: 'chapel' }],
    },
    alone: {
      title: { en: 'The Flame Goes On', de: 'Die Flamme brennt weiter' },
      text: {
        en: 'You lay Corvin in a doorway on Herring Lane, and one of you picks up the lantern. There will be no keys now, only what you can carry. The mint is just across the square.',
        de: 'Ihr bettet Corvin in einen Hauseingang der Heringsgasse, und jemand hebt die Laterne auf. Schlüssel gibt es nun keine mehr, nur was ihr tragen könnt. Die Münze liegt gleich gegenüber.',
      },
      next: [{ to: 'mint' }],
    },
    mint: {
      title: { en: 'The Mint', de: 'Die Münze' },
      text: {
        en: 'Sixty years of counting, and the goblin had nearly finished. He sweeps the last heap into his sack and looks for the door.',
        de: 'Sechzig Jahre hat der Kobold gezählt und war fast fertig. Er fegt den letzten Haufen in seinen Sack und sieht sich nach der Tür um.',
      },
      encounter: 'gold-goblin',
      bonus: 2,
      next: [{ to: 'chapel' }],
    },
    chapel: {
      title: { en: 'The Harbourmaster', de: 'Der Hafenmeister' },
      text: {
        en: 'A grey figure in chains bars the quay. “I sent the boy home early,” it says. “It was my fault, never his. Will nobody ring my watch out?”',
        de: 'Eine graue Gestalt in Ketten versperrt den Kai. „Ich habe den Jungen früher heimgeschickt“, sagt sie. „Es war meine Schuld, nie seine. Läutet denn niemand meine Wache aus?“',
      },
      choices: [
        { to: 'rung', if: 'bell', text: { en: 'Ring the handbell.', de: 'Die Handglocke läuten.' } },
        {
          to: 'chains',
          text: { en: 'Cut his chains, and him with them.', de: 'Seine Ketten zerschlagen, und ihn dazu.' },
        },
        { to: 'sluice', text: { en: 'Go round by the sluices.', de: 'Den Umweg durch die Schleusen nehmen.' } },
      ],
    },
    rung: {
      title: { en: 'Eight Bells', de: 'Acht Glasen' },
      text: {
        en: 'He listens to the last stroke, and the chains drop empty. Your wounds ache less. Behind him is the door of the beacon tower, which opens only to a boast that nobody can match.',
        de: 'Er lauscht dem letzten Schlag, dann fallen die Ketten leer zu Boden. Eure Wunden schmerzen weniger. Hinter ihm liegt das Tor des Leuchtturms. Es öffnet sich nur einer Prahlerei, die niemand erreicht.',
      },
      effects: [{ who: 'everyone', life: 10 }],
      encounter: 'champions-door',
      next: [{ to: 'foot' }],
    },
    chains: {
      title: { en: 'No Mercy', de: 'Keine Gnade' },
      text: {
        en: 'He does not want to fight, but the chains do. There will be no honour in the last blow.',
        de: 'Er will nicht kämpfen, doch die Ketten wollen es. Der letzte Schlag wird niemandem Ehre machen.',
      },
      encounter: 'penitent',
      next: [{ to: 'foot' }],
    },
    sluice: {
      title: { en: 'The Sluices', de: 'Die Schleusen' },
      text: {
        en: 'The sluice gates still swing with a tide that is no longer there. Each has an edge like a cleaver. The slowest of you will learn how sharp.',
        de: 'Die Schleusentore schwingen noch mit einer Flut, die es nicht mehr gibt. Jedes hat eine Kante wie ein Hackbeil. Wer am langsamsten ist, erfährt, wie scharf.',
      },
      encounter: 'pendulum-hall',
      next: [{ to: 'foot' }],
    },
    foot: {
      title: { en: 'The Foot of the Tower', de: 'Am Fuß des Turms' },
      text: {
        en: 'What you took for three mooring ropes lift their heads out of the harbour.',
        de: 'Was ihr für drei Haltetaue gehalten habt, hebt die Köpfe aus dem Hafenbecken.',
      },
      encounter: 'hydra',
      bonus: 3,
      next: [{ to: 'gallery' }],
    },
    gallery: {
      title: { en: 'The Gallery', de: 'Die Galerie' },
      text: {
        en: 'Someone is already here, in a keeper’s coat, polishing a lamp that he has never lit. “Vael sleeps very well in the dark,” he says, and the air hardens around him.',
        de: 'Hier ist schon jemand. Er trägt den Rock des Wärters und poliert eine Lampe, die er nie entzündet hat. „Vael schläft sehr gut im Dunkeln“, sagt er, und die Luft um ihn wird hart.',
      },
      encounter: 'false-keeper',
      bonus: 3,
      next: [{ to: 'lamp' }],
    },
    lamp: {
      title: { en: 'A Dry Wick', de: 'Ein trockener Docht' },
      text: {
        en: 'The great lamp is dry. Above it the darkness has begun to move, and it has wings. The beacon will burn oil, or it will burn something dearer.',
        de: 'Die große Lampe ist trocken. Darüber beginnt sich die Dunkelheit zu regen, und sie hat Flügel. Das Leuchtfeuer brennt mit Öl, oder mit etwas Teurerem.',
      },
      choices: [
        { to: 'poured', if: 'oil', text: { en: 'Pour in the cask of oil.', de: 'Das Fass Öl hineingießen.' } },
        { to: 'bled', text: { en: 'Feed it with your own blood.', de: 'Es mit eurem eigenen Blut speisen.' } },
        {
          to: 'spent',
          unless: 'traveller-lost',
          text: { en: 'Let Corvin give what he has left.', de: 'Corvin geben lassen, was er noch hat.' },
        },
      ],
    },
    poured: {
      title: { en: 'Oil', de: 'Öl' },
      text: {
        en: 'The wick drinks, and the first warmth in sixty years runs through your bones. Now it needs only time to catch.',
        de: 'Der Docht trinkt, und die erste Wärme seit sechzig Jahren fährt euch in die Knochen. Nun braucht er nur noch Zeit.',
      },
      effects: [{ who: 'everyone', life: 10 }],
      next: [{ to: 'night' }],
    },
    bled: {
      title: { en: 'Blood', de: 'Blut' },
      text: {
        en: 'There is a groove in the brass for just this purpose. The lamp will remember who was most generous.',
        de: 'Im Messing ist eine Rinne für genau diesen Zweck. Die Lampe wird sich merken, wer am großzügigsten war.',
      },
      encounter: 'blood-altar',
      next: [{ to: 'night' }],
    },
    spent: {
      title: { en: 'Breath', de: 'Atem' },
      text: {
        en: 'He kneels and breathes on the wick, and goes on breathing long after he should have stopped.',
        de: 'Er kniet nieder und haucht auf den Docht, und haucht noch, als er längst hätte aufhören sollen.',
      },
      effects: [{ who: 'traveller', life: -25 }],
      next: [{ to: 'night' }],
    },
    night: {
      title: { en: 'The Long Night', de: 'Die Lange Nacht' },
      text: {
        en: 'It has lain on Vael for sixty years, and it does not mean to get up. Keep it off the flame.',
        de: 'Sechzig Jahre hat sie auf Vael gelegen, und sie denkt nicht daran aufzustehen. Haltet sie von der Flamme fern.',
      },
      encounter: 'long-night',
      bonus: 5,
      next: [{ to: 'embers', if: 'traveller-lost' }, { to: 'dawn' }],
    },
    dawn: {
      title: { en: 'The Keys of Vael', de: 'Die Schlüssel von Vael' },
      text: {
        en: 'The beacon roars, and street by street the drowned city shines back. Corvin watches until he is sure. Then he takes the keys from his neck. He has not counted your kills. He has counted who stood in front of him.',
        de: 'Das Leuchtfeuer braust auf, und Gasse um Gasse leuchtet die versunkene Stadt zurück. Corvin sieht zu, bis er sicher ist. Dann nimmt er die Schlüssel vom Hals. Eure Siege hat er nicht gezählt. Er hat gezählt, wer sich vor ihn stellte.',
      },
      ending: 'favour',
    },
    embers: {
      title: { en: 'Somebody Else’s Story', de: 'Die Geschichte eines anderen' },
      text: {
        en: 'The beacon burns, and the man who carried it is not there to see. Up in the taverns they will want to know who lit it. The most famous of you will be believed.',
        de: 'Das Leuchtfeuer brennt, und der Mann, der es trug, sieht es nicht mehr. Oben in den Schenken wird man wissen wollen, wer es entzündet hat. Glauben wird man, wer den größten Namen hat.',
      },
      ending: 'prestige',
    },
  },
};
