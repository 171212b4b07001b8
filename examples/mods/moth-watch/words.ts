export const words = {
  keeper: { en: 'Keeper', de: 'Hüter' },
  'keeper.does': { en: 'Keep the beacon lit for four nights.', de: 'Lass das Feuer vier Nächte brennen.' },
  mothkin: { en: 'Mothkin', de: 'Mottenfreund' },
  'mothkin.does': { en: 'Put the beacon out on two nights.', de: 'Lösch das Feuer in zwei Nächten.' },
  blaze: { en: 'Blaze', de: 'Lohe' },
  'blaze.does': { en: 'Burns up one moth.', de: 'Verbrennt eine Motte.' },
  flame: { en: 'Flame', de: 'Flamme' },
  'flame.does': { en: 'Harms nobody.', de: 'Schadet niemandem.' },
  moth: { en: 'Moth', de: 'Motte' },
  'moth.does': { en: 'Puts the beacon out.', de: 'Löscht das Feuer.' },
  warden: { en: 'Warden', de: 'Türmer' },
  'warden.does': { en: 'Chooses the lanterns that count.', de: 'Wählt die Laternen, die zählen.' },
  raised: { en: 'Raised: “Take mine”', de: 'Gehoben: „Nimm meine“' },
  lowered: { en: 'Lowered: “Not mine”', de: 'Gesenkt: „Meine nicht“' },
  lit: { en: 'Light', de: 'Licht' },
  dark: { en: 'Darkness', de: 'Finsternis' },
  nights: { en: 'Nights', de: 'Nächte' },
  tower: { en: 'The tower has {hooks} hooks', de: 'Der Turm hat {hooks} Haken' },
  hung: { en: 'Night {night}: {was}', de: 'Nacht {night}: {was}' },
  fill: { en: 'Fill your lantern', de: 'Füll deine Laterne' },
  choose: { en: 'Choose {hooks} lanterns', de: 'Wähl {hooks} Laternen' },
  raise: { en: 'Raise', de: 'Heben' },
  lower: { en: 'Lower', de: 'Senken' },
  hang: { en: 'Hang', de: 'Aufhängen' },
  'raise.told': { en: '{who} raises a lantern: “Take mine!”', de: '{who} hebt die Laterne: „Nimm meine!“' },
  'lower.told': { en: '{who} lowers a lantern: “Not mine!”', de: '{who} senkt die Laterne: „Meine nicht!“' },
  'hang.told': {
    en: '{who} chooses {seats}. Moths: {moths}, blazes: {blazes}. {was}!',
    de: '{who} wählt {seats}. Motten: {moths}, Lohen: {blazes}. {was}!',
  },
  is: { en: '{who} is a {role}', de: '{who} ist ein {role}' },
  'keeper.won': { en: 'The Keepers win', de: 'Die Hüter siegen' },
  'mothkin.won': { en: 'The Mothkin win', de: 'Die Mottenfreunde siegen' },
  illegal: { en: 'That is not a move now.', de: 'Das geht jetzt nicht.' },
  unknown: { en: 'Try "raise flame" or "hang 0 2 3".', de: 'Tippe „raise flame“ oder „hang 0 2 3“.' },
};

export const help = {
  en: `The Keepers win with four lit nights. Two Mothkin (three from eight players) know each other, and need two dark.\n
Everyone has the same six cards. Each night you shut one in your lantern, and raise it (“take mine”) or lower it.\n
Only then does the Warden choose whose lanterns count: half of them, raised ones first. They are mixed and opened.
If there are more moths than blazes, the night is dark. The other lanterns are emptied unseen, and the bell moves on.\n
By the fifth night even a Keeper must have played a moth. Be rid of it while enough others raise. Anyone may lie.`,
  de: `Die Hüter siegen mit vier hellen Nächten. Zwei Mottenfreunde (ab acht: drei) kennen sich und brauchen zwei dunkle.\n
Alle haben dieselben sechs Karten. Jede Nacht kommt eine in deine Laterne. Heb sie („nimm meine“) oder senk sie.\n
Erst dann wählt der Türmer, welche Laternen zählen: die Hälfte, gehobene zuerst. Sie werden gemischt und geöffnet.
Bei mehr Motten als Lohen ist die Nacht dunkel. Die übrigen werden ungesehen geleert, und die Glocke wandert weiter.\n
Bis zur fünften Nacht muss auch ein Hüter eine Motte spielen. Werde sie los, wenn genug heben. Alle dürfen lügen.`,
};
