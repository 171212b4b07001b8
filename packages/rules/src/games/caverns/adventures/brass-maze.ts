import type { Adventure } from '../content-types.ts';
import { figures } from '../lair.ts';
import { BRASS_MAZE } from './listing.ts';

/** A maze of 9 to 11 encounters. The riddle at the gate shows the short way, and the dead ends hold other ways to win. */
export const brassMaze: Adventure = {
  format: 1,
  title: BRASS_MAZE.title,
  start: 'gate',
  creatures: {
    porter: {
      name: { en: 'The Brass Porter', de: 'Der Messingpförtner' },
      look: 'golem',
      ...figures(170, 3, 'softest', 10),
    },
    sweeper: { name: { en: 'Sweeper', de: 'Kehrer' }, look: 'powder-beetle', ...figures(70, 2, 'last', 5) },
    warden: { name: { en: 'The Warden', de: 'Der Aufseher' }, look: 'minotaur', ...figures(200, 3, 1, 10) },
    mainspring: {
      name: { en: 'The Mainspring', de: 'Die Triebfeder' },
      look: 'ragnarok',
      life: [250, 290, 355, 425],
      prestige: 6,
      prey: 'front-half',
      damage: 20,
    },
  },
  encounters: {
    porter: { name: { en: 'The Brass Porter', de: 'Der Messingpförtner' }, rule: 'golem', creatures: ['porter'] },
    sweepers: { name: { en: 'The Sweepers', de: 'Die Kehrer' }, creatures: ['sweeper', 'sweeper'] },
    warden: { name: { en: 'The Warden', de: 'Der Aufseher' }, rule: 'minotaur', creatures: ['warden'] },
    mainspring: { name: { en: 'The Mainspring', de: 'Die Triebfeder' }, rule: 'ragnarok', creatures: ['mainspring'] },
  },
  passages: {
    gate: {
      title: { en: 'Visitors Will Be Wound Up', de: 'Besucher werden aufgezogen' },
      text: {
        en: 'Ottilie Quill built clocks until nobody could afford them, and then she built this. The gate locks behind you. Engraved on its inside are the words: “I rise with the sun, I distrust my own face, and I never take the last step.” The porter comes to take your coats, arms and all.',
        de: 'Ottilie Quill baute Uhren, bis sie niemand mehr bezahlen konnte, und dann baute sie dies. Das Tor fällt hinter euch zu. Innen ist eingraviert: „Ich stehe mit der Sonne auf, ich misstraue meinem Gesicht, und den letzten Schritt tue ich nie.“ Der Pförtner kommt, um euch die Mäntel abzunehmen, samt den Armen.',
      },
      encounter: 'porter',
      next: [{ to: 'dial' }],
    },
    dial: {
      title: { en: 'The Dial', de: 'Das Zifferblatt' },
      text: {
        en: 'You stand on the face of an enormous clock, with a compass rose at its hub. The corridors tick past, and only those that you have not yet tried stay open long enough.',
        de: 'Ihr steht auf dem Blatt einer riesigen Uhr, mit einer Windrose in der Mitte. Die Gänge ticken vorbei, und nur jene, die ihr noch nicht versucht habt, bleiben lange genug offen.',
      },
      choices: [
        {
          to: 'west',
          unless: 'key',
          text: { en: 'West, towards a smell of oil.', de: 'Nach Westen, wo es nach Öl riecht.' },
        },
        {
          to: 'north',
          unless: 'plan',
          text: { en: 'North, towards a slow, heavy beat.', de: 'Nach Norden, auf ein langsames, schweres Pochen zu.' },
        },
        { to: 'east', text: { en: 'East, where it is quiet.', de: 'Nach Osten, wo es still ist.' } },
      ],
    },
    west: {
      title: { en: 'The Workshop', de: 'Die Werkstatt' },
      text: {
        en: 'A dead end, but a furnished one. You pocket a winding key as long as your arm. The toolbox objects, and when it has had its say the floor will carry you back to the dial.',
        de: 'Eine Sackgasse, aber eine möblierte. Ihr steckt einen armlangen Aufziehschlüssel ein. Der Werkzeugkasten hat Einwände, und wenn er sie vorgebracht hat, trägt euch der Boden zum Zifferblatt zurück.',
      },
      sets: 'key',
      encounter: 'mimic',
      next: [{ to: 'dial' }],
    },
    north: {
      title: { en: 'The Escapement', de: 'Die Hemmung' },
      text: {
        en: 'Another dead end. Scratched on its wall is a plan of the maze, with one small hatch circled twice. The way back lies under the pendulums.',
        de: 'Wieder eine Sackgasse. In die Wand ist ein Plan des Labyrinths geritzt, eine kleine Luke ist doppelt umkreist. Der Rückweg führt unter den Pendeln hindurch.',
      },
      sets: 'plan',
      encounter: 'pendulum-hall',
      next: [{ to: 'dial' }],
    },
    east: {
      title: { en: 'Housekeeping', de: 'Hausputz' },
      text: {
        en: 'A painted sun rises at the end of the passage, and the wall slides shut behind you. It is quiet here because it is kept very clean. You are the dirt.',
        de: 'Am Ende des Gangs geht eine gemalte Sonne auf, und hinter euch schließt sich die Wand. Es ist so still, weil hier sehr gründlich geputzt wird. Der Schmutz seid ihr.',
      },
      encounter: 'sweepers',
      next: [{ to: 'faces' }],
    },
    faces: {
      title: { en: 'Two Doors', de: 'Zwei Türen' },
      text: {
        en: 'One door bears Ottilie Quill’s portrait, smiling and beckoning. The other is plain, and rather dented.',
        de: 'Die eine Tür trägt das Bildnis von Ottilie Quill, die lächelt und winkt. Die andere ist schlicht und ziemlich verbeult.',
      },
      choices: [
        { to: 'portrait', text: { en: 'Follow the smile.', de: 'Dem Lächeln folgen.' } },
        { to: 'plain', text: { en: 'Take the dented door.', de: 'Die verbeulte Tür nehmen.' } },
      ],
    },
    portrait: {
      title: { en: 'The Hall of Mirrors', de: 'Der Spiegelsaal' },
      text: {
        en: 'She did warn you. The door slams on your heels, and a hundred reflections draw their swords. One of them is not a reflection.',
        de: 'Sie hatte euch gewarnt. Die Tür schlägt euch in die Fersen, und hundert Spiegelbilder ziehen das Schwert. Eines davon ist kein Spiegelbild.',
      },
      effects: [{ who: 'everyone', life: -5 }],
      encounter: 'mirror-knight',
      next: [{ to: 'masks' }],
    },
    masks: {
      title: { en: 'The Way Out of the Mirrors', de: 'Der Weg aus den Spiegeln' },
      text: {
        en: 'Each of you steps out through a different pane. It takes a moment to notice whose boots you are wearing.',
        de: 'Alle steigen durch eine andere Scheibe hinaus. Es dauert einen Moment, bis ihr merkt, wessen Stiefel ihr tragt.',
      },
      encounter: 'thantigist',
      next: [{ to: 'well' }],
    },
    plain: {
      title: { en: 'The Servants’ Passage', de: 'Der Dienstbotengang' },
      text: {
        en: 'Behind the dents is a corridor of statues, all of them running away. So that is where the servants went.',
        de: 'Hinter den Beulen liegt ein Gang voller Statuen, die alle davonlaufen. Da sind die Dienstboten also geblieben.',
      },
      encounter: 'gorgon',
      next: [{ to: 'pantry' }],
    },
    pantry: {
      title: { en: 'The Pantry', de: 'Die Speisekammer' },
      text: {
        en: 'The cook kept a saint on the shelf between the pickles. He has had no callers for years, and is inclined to be generous, within reason.',
        de: 'Die Köchin hatte zwischen den Gurken einen Heiligen stehen. Er hatte seit Jahren keinen Besuch und ist großzügig gestimmt, in Maßen.',
      },
      encounter: 'shrine',
      next: [{ to: 'well' }],
    },
    well: {
      title: { en: 'The Chain Well', de: 'Der Kettenschacht' },
      text: {
        en: 'Every path meets at the shaft where the weights hang. You rest in its cool draught. The only way over is the chain itself, and it must be held taut by all.',
        de: 'Alle Wege treffen sich an dem Schacht, in dem die Gewichte hängen. Ihr rastet in seinem kühlen Luftzug. Hinüber führt nur die Kette selbst, und alle müssen sie straff halten.',
      },
      effects: [{ who: 'everyone', life: 20 }],
      encounter: 'rope-bridge',
      next: [{ to: 'stairs' }],
    },
    stairs: {
      title: { en: 'Twelve Steps', de: 'Zwölf Stufen' },
      text: {
        en: 'A stair of twelve numbered steps climbs to a golden arch. Beside the eleventh is a gap in the rail, and nothing beyond it but darkness.',
        de: 'Zwölf nummerierte Stufen führen zu einem goldenen Bogen. Neben der elften klafft eine Lücke im Geländer, dahinter ist nur Dunkelheit.',
      },
      choices: [
        { to: 'twelfth', text: { en: 'Climb to the arch.', de: 'Zum Bogen hinaufsteigen.' } },
        { to: 'eleventh', text: { en: 'Step off at the eleventh.', de: 'Bei der elften ins Leere treten.' } },
      ],
    },
    twelfth: {
      title: { en: 'Midnight', de: 'Mitternacht' },
      text: {
        en: 'The twelfth step strikes the hour, with you inside the bell. You land in the boiler room, where something swollen and glowing has been eating the coal.',
        de: 'Die zwölfte Stufe schlägt die Stunde, und ihr steckt in der Glocke. Ihr landet im Kesselraum, wo etwas Pralles, Glühendes die Kohle gefressen hat.',
      },
      effects: [{ who: 'everyone', life: -10 }],
      encounter: 'powder-beetle',
      next: [{ to: 'ring' }],
    },
    eleventh: {
      title: { en: 'A Black Carpet', de: 'Ein schwarzer Teppich' },
      text: {
        en: 'The darkness is velvet, and a hand’s breadth down. It leads to Quill’s private door, which she built to admit nobody but an original.',
        de: 'Die Dunkelheit ist aus Samt und liegt eine Handbreit tiefer. Sie führt zu Quills Privattür, die nur Originale einlässt.',
      },
      encounter: 'champions-door',
      next: [{ to: 'ring' }],
    },
    ring: {
      title: { en: 'The Inner Ring', de: 'Der innere Ring' },
      text: {
        en: 'Every maze has one. This one is wound by its own hoofbeats, so it is best not kept waiting.',
        de: 'Jedes Labyrinth hat einen. Dieser zieht sich mit den eigenen Hufschlägen auf, man lässt ihn also besser nicht warten.',
      },
      encounter: 'warden',
      bonus: 3,
      next: [{ to: 'regulator' }],
    },
    regulator: {
      title: { en: 'The Regulator', de: 'Der Regler' },
      text: {
        en: 'Quill’s last apprentice has kept perfect time for ninety years, inside a glass dome. He sees that you are late.',
        de: 'Quills letzter Lehrling hält seit neunzig Jahren unter einem Glassturz die genaue Zeit. Er stellt fest, dass ihr zu spät seid.',
      },
      encounter: 'barrier-magus',
      bonus: 3,
      next: [{ to: 'heart' }],
    },
    heart: {
      title: { en: 'The Heart of the Maze', de: 'Das Herz des Labyrinths' },
      text: {
        en: 'The mainspring uncoils into the shape of a giant. Nothing in here will open while it runs.',
        de: 'Die Triebfeder entrollt sich zur Gestalt eines Riesen. Solange sie läuft, öffnet sich hier nichts.',
      },
      encounter: 'mainspring',
      bonus: 5,
      next: [{ to: 'exits' }],
    },
    exits: {
      title: { en: 'The Ways Out', de: 'Die Ausgänge' },
      text: {
        en: 'Silence, for the first time. Then the ceiling starts to sink. The front door will honour the most famous among you. What else is open depends on what you have found.',
        de: 'Zum ersten Mal ist es still. Dann beginnt die Decke zu sinken. Das Hauptportal ehrt, wer den meisten Ruhm hat. Was sonst noch offensteht, hängt davon ab, was ihr gefunden habt.',
      },
      choices: [
        {
          to: 'front',
          text: { en: 'The front door: the most prestige wins.', de: 'Das Hauptportal: Der meiste Ruhm gewinnt.' },
        },
        {
          to: 'hatch',
          if: 'plan',
          text: {
            en: 'The hatch on the plan: a race, and the most life wins.',
            de: 'Die Luke aus dem Plan: ein Wettlauf, das meiste Leben gewinnt.',
          },
        },
        {
          to: 'wound',
          if: 'key',
          text: {
            en: 'Wind the ceiling back up: a blood price, and all who survive it win.',
            de: 'Die Decke hochkurbeln: ein Blutpreis, und wer ihn überlebt, gewinnt.',
          },
        },
      ],
    },
    front: {
      title: { en: 'By the Front Door', de: 'Durch das Hauptportal' },
      text: {
        en: 'A brass hand writes one name in the visitors’ book, blots it, and shows the rest of you to the tradesmen’s exit.',
        de: 'Eine Messinghand schreibt einen Namen ins Gästebuch, löscht die Tinte ab und weist den Übrigen den Lieferantenausgang.',
      },
      ending: 'prestige',
    },
    hatch: {
      title: { en: 'By the Hatch', de: 'Durch die Luke' },
      text: {
        en: 'It is a long crawl, and Quill’s fortune lies at the end of it. Fame is no help in a pipe. The soundest knees get there first.',
        de: 'Es ist ein langer Kriechgang, und an seinem Ende liegt Quills Vermögen. Ruhm hilft nicht in einem Rohr. Die gesündesten Knie sind zuerst da.',
      },
      ending: 'life',
    },
    wound: {
      title: { en: 'All Together', de: 'Alle zusammen' },
      text: {
        en: 'The key takes every hand, and most of the skin from each. Turn by turn the ceiling rises, and with it every door in the maze. Under the last is engraved: “I wondered if anyone would think of that.”',
        de: 'Der Schlüssel braucht jede Hand und von jeder die meiste Haut. Drehung um Drehung hebt sich die Decke, und mit ihr jede Tür des Labyrinths. Unter der letzten steht: „Ich war gespannt, ob jemand darauf kommt.“',
      },
      effects: [{ who: 'everyone', life: -20 }],
      ending: 'survivors',
    },
  },
};
