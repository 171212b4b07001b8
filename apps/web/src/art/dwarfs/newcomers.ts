import {
  brows,
  type Bust,
  DARK,
  eyes,
  FAIR,
  grin,
  lashes,
  nose,
  RUDDY,
  smallNose,
  smile,
  strands,
  TAN,
} from './anatomy.ts';
import { BLOOD, BONE, BRASS, GOLD, INK, ROPE } from '../palette.ts';
import { flat, inked, line, oval, paired, rod, solid } from '../pen.ts';
import { repeat } from '../scatter.ts';
import { shutEyes } from './faces.ts';

export const cook: Bust = {
  colour: '#ffb48f',
  skin: RUDDY,
  girth: 29,
  outfit: () => inked('M34 64H66L56 78H44z', BONE, 0.9),
  features: () =>
    [
      solid('M45 65H55Q55 74 50 77Q45 74 45 65z', '#33262f', 2) + shutEyes() + grin(59),
      paired(50, solid('M50 55Q42 52 36 56Q30 58 30 51Q24 56 29 61Q38 66 50 58z', '#33262f', 1.5)),
      nose(RUDDY, 6.6) + brows('#33262f', -12),
      solid(
        'M34 29C16 28 20 8 36 13C40 4 60 4 64 13C80 8 84 28 66 29z',
        '#fffaf0',
        3,
        strands('M41 27 39 18M50 26V15M59 27 61 18'),
      ),
      solid('M32 28Q50 24 68 28V36Q50 32 32 36z', '#fffaf0', 2),
    ].join(''),
};

export const granny: Bust = {
  colour: '#cdb4f7',
  skin: TAN,
  girth: 23,
  outfit: () => inked('M24 62H76L50 88z', '#8f74c4', 0.9) + inked(oval(50, 74, 3), GOLD, 0.8),
  behind: () =>
    paired(50, rod('M28 14 64 25', BRASS, 1.6) + inked(oval(28, 14, 2.4), BLOOD, 1)) +
    solid(oval(50, 20, 11, 9), '#dcd8e0', 3, strands('M43 20Q50 11 57 20')),
  features: () =>
    [
      solid(
        'M29 52C19 16 81 16 71 52Q66 38 50 33Q34 38 29 52z',
        '#dcd8e0',
        2.5,
        strands('M50 26V33M46 30Q35 32 31 42M54 30Q65 32 69 42'),
      ),
      eyes(0.2, '#6b4a1c') + lashes('#dcd8e0') + smallNose() + line('M44 59Q50 64 56 59', '#7a1f24', 1.5),
      paired(
        50,
        line('M35 48H48Q48 54 41.5 54T35 48M48 49H50', '#5c2f6b', 1.2) +
          strands('M41 57Q39 60 41 63') +
          inked(oval(30, 56, 2), '#fff', 0.7),
      ),
    ].join(''),
};

export const trapper: Bust = {
  colour: '#a06a3c',
  skin: DARK,
  girth: 27,
  outfit: () => paired(50, inked('M20 62H40L44 84 34 78 30 82 26 75 20 77z', ROPE, 0.9)),
  behind: () => paired(50, rod('M36 26Q22 24 19 12M27 23 29 12M22 19 15 21', BONE, 2.6)),
  features: () =>
    [
      solid('M33 50Q38 58 50 56Q62 58 67 50Q70 74 50 78Q30 74 33 50z', '#2f2630', 3) +
        eyes(0.5, '#5a3018') +
        grin(61) +
        nose(DARK, 6),
      solid('M30 34C30 12 70 12 70 34z', '#a06a3c', 4),
      paired(50, solid('M24 36H34Q35 52 31 62Q24 66 22 58z', ROPE, 2, strands('M26 44 28 48M26 53 28 57'))),
      solid(
        'M26 30Q31 25 36 27Q43 23 50 26Q57 23 64 27Q69 25 74 30V38Q50 33 26 38z',
        ROPE,
        2,
        strands('M36 30V33M45 29V32M55 29V32M64 30V33'),
      ),
      brows('#2f2630', -2),
    ].join(''),
};

export const bard: Bust = {
  colour: '#dd3fd0',
  skin: FAIR,
  girth: 20,
  outfit: () => repeat(5, (index) => inked(oval(34 + index * 8, 73 - Math.abs(index - 2) * 2, 5), BONE, 0.9)),
  behind: () => solid('M29 34H71Q80 56 74 66Q68 69 62 66H38Q32 69 26 66Q20 56 29 34z', '#2f2a44', 3),
  features: () =>
    [
      solid('M29 54Q26 30 50 30T71 54L66 40H34z', '#2f2a44', 2) +
        eyes(0.9, '#7a4a1c') +
        lashes('#2f2a44') +
        smallNose() +
        smile(),
      flat(oval(60, 56, 0.8), INK),
      solid('M60 26Q62 10 84 12Q80 15 82 18Q76 19 77 23Q70 23 68 29z', BONE, 2, strands('M63 26Q68 16 79 14')),
      solid(
        'M31 36C8 36 16 16 44 16Q70 16 71 34Q50 29 31 36z',
        '#dd3fd0',
        4,
        strands('M30 33Q26 26 33 20M44 30Q42 23 47 18'),
      ),
      solid(oval(64, 28, 3.2), GOLD, 1),
    ].join(''),
};
