// Written by learn/saboteur.mjs. The form is that of `makeWeights`.
export const LEARNED: string = `digger habit 140 6 -21 -7 -3 -8 6 4 -11 -27 8 -23 15 -36 -17 -9 -6 -5 -16 0 0 0 0
digger keep 1 3 0 3 -24 -4 6 1 14 8 4 -3 -1 10 -14 -14 19 20 -3 0 0 0 0
digger exposure -104 -46 -4 2 26 -5 -16 -6 20 -15 -21 -72 -14 -6 10 21 53 -24 -51 0 0 0 0
digger findsGold -3 48 -38 43 9 -38 37 8 -41 -25 -10 -51 40 -23 7 10 5 -27 -28 0 0 0 0
digger detour -11 -3 13 0 -14 -3 0 6 15 1 -4 -9 0 10 3 -8 -3 1 9 0 0 0 0
digger atBestEnd 5 6 -8 -11 -22 -1 -7 -4 -9 -3 6 8 14 -19 -15 -14 1 0 1 0 0 0 0
digger turnsBestEnd 13 5 31 -1 -16 -9 10 1 -7 19 7 -15 7 27 0 -6 -13 -13 6 0 0 0 0
digger closesLoop -3 0 -2 5 5 17 1 -2 -5 -2 -4 -3 -22 14 7 -3 -1 -11 5 0 0 0 0
digger cutsTunnel -15 -14 8 -10 12 -4 5 4 -10 11 11 16 2 -2 16 -11 -8 11 0 0 0 0 0
digger cutsFarBack -7 1 -2 -7 -10 10 -14 0 18 17 8 15 17 -20 -5 6 -5 1 2 0 0 0 0
digger news -42 -16 24 1 -2 8 -7 0 12 28 17 7 -12 16 28 -1 -5 1 19 0 0 0 0
digger likelyGoal -27 -1 13 5 9 -14 14 1 -5 4 18 -3 13 7 -1 -2 -3 -14 19 0 0 0 0
digger outerGoal -5 0 6 -1 2 3 -3 -1 -11 2 2 1 -4 6 -5 4 1 -8 -1 0 0 0 0
digger reportedGoal 7 -5 -2 -5 -2 -8 6 1 3 0 -1 1 -4 -6 -2 -14 -2 1 7 0 0 0 0
digger mendSelf -16 -12 2 -2 5 12 -12 -4 10 11 -9 17 -2 11 1 0 -42 3 12 0 0 0 0
digger mendSelfFully -14 -14 4 -6 7 19 -14 -4 7 10 -7 11 -3 11 5 2 -43 4 11 0 0 0 0
digger mendSelfWithPaths 35 -30 8 -23 -11 -3 1 -3 0 -25 -7 -4 -23 12 -5 7 75 -3 -24 0 0 0 0
digger mendSelfAtRisk -15 -5 16 8 -2 -4 9 -1 -22 6 -5 -6 24 12 6 -10 -21 -16 9 0 0 0 0
digger playTwin 9 5 -2 -4 3 -4 -3 -2 -9 -6 0 0 -7 1 0 0 -4 2 2 0 0 0 0
digger discardTwin 4 3 0 3 3 0 -5 3 -8 3 -4 -3 -5 2 -1 -7 -4 -1 -1 0 0 0 0
digger discardStale 0 -11 16 -15 1 -1 6 -6 9 10 -6 -12 13 -10 -25 -5 -6 -13 -6 0 0 0 0
digger discardCure -42 3 -10 -2 24 3 2 5 2 37 28 6 0 -8 -16 -28 -83 3 28 0 0 0 0
digger discardWanted -20 9 -8 20 -2 6 4 9 12 0 11 -8 12 4 -4 -9 5 -2 5 0 0 0 0
digger idle -10 -5 3 -10 3 -4 -4 -8 5 5 2 2 1 19 -5 2 -26 6 6 0 0 0 0
digger play.cross -57 -1 6 19 21 4 -17 1 37 28 19 -3 41 -33 4 23 25 17 14 0 0 0 0
digger play.eastTee -75 2 3 25 10 7 -16 3 26 24 30 -7 25 -19 -2 17 34 23 23 0 0 0 0
digger play.east -46 0 -6 12 -30 -24 -10 -1 1 3 13 -7 0 4 -15 43 13 25 2 0 0 0 0
digger play.northTee -22 8 -11 9 16 9 -11 -2 32 16 9 2 4 2 -3 9 2 6 8 0 0 0 0
digger play.north 9 -7 0 -15 6 3 6 -3 -17 0 3 6 -15 9 -8 -3 -16 -14 6 0 0 0 0
digger play.bend -10 8 -7 8 16 7 -4 -1 9 -1 13 6 -8 21 10 2 -3 0 14 0 0 0 0
digger play.deadEnd 6 9 8 0 16 21 11 6 -12 -8 -11 23 -3 14 1 -11 -12 -8 14 0 0 0 0
digger play.break 15 -16 2 -17 -16 -17 4 4 17 1 -4 -1 8 5 -8 -17 -14 7 20 0 0 0 0
digger play.repair 11 -12 3 -16 -21 2 4 5 6 -17 -12 -11 -15 16 3 -7 -10 -1 -12 0 0 0 0
digger play.doubleRepair 15 -10 -1 -5 3 -3 8 4 -7 -4 -9 6 -12 6 4 10 -42 -10 -11 0 0 0 0
digger play.map 45 7 -2 -7 0 1 2 -2 -1 -19 -17 7 -15 26 -6 5 -5 9 -10 0 0 0 0
digger play.rockfall 13 -25 10 -16 -29 -15 14 12 -15 1 -12 -3 7 -10 23 -10 -38 -31 -11 0 0 0 0
digger discard.cross -23 1 18 22 13 6 -9 -9 -6 14 3 -18 30 -43 5 -15 19 10 -2 0 0 0 0
digger discard.eastTee -29 9 9 26 11 5 -5 -3 11 2 19 -18 26 -26 0 -4 28 12 2 0 0 0 0
digger discard.east -19 3 11 8 0 3 -1 1 -3 14 12 -21 17 -17 6 -6 21 1 -8 0 0 0 0
digger discard.northTee 11 18 -10 2 6 19 -12 -9 17 -10 0 -7 2 -9 -3 0 20 -5 -1 0 0 0 0
digger discard.north 28 9 1 -6 -3 5 5 -3 -12 -7 -5 2 -13 1 -2 -3 3 -8 -4 0 0 0 0
digger discard.bend 19 6 3 -1 -2 9 3 0 10 -7 -4 2 -1 -4 -2 -3 15 4 -4 0 0 0 0
digger discard.deadEnd 28 4 0 -8 -10 3 7 -2 -3 -12 -11 0 -18 18 -1 -3 1 -2 -1 0 0 0 0
digger discard.break -13 -15 -6 -8 -2 -25 4 0 -13 7 7 14 -6 9 -4 8 -15 3 -11 0 0 0 0
digger discard.repair 25 2 -10 -5 -3 -10 6 2 -25 -10 -9 4 -28 19 -3 -4 -5 -20 -2 0 0 0 0
digger discard.doubleRepair 17 -1 -11 -9 2 -6 10 1 -24 -3 -3 30 -22 0 8 17 -13 3 -2 0 0 0 0
digger discard.map 60 9 1 -7 -5 0 7 3 3 -19 -29 3 -9 9 -13 -34 7 2 -7 0 0 0 0
digger discard.rockfall -1 -8 -6 -10 0 -6 -2 -3 -27 4 -1 -11 3 -8 1 -7 -14 -20 -19 0 0 0 0
digger lay.gain 41 9 13 0 20 -12 -1 1 9 -12 -6 5 -9 21 9 -39 -17 15 19 0 0 0 0
digger lay.loss -12 -14 11 -5 -3 -6 -14 -11 -19 26 -15 -18 -5 -5 -5 4 -5 3 -31 0 0 0 0
digger lay.scarceGain 28 -39 26 -58 -39 3 11 -5 9 23 -12 32 -34 76 16 26 -23 -57 -26 0 0 0 0
digger lay.scarceLoss -32 33 -31 13 22 0 7 12 42 -5 20 18 30 -47 -17 -45 23 36 3 0 0 0 0
digger lay.secondEnd 6 -4 4 -6 -27 4 -1 -4 4 9 -6 14 -6 -20 -1 0 -1 -8 -2 0 0 0 0
digger lay.looksHelpful -38 -13 5 16 15 7 2 1 7 11 8 -10 -8 -2 7 -17 23 1 -2 0 0 0 0
digger lay.looksHarmful 22 6 -24 37 10 -2 -5 8 -9 15 5 23 -3 9 21 11 -10 11 2 0 0 0 0
digger lay.looksWrecking -21 13 1 9 0 -12 8 -6 5 -17 3 17 -5 0 -7 -22 10 0 2 0 0 0 0
digger lay.oneAway 21 -13 31 -10 30 -17 -7 0 -12 11 -21 -71 147 38 -47 39 -11 -11 -57 0 0 0 0
digger lay.twoAway -5 12 1 -15 -10 -22 31 2 -2 -28 -7 -5 47 29 -17 12 -1 -27 -35 0 0 0 0
digger lay.canGoOn 33 -9 16 -26 -1 -7 10 1 -22 -13 -10 -6 -8 -1 0 6 -24 -12 -8 0 0 0 0
digger rockfall.gain -40 6 -16 -5 1 10 -21 -3 11 -15 -5 0 -6 29 -42 -33 12 -25 6 0 0 0 0
digger rockfall.loss -18 -5 5 -1 -14 6 0 0 7 17 9 7 -9 -1 13 -23 -1 7 18 0 0 0 0
digger rockfall.scarceGain 52 -13 16 -36 -15 -15 32 -2 -28 6 -9 59 -68 51 34 -2 9 -21 -58 0 0 0 0
digger rockfall.scarceLoss -40 8 -24 6 3 14 -16 -7 21 -13 29 -8 26 -33 -43 -24 4 0 18 0 0 0 0
digger rockfall.secondEnd -6 -6 0 -3 -11 3 1 -5 -9 -4 15 4 -14 -7 -20 6 -5 -16 8 0 0 0 0
digger rockfall.looksHelpful 34 -27 6 3 33 16 -25 -11 12 7 -30 -22 -1 -23 3 29 -2 15 0 0 0 0 0
digger rockfall.looksHarmful 14 -9 7 -17 32 -18 8 7 -29 -8 -6 24 -14 5 12 -10 16 9 -29 0 0 0 0
digger rockfall.looksWrecking -18 2 -3 11 -22 12 -4 -2 23 16 13 -8 0 -6 3 -7 -19 8 30 0 0 0 0
digger rockfall.oneAway 30 -14 0 -10 12 -13 -39 -40 -29 -2 -46 2 147 -56 -54 15 48 -24 -58 0 0 0 0
digger rockfall.twoAway 15 6 -13 -2 19 -17 12 11 -24 -12 -14 -14 2 -4 20 0 11 -10 1 0 0 0 0
digger rockfall.canGoOn 19 23 -6 11 17 -14 8 4 33 -13 -4 24 -6 9 5 22 -42 9 6 0 0 0 0
digger break.fondness -19 -8 -7 -4 3 -7 4 2 -20 -8 16 -9 -16 -7 4 26 1 -5 -26 0 0 0 0
digger break.sureness 65 28 -10 -3 -23 3 8 3 5 6 -4 38 9 -16 -17 -18 -2 19 18 0 0 0 0
digger break.suspicion 17 5 4 -7 -10 -16 7 -1 -33 8 50 32 -7 19 9 30 -22 9 -16 0 0 0 0
digger break.decisive 20 7 6 -2 5 -6 -2 -1 -1 -2 -3 19 -9 15 -5 -12 -11 0 5 0 0 0 0
digger break.decisiveFondness 12 0 -7 -14 -3 -21 4 4 -12 -9 2 -14 25 -10 -10 -8 -17 -9 10 0 0 0 0
digger break.soonFondness -21 14 -8 31 -33 -23 9 3 0 -6 16 20 -3 -15 3 9 -12 31 10 0 0 0 0
digger break.spentFondness 6 -1 1 4 14 -7 11 7 -7 -3 1 -2 -3 -2 24 -3 -6 -8 -4 0 0 0 0
digger break.lastingFondness 33 21 20 15 8 -1 2 2 -2 12 6 -1 11 -21 19 19 -13 15 41 0 0 0 0
digger break.idleFondness -3 11 -1 9 10 -3 1 1 -2 -1 4 -7 -3 14 14 -13 0 -13 14 0 0 0 0
digger break.waitingFondness -29 -11 17 21 14 19 9 5 18 -17 24 4 32 53 34 1 12 16 46 0 0 0 0
digger repair.fondness -18 3 0 7 15 5 -13 -6 12 8 14 22 18 -5 1 -5 10 17 22 0 0 0 0
digger repair.sureness -20 1 -3 5 13 5 -17 -10 14 18 12 17 8 1 -6 -9 6 20 21 0 0 0 0
digger repair.suspicion 16 -1 14 -6 27 -30 36 27 -12 -16 0 11 4 11 24 -20 -1 -13 -5 0 0 0 0
digger repair.decisive 28 -5 -9 10 -12 -13 25 8 -17 -21 -10 -9 -2 -13 -6 -9 -10 -12 -7 0 0 0 0
digger repair.decisiveFondness -9 2 4 -9 3 15 -15 -2 17 -4 8 -2 -18 19 -5 14 7 6 -3 0 0 0 0
digger repair.soonFondness 14 -9 22 -9 13 3 16 12 -7 -4 6 -13 -13 21 7 -9 -9 -33 2 0 0 0 0
digger repair.spentFondness -9 14 -11 4 9 7 -8 -19 1 -1 -1 29 4 13 22 -4 0 -2 9 0 0 0 0
digger repair.lastingFondness 44 -47 41 -52 -28 3 -3 -7 -14 -5 -33 -23 -27 7 15 21 -33 -48 -63 0 0 0 0
digger repair.idleFondness -16 -9 -1 -19 -12 5 2 4 9 -12 13 0 10 19 7 -2 14 5 4 0 0 0 0
digger repair.waitingFondness 30 -29 30 -16 -3 3 1 -8 -16 -20 -38 -22 -12 26 12 -13 -12 -24 -32 0 0 0 0
saboteur habit 155 80 8 55 -62 -15 57 79 -10 11 5 -34 4 -10 56 -1 -65 -32 -21 0 0 0 0
saboteur keep 65 92 3 58 -59 -12 57 69 0 13 5 -11 -9 -5 58 11 -48 -23 -9 0 0 0 0
saboteur exposure 4 16 -14 22 -14 -13 9 9 -5 16 18 -22 -6 -27 11 -4 -5 14 -20 0 0 0 0
saboteur findsGold 10 27 6 29 -13 -12 20 25 -4 8 5 -6 -4 2 16 7 -13 -7 -5 0 0 0 0
saboteur detour 9 -5 -15 -3 11 7 6 -3 -4 -5 -1 -14 -4 23 11 13 -23 14 -4 0 0 0 0
saboteur atBestEnd 10 0 -19 3 -37 -16 9 2 -12 -19 22 -13 12 -4 -7 36 -18 0 -3 0 0 0 0
saboteur turnsBestEnd -14 -8 28 -10 -30 -2 11 18 -4 -11 2 -12 32 -4 -13 34 20 -17 3 0 0 0 0
saboteur closesLoop -3 13 -11 9 10 -1 0 7 -9 13 -11 6 -1 7 -7 8 -1 5 4 0 0 0 0
saboteur cutsTunnel -21 -8 -23 -10 17 2 -6 -5 21 -13 3 22 29 0 -19 10 13 -1 9 0 0 0 0
saboteur cutsFarBack -13 16 0 -6 -10 7 -1 -6 -12 17 -4 -4 7 28 -22 22 29 -3 20 0 0 0 0
saboteur news -19 -33 -5 -27 25 15 -21 -35 -1 -22 1 -7 0 7 -23 12 3 10 -6 0 0 0 0
saboteur likelyGoal 0 -3 0 -9 -2 -5 -9 -3 1 -3 -6 2 1 -2 -10 -4 18 -3 -7 0 0 0 0
saboteur outerGoal -3 -10 -9 -2 1 -2 -8 -10 1 -3 4 6 4 -7 3 -5 4 1 4 0 0 0 0
saboteur reportedGoal 12 6 6 5 4 -1 5 1 1 1 -13 -2 -3 5 9 0 -6 5 9 0 0 0 0
saboteur mendSelf -24 -62 -3 -50 39 13 -48 -45 -2 -19 4 13 -10 9 -36 -16 25 13 1 0 0 0 0
saboteur mendSelfFully 5 -75 -28 -63 59 37 -62 -68 7 -48 -10 3 11 4 -72 5 52 25 -15 0 0 0 0
saboteur mendSelfWithPaths 46 -15 -10 -27 -15 -18 -11 -14 -31 -47 17 10 8 10 -5 16 71 -9 -46 0 0 0 0
saboteur mendSelfAtRisk -6 -29 6 -17 -1 -17 15 -15 -15 11 -48 32 21 -20 7 4 3 -13 -5 0 0 0 0
saboteur playTwin 4 -5 4 7 8 1 8 0 2 -5 3 1 7 6 -7 6 -8 4 0 0 0 0 0
saboteur discardTwin 2 0 -2 2 2 -4 -1 -1 1 -1 1 -1 -3 3 -7 -5 2 -3 1 0 0 0 0
saboteur discardStale 6 4 7 6 2 5 4 12 12 6 -3 -5 8 -3 11 -2 13 12 13 0 0 0 0
saboteur discardCure -14 -7 4 11 8 -4 -2 -13 -7 17 -17 13 -15 14 3 5 -17 1 3 0 0 0 0
saboteur discardWanted -2 -4 -1 -6 -1 0 2 2 -2 -9 4 0 -7 -4 0 1 -6 4 -4 0 0 0 0
saboteur idle 17 16 -3 5 -2 13 4 -7 -5 -13 -44 -5 7 13 4 -11 -31 -2 15 0 0 0 0
saboteur lie -10 -15 -7 1 15 -4 -6 -9 -6 3 -20 4 7 -2 2 -8 3 -3 2 0 0 0 0
saboteur lieOfGold 11 8 18 -2 -18 15 3 2 -10 -8 -15 19 11 -5 -7 20 -35 4 14 0 0 0 0
saboteur lieAgainstWitnesses -4 4 5 3 -5 -2 2 5 4 5 20 -10 2 3 4 1 18 -5 -6 0 0 0 0
saboteur lieWithOthers 25 -10 5 -9 8 6 0 0 -6 -17 -26 15 24 24 -2 -3 -31 15 12 0 0 0 0
saboteur play.cross 30 6 9 -6 -8 -11 12 0 8 1 -19 6 11 -15 1 -13 2 -9 8 0 0 0 0
saboteur play.eastTee 20 -1 4 2 -6 -4 11 2 -2 1 -11 7 6 -14 3 -7 -1 -8 -4 0 0 0 0
saboteur play.east 19 29 -14 36 45 -20 0 18 13 45 -14 -5 -15 -32 12 -5 3 49 10 0 0 0 0
saboteur play.northTee 47 7 -4 -24 -21 7 5 -2 1 -2 -35 2 4 -2 0 -3 -6 17 9 0 0 0 0
saboteur play.north 24 4 -8 -26 -19 12 -1 -5 3 -14 -13 23 -8 -9 -19 -7 -27 -4 17 0 0 0 0
saboteur play.bend 36 4 -10 -17 -23 12 5 -1 9 -6 -12 9 2 -14 -6 -12 -16 -4 21 0 0 0 0
saboteur play.deadEnd 15 12 4 -5 -33 18 -4 18 11 -9 -32 15 10 -10 -25 -25 -37 3 39 0 0 0 0
saboteur play.break -6 5 -1 25 3 1 3 1 -6 -1 7 -20 -17 26 -3 30 -2 -32 -23 0 0 0 0
saboteur play.repair -18 -1 -8 5 5 -3 6 3 20 12 -16 4 -3 7 -5 5 -12 6 15 0 0 0 0
saboteur play.doubleRepair -12 -6 -7 -1 18 -11 -9 3 16 -2 -1 3 -1 16 -13 0 -25 21 22 0 0 0 0
saboteur play.map -7 -41 -8 -38 26 19 -25 -39 3 1 -12 22 -11 15 -35 -23 48 19 20 0 0 0 0
saboteur play.rockfall -43 38 10 82 4 -32 31 17 -69 -10 -48 -51 49 -10 16 -13 -75 -11 -36 0 0 0 0
saboteur discard.cross -7 -16 4 -1 6 3 -3 -6 3 10 11 -2 -1 10 4 11 19 -1 -4 0 0 0 0
saboteur discard.eastTee -5 -15 5 -2 9 0 0 -7 5 9 16 1 -1 4 8 13 10 -1 -9 0 0 0 0
saboteur discard.east 2 -7 3 -4 10 2 -7 -8 6 0 21 -1 -3 9 0 16 11 4 -14 0 0 0 0
saboteur discard.northTee 11 -9 -9 -18 3 10 -3 -9 9 3 16 10 -13 3 4 17 32 8 -6 0 0 0 0
saboteur discard.north 21 2 -7 -10 -8 14 -7 -1 7 -8 28 5 -15 5 10 9 32 -1 -3 0 0 0 0
saboteur discard.bend 14 1 -3 -15 0 18 -10 -5 6 -6 23 2 -12 5 3 11 38 5 -14 0 0 0 0
saboteur discard.deadEnd 9 10 -13 -11 -4 22 -17 -2 10 -14 40 1 -11 -2 -1 9 62 2 -16 0 0 0 0
saboteur discard.break -36 1 8 12 -13 -1 -1 6 -3 8 3 1 -3 32 13 6 10 -13 -1 0 0 0 0
saboteur discard.repair -34 -12 8 -4 -3 -7 3 6 -8 4 19 3 1 3 11 2 -4 -11 -14 0 0 0 0
saboteur discard.doubleRepair -26 6 13 -4 -2 -10 -9 5 3 0 22 4 -2 -13 -4 5 -20 -15 -16 0 0 0 0
saboteur discard.map 39 -4 6 -25 -6 3 2 0 5 -4 22 0 -2 13 3 -25 22 7 11 0 0 0 0
saboteur discard.rockfall -95 -13 22 46 15 -41 14 4 -48 -5 -23 -40 28 -26 23 1 -62 -36 -19 0 0 0 0
saboteur lay.gain 2 -44 2 -7 20 -25 1 2 -24 21 39 -17 8 -5 -11 -10 15 -13 -23 0 0 0 0
saboteur lay.loss 78 75 22 60 -80 -30 39 69 -7 1 -3 -29 8 6 24 62 -119 15 0 0 0 0 0
saboteur lay.scarceGain 77 -15 43 -27 -56 -23 25 22 -13 -20 20 33 -11 51 36 -7 -102 -2 0 0 0 0 0
saboteur lay.scarceLoss -15 43 -25 43 25 -4 -3 7 5 -44 9 -25 19 -46 5 -35 46 26 -2 0 0 0 0
saboteur lay.secondEnd -10 -22 3 -14 9 7 2 -6 4 3 14 4 -5 1 -1 -11 5 1 3 0 0 0 0
saboteur lay.looksHelpful 0 28 -8 41 -35 -15 25 31 -7 24 17 -20 -14 6 20 -7 -11 1 -24 0 0 0 0
saboteur lay.looksHarmful 4 -14 -2 -10 -13 3 -10 -1 28 2 -34 8 1 13 -25 19 -3 14 17 0 0 0 0
saboteur lay.looksWrecking 43 -15 18 -34 30 6 -29 -8 9 -37 -29 -2 2 25 -33 11 -28 31 13 0 0 0 0
saboteur lay.oneAway 73 -23 52 -25 54 -12 38 16 -41 -28 61 27 82 -87 -41 -5 -19 -91 -31 0 0 0 0
saboteur lay.twoAway -22 26 -39 30 -24 4 26 19 -21 -28 17 1 19 47 -36 7 -3 -73 16 0 0 0 0
saboteur lay.canGoOn -11 0 -7 3 -9 -12 1 9 9 18 -9 12 10 -4 -17 -1 21 -4 4 0 0 0 0
saboteur rockfall.gain -20 -40 -3 -43 43 16 -30 -29 17 -11 -8 17 -4 17 -32 -3 15 14 16 0 0 0 0
saboteur rockfall.loss 21 78 -18 100 -41 -33 35 59 24 23 35 12 26 -17 -38 25 -47 28 -30 0 0 0 0
saboteur rockfall.scarceGain -6 -15 -2 1 54 12 -19 -27 -1 -23 -4 17 -8 25 -17 0 23 17 0 0 0 0 0
saboteur rockfall.scarceLoss -28 59 -29 45 -2 3 14 10 -14 -67 -37 -48 23 -18 80 -27 -17 -21 27 0 0 0 0
saboteur rockfall.secondEnd 12 -13 2 14 10 10 -5 -1 17 9 -14 8 -15 -23 -6 7 14 6 -5 0 0 0 0
saboteur rockfall.looksHelpful 10 19 4 24 -6 -6 9 8 -13 4 -3 -10 2 -19 2 4 -1 -5 1 0 0 0 0
saboteur rockfall.looksHarmful -10 -20 10 -11 -5 -8 -2 3 14 8 17 10 22 -3 15 26 -13 -16 2 0 0 0 0
saboteur rockfall.looksWrecking -13 13 -32 3 18 9 -6 -7 11 -25 -15 13 1 8 -39 -19 30 18 3 0 0 0 0
saboteur rockfall.oneAway 27 -38 73 -33 -6 3 2 0 -14 21 44 -10 16 -13 -44 2 -17 15 -37 0 0 0 0
saboteur rockfall.twoAway 23 6 10 -3 -4 -24 2 -1 -22 7 25 -29 30 29 -37 -4 26 -7 -17 0 0 0 0
saboteur rockfall.canGoOn -7 14 6 9 -6 15 9 -6 -3 6 -5 -9 1 5 20 -2 9 -23 -8 0 0 0 0
saboteur break.fondness 5 43 10 41 -14 -10 20 34 20 10 6 -3 -3 -1 27 10 -23 -21 9 0 0 0 0
saboteur break.sureness 10 37 16 42 -22 -24 22 38 15 11 14 -14 -2 -7 29 10 -20 -34 2 0 0 0 0
saboteur break.suspicion -13 -11 18 8 -14 -25 5 6 -7 6 55 -14 -2 5 11 15 -57 -6 -25 0 0 0 0
saboteur break.decisive -70 -45 -15 -26 40 21 -15 -23 18 -43 -19 -13 13 20 -21 -9 40 17 1 0 0 0 0
saboteur break.decisiveFondness 46 65 5 52 -43 -51 56 62 -29 -29 34 -15 20 36 49 18 -69 -38 -37 0 0 0 0
saboteur break.soonFondness -35 33 -42 54 -15 2 16 11 23 7 -29 -3 -5 9 3 12 16 33 7 0 0 0 0
saboteur break.spentFondness -6 -17 -3 -21 -4 11 -11 -34 -8 3 3 35 35 -10 3 16 -1 9 -19 0 0 0 0
saboteur break.lastingFondness -3 100 -7 102 -42 -58 50 51 10 26 33 -32 7 -8 55 -7 -29 -25 6 0 0 0 0
saboteur break.idleFondness 11 3 27 -9 -18 5 21 10 -5 1 4 0 8 -1 30 -7 -11 -12 -19 0 0 0 0
saboteur break.waitingFondness -31 37 -25 39 4 -12 -16 -10 2 14 -12 -21 33 0 -15 -17 5 45 20 0 0 0 0
saboteur repair.fondness -5 -9 7 3 17 14 -6 -13 15 -7 -18 -6 -12 3 -4 -3 3 36 22 0 0 0 0
saboteur repair.sureness -1 -22 12 -7 15 11 -1 -9 -2 -22 -13 -7 11 -20 1 -1 -4 15 6 0 0 0 0
saboteur repair.suspicion 1 9 -5 5 -11 -19 9 14 -17 15 19 4 32 -24 29 -10 8 -29 1 0 0 0 0
saboteur repair.decisive 22 -4 -30 -6 -22 4 -5 0 26 -16 23 -9 -2 11 -40 23 -16 -12 -25 0 0 0 0
saboteur repair.decisiveFondness 12 -65 -10 -74 24 31 -42 -54 -19 -39 14 21 -2 16 -42 -5 41 0 -49 0 0 0 0
saboteur repair.soonFondness 4 -18 -6 -28 20 13 -3 -8 18 14 -6 9 -26 33 5 15 20 -30 50 0 0 0 0
saboteur repair.spentFondness -23 13 -4 29 6 7 -9 23 31 4 -17 -15 -19 2 -1 -12 19 23 39 0 0 0 0
saboteur repair.lastingFondness -1 -29 -18 -69 -4 12 -35 -13 -17 -27 14 34 -29 39 -43 9 50 -33 -49 0 0 0 0
saboteur repair.idleFondness -7 -7 -2 -10 14 -2 -14 -11 -3 12 0 7 3 -14 -20 -6 16 -13 7 0 0 0 0
saboteur repair.waitingFondness 2 -32 1 -34 23 27 -52 -40 -5 14 2 -11 -21 -11 12 0 7 22 -13 0 0 0 0
forecast digger 27 88 -35 -45 6 15 58 30 -3 77 -6 70 -68 32 -1 -65 33 -2 63 78 -58 -2 -25 14 21 -64 91 62 6 -65 -14 -63
forecast saboteur -40 33 -20 0 -20 39 8 -1 -11 45 -57 -10 -46 -10 11 -34 39 28 66 15 -22 17 33 -14 59 19 20 39 10 39 7 -50
forecast boss -12 -18 32 -12 -25 35 -4 -1 38 9 27 -21 26 -31 1 30 -1 36 35 -37 16 22 15 -28 4 27 -32 -5 -39 -20 -29 -24
forecast profiteer -26 26 30 -9 21 -4 36 19 -6 11 -33 27 -35 23 -7 26 18 18 38 7 -26 -3 19 -1 39 30 39 -23 19 -30 -2 -38
forecast geologist 11 -36 31 -34 -15 24 -40 -33 20 34 18 -20 33 29 23 -16 -25 -12 36 -21 36 15 -19 25 -27 0 -23 -6 -36 31 21 -15
forecast distance -35 -30 118 -9 23 4 -11 -3 54 47 11 8 -44 68 8 57 -17 58 -40 66 3 -67 31 5 -73 -72 70 18 -66 -26 -34 23
forecast near -30 13 -50 40 -27 62 45 21 -52 15 16 -31 43 45 9 -54 6 -63 36 -18 -45 9 -108 23 72 42 -18 25 71 23 5 -58
forecast nearest -63 -105 52 -15 44 -18 20 -54 54 -13 -25 -128 66 66 -62 -2 -31 -93 -51 -43 -43 28 -41 60 146 28 -18 66 75 65 -26 7
forecast secondEnd -36 -15 32 -11 42 -63 31 1 14 4 7 -58 -37 -76 1 46 8 4 36 35 6 0 1 -52 -9 56 41 -36 -14 42 -14 7
forecast thirdEnd -9 32 -27 20 0 22 13 -47 8 -5 -25 45 15 -30 -9 -11 9 -27 47 -17 -36 -5 -12 -6 5 19 30 -3 -18 -14 -20 -22
forecast walledIn -29 -63 -37 61 49 -22 141 -94 -125 -160 73 61 79 -31 -72 -52 -24 -51 -88 -88 115 38 64 -48 -172 58 -45 -34 109 -25 98 -69
forecast heldDistance -38 120 -90 -28 -169 163 114 128 74 116 -72 -44 -93 122 56 -138 116 92 2 78 28 -65 38 8 13 -120 147 98 -74 -131 -78 -90
forecast heldNear 47 -158 104 47 167 -137 -99 -113 -98 -145 116 8 75 -150 -31 122 -91 -67 -19 -177 -30 16 -36 24 95 147 -179 -97 37 126 60 106
forecast heldEnd -6 -9 42 -16 30 -9 -14 22 45 -45 -7 0 2 -14 15 -1 42 48 9 -21 -3 -36 -41 -7 19 -2 -4 33 4 11 -57 13
forecast wrongGoal 72 -44 -2 23 53 -69 58 -46 -90 -4 26 70 -30 -46 -35 94 -34 0 -4 25 64 16 32 -26 -18 -27 5 -6 17 -20 3 -16
forecast goldSeen -19 13 -10 -42 4 47 21 -1 22 -5 -4 -13 -22 5 23 -29 17 -27 30 19 -25 -26 -13 13 21 -13 9 75 9 1 -71 9
forecast goldBelieved 32 -27 -26 43 1 4 91 3 -14 -1 -5 30 -25 -39 -26 -11 -24 -68 -31 -38 9 32 43 24 -29 16 -38 -11 56 59 -37 -27
forecast pile -51 12 91 -8 37 -160 -186 6 10 49 23 26 10 -14 -67 255 5 51 3 53 18 -7 90 -11 -42 -83 50 -126 34 -32 87 23
forecast cards 20 44 -34 27 3 -28 -11 36 47 53 21 -11 -68 -41 -33 27 52 -24 61 63 -42 -10 -10 36 -32 -97 36 -15 -32 -15 33 -5
forecast seats -118 -115 89 9 60 -69 -75 -178 -163 -112 36 -87 159 -79 -42 88 -102 50 -108 -118 149 164 -10 -2 3 121 -143 -89 139 118 67 85
forecast diggers -33 11 -38 -25 -44 41 79 -37 -43 36 -19 7 9 -39 49 -53 54 -10 -16 47 15 19 -13 16 24 -62 16 14 14 -62 8 -15
forecast freeDiggers -37 -16 -55 -1 -41 29 67 -72 -17 18 -16 40 -25 10 -7 -51 -32 -27 0 32 21 29 -9 -41 19 -26 54 -28 0 -23 -5 -5
forecast diggersTurns 10 -63 20 73 11 21 -58 -46 -61 -32 10 -55 12 -74 -65 14 -4 -22 -87 -31 51 98 42 34 -64 -16 31 -66 92 39 66 22
forecast saboteurs 32 34 23 -57 -26 -16 -24 61 78 76 -28 30 -104 67 132 48 93 -6 133 47 -66 -38 -89 -45 76 -43 70 2 -61 -34 -27 -8
forecast freeSaboteurs 4 74 120 -62 45 -50 -50 28 35 -7 -66 17 6 25 77 18 75 34 73 33 -20 -41 -23 -23 26 -13 44 2 -60 -22 -6 49
forecast diggersSuspected -57 34 -36 -71 -77 146 102 -26 -10 24 11 21 -3 81 98 -66 50 70 75 75 -57 20 -6 -34 69 -54 75 42 -25 -43 -56 -59
forecast saboteursSuspected 0 43 29 -21 10 -10 -1 38 16 1 -11 -9 6 11 34 3 52 -50 15 12 10 -20 -62 -27 22 -30 32 -20 15 -8 -15 48
forecast diggersMisread -87 -17 -25 -43 -87 103 49 -19 21 13 -26 -16 7 81 -6 -67 10 78 -17 -3 -22 36 -11 -10 41 -82 -4 26 -34 -38 -63 -79
forecast saboteursRead 19 48 38 -42 -16 -10 -34 51 2 30 -1 -7 -73 11 75 17 95 36 62 55 -83 -49 -68 -19 32 -19 2 49 -24 -36 -3 -5
forecast freeSaboteursHidden -13 25 -4 -69 -49 31 -34 73 0 42 -63 6 -36 90 59 -21 75 36 97 6 -15 -25 -30 -14 86 -51 18 -34 -69 10 9 -28
forecast extenders -27 -18 79 -7 0 -45 -104 -32 21 -6 26 4 87 -8 -27 132 -66 95 -7 -89 -3 -17 -29 0 52 64 -111 -14 -34 28 -29 13
forecast extenderNext -72 -16 63 -2 5 -25 -171 0 7 -69 19 29 42 -28 8 141 3 67 11 -106 -17 4 -65 18 119 127 -111 -71 10 11 44 58
forecast blockers -31 43 105 -43 41 -26 -14 24 -20 29 11 -71 -6 -35 -12 81 -13 8 -28 69 24 -30 34 -23 -34 -60 48 84 -42 -25 -67 108
forecast blockerNext 20 48 72 -25 -3 56 28 58 13 99 -39 -22 5 -73 -19 22 29 66 -50 78 12 -36 50 -4 -10 -156 89 89 -3 -27 -91 48
forecast curableDiggers -2 -33 240 -4 82 -100 -147 -52 -52 -42 90 -51 -9 -97 -49 310 -31 -5 -23 17 -25 18 20 -26 -35 -27 46 -61 34 16 6 107
forecast curableSaboteurs -7 -12 75 -20 65 -13 -86 50 51 10 27 -32 -7 -5 0 37 15 3 -15 1 42 -44 -5 -34 5 26 23 -42 -30 31 6 91
forecast hindered 61 13 -50 55 3 8 74 11 7 5 53 46 13 -20 16 -37 -7 -29 35 -4 -14 -9 -27 10 -18 14 25 -33 14 -69 -22 -8
forecast suspected 41 43 -45 4 -12 -11 -5 25 -18 19 -34 8 -51 40 45 -24 -15 -9 -1 27 -32 24 -9 -7 -36 -41 8 28 26 9 17 -20
forecast hand 8 -19 53 93 112 -68 -113 -16 -27 0 67 -33 28 -65 -135 54 -34 -83 -118 -36 110 39 138 92 -167 79 -46 -118 65 8 106 86
forecast canExtend -30 -34 37 7 -13 23 -41 30 -17 -19 57 22 60 -37 3 29 -8 109 17 -18 -33 21 -38 15 9 45 -11 -6 -14 59 -24 12
forecast mates -22 -37 36 -6 -36 26 -32 -36 -7 -12 17 36 -22 -33 -32 4 -39 -6 31 19 -5 -29 8 -13 -13 -7 34 -2 35 10 -39 15
forecast rivals 13 14 21 27 25 1 0 -2 -3 29 -1 34 17 -4 23 13 -29 5 19 17 19 38 -22 -5 31 2 -36 -18 -37 -16 22 24
forecast prizeIfFound 2 18 24 31 9 18 21 -18 -6 -21 23 21 -10 -8 -17 -32 14 1 39 -4 -2 23 -28 28 9 -16 -4 -1 -36 -15 -31 8
forecast prizeIfNot -37 38 19 7 39 -28 29 5 -38 -27 27 -2 1 -39 -24 -28 8 15 34 30 -16 -10 -5 37 25 25 -13 -10 -3 -19 9 25
forecast shutOut 34 24 -16 11 -26 40 -18 -25 39 -33 -39 10 38 23 40 34 6 14 30 31 -9 -38 35 -2 39 -29 -32 5 21 -37 11 12
forecast rivalsShutOut -31 24 27 -4 11 -13 -5 37 -5 -13 0 25 -1 28 6 21 -40 6 34 5 36 -33 -39 22 -30 23 35 -8 -34 -29 11 17
forecast crystalShare 19 -8 -29 30 -12 10 28 38 30 -19 38 2 24 14 -14 11 17 20 27 -24 -22 -2 -10 14 36 1 -32 -31 36 -21 -14 -14
forecast crystalsToCome -21 -14 -15 -12 -11 -20 30 22 25 31 -39 24 -14 -23 20 28 14 -20 -8 10 -3 23 -12 15 28 27 17 -25 -8 -34 -16 -28
forecast crystalsHeld 14 18 21 -17 -29 4 -30 -30 -34 -33 11 33 -33 -33 -20 -39 17 -3 -16 -20 11 -11 10 2 -20 20 9 -18 24 -23 -7 24
forecast trapped 5 -12 13 29 -30 5 34 12 2 -4 12 -17 -5 27 -10 -17 19 -15 -26 37 5 -10 40 0 31 -26 -29 1 38 6 -4 -39
forecast thief 34 0 33 32 -12 3 -24 -33 -39 -19 38 16 -8 -14 2 32 18 22 -20 13 9 -24 27 -1 -29 9 0 21 -38 30 -39 13
forecast otherThieves 34 -21 12 -36 -33 20 37 36 20 -34 -8 -35 37 -25 -36 -20 14 8 4 2 12 3 -27 3 13 22 19 37 37 -2 -12 -34
forecast theftHeld -12 0 23 -10 29 -14 -32 17 -17 5 13 -9 -27 4 15 33 12 -17 33 -8 -21 34 5 28 3 -9 20 -19 -17 4 39 -18
forecast freeHeld -6 -28 29 31 -25 -35 14 21 -30 0 -27 -22 -7 10 -10 -21 6 -1 -5 -27 27 25 17 36 39 -7 25 -10 26 21 -1 15
forecast hatsHeld -13 -2 -22 -22 38 -20 2 36 -39 -18 -35 -26 10 -37 12 4 24 20 -24 31 -38 -24 -16 -35 -3 -10 -14 -1 -6 12 -38 13
forecast trapHeld -11 -19 -32 7 18 -5 15 19 28 5 30 -20 1 26 5 -2 10 -34 -30 -36 24 -19 39 39 1 28 -12 -38 -38 17 -14 -39
forecast handsoffHeld -5 -31 8 3 20 28 -3 -39 -16 17 15 14 -40 -11 21 -20 -7 -29 -5 -6 19 -22 26 -28 -36 20 -35 14 14 11 10 35
forecast handsoffs -36 -25 11 -27 -17 -28 -5 11 39 -5 33 35 -31 -9 -8 -24 -33 29 18 -28 -37 3 -3 37 -39 -19 -24 -35 -15 16 21 -32
forecast traps 35 -8 -9 -14 20 30 -34 -14 -25 28 -22 7 6 36 21 -24 -27 31 38 4 -12 29 -27 -27 34 18 15 26 -38 -33 18 9
forecast freeDiggers.eastward 29 -72 119 2 108 -179 -96 -93 -47 -64 101 59 86 -130 -67 240 -110 18 -62 -88 66 -2 22 -37 -92 40 -95 -33 14 7 37 81
forecast freeDiggers.turning -30 4 25 40 56 -5 -40 -34 -53 -21 -22 -68 23 -40 -9 4 -37 -72 -29 21 44 4 26 36 -41 -6 13 -2 59 59 32 45
forecast freeDiggers.deadEnd -3 -32 30 -18 -9 -1 -68 -25 -7 -23 -42 -4 24 -7 7 19 -27 31 5 34 -15 9 55 -5 -34 -15 13 -18 30 -44 34 5
forecast freeDiggers.ladder -37 23 23 -14 40 -5 -30 -4 -5 -1 27 -6 20 -15 29 -37 -37 17 4 28 39 -32 -6 21 -38 -10 26 37 -24 38 -19 -12
forecast freeDiggers.attack 1 -43 -64 106 -59 65 -18 -57 -146 -52 87 -34 45 -27 -20 1 -50 11 -47 4 133 256 121 57 -68 14 -13 -91 149 22 142 -64
forecast freeDiggers.rescue 11 -38 -104 75 -47 65 28 0 -100 40 16 12 25 9 -7 -98 -6 26 -41 -2 40 135 65 41 -50 -71 58 5 60 -17 43 -101
forecast freeDiggers.rockfall -18 -32 -13 121 126 -57 -37 -127 -105 -79 32 -15 85 -78 -52 -33 -64 -159 -94 -27 144 135 81 -61 -78 -1 -21 -133 200 -10 127 58
forecast freeDiggers.other -45 -52 34 0 32 16 -105 -41 -9 22 -4 -63 13 8 5 35 -24 65 -59 32 -19 -26 44 -19 10 -1 16 -22 -15 13 -50 38
forecast hinderedDiggers.eastward 82 -41 -50 18 133 -33 112 -93 -96 20 120 34 8 -25 -118 -111 -31 -103 -75 111 44 12 98 -17 -158 -162 126 76 30 -61 -52 26
forecast hinderedDiggers.turning -16 22 43 34 18 3 15 -29 19 30 -32 -72 16 -29 -51 -38 -21 16 -41 21 50 -9 70 47 -16 -23 15 -5 6 9 -30 101
forecast hinderedDiggers.deadEnd -8 -6 111 -37 -15 0 -87 20 7 53 -9 -71 -1 17 -15 72 -3 57 -40 -24 43 9 11 15 -28 14 -12 19 -16 17 0 51
forecast hinderedDiggers.ladder -33 3 -12 13 -39 36 -36 -36 5 -13 -29 39 38 -1 -17 -13 0 40 38 -13 -8 13 5 -22 -17 3 27 -27 -27 23 27 6
forecast hinderedDiggers.attack -96 -40 -7 73 36 -46 -93 -62 -65 -57 91 -154 100 -126 -96 122 -31 -33 -119 -22 97 173 126 98 -104 29 -41 -121 152 61 164 44
forecast hinderedDiggers.rescue -5 -38 34 32 -33 87 -45 14 -39 51 -5 -30 -3 3 -41 -17 -62 25 -86 36 69 68 99 57 -57 -49 18 -24 73 -28 35 13
forecast hinderedDiggers.rockfall -5 -22 -26 98 137 -41 40 -60 -73 -62 87 -41 57 -125 -56 30 -64 -119 -58 -70 85 114 47 54 -53 -17 -17 -67 75 40 83 24
forecast hinderedDiggers.other 7 8 42 -3 -11 -24 -98 0 45 22 1 -103 46 9 -18 78 0 48 -29 32 -1 -30 -3 -13 4 5 15 61 -28 -12 -88 38
forecast freeFoes.eastward -5 62 89 -38 17 -38 -101 61 26 25 -89 -31 -84 43 89 69 103 11 80 44 -7 -15 -80 60 35 -40 55 -43 -46 -25 -22 15
forecast freeFoes.turning 24 40 94 -5 62 -74 -40 49 28 7 -58 -10 -43 -39 14 100 24 41 -20 69 35 -17 36 14 8 -40 107 12 -36 -72 -13 68
forecast freeFoes.deadEnd -38 26 19 -84 23 79 55 100 25 95 -20 -8 -62 4 9 4 33 140 -13 81 28 -69 36 -4 18 -97 118 105 -53 -41 -136 25
forecast freeFoes.ladder -11 26 -27 -10 -30 -15 25 -13 -5 -6 -5 29 38 35 -4 23 36 13 -36 22 17 -25 9 -37 15 0 13 -17 7 15 -11 -35
forecast freeFoes.attack -28 7 83 -98 92 -51 -54 115 139 47 -125 102 -51 33 67 133 29 50 17 59 -69 -205 -119 -52 85 -119 98 88 -153 -92 -93 22
forecast freeFoes.rescue -43 66 76 -62 21 -5 -46 77 128 52 -95 76 -48 72 104 51 79 96 78 62 -88 -153 -190 -97 128 -5 66 99 -130 -52 -117 23
forecast freeFoes.rockfall -264 244 -168 -251 -339 444 182 261 242 340 -320 -194 -198 249 187 -255 186 349 177 339 -197 -190 -167 60 196 -307 283 397 -234 -168 -308 -274
forecast freeFoes.other 23 31 69 -40 78 -119 -82 26 12 29 -39 -62 4 -33 8 104 21 -5 59 14 36 7 24 31 22 14 38 -23 -23 -21 63 44
forecast hinderedFoes.eastward -13 38 29 36 -55 57 -52 33 17 23 -34 -24 -111 61 69 5 87 -7 122 47 -131 80 -105 0 84 3 -12 -38 -10 -20 71 -15
forecast hinderedFoes.turning 10 46 20 30 -11 -52 -21 16 37 -10 43 0 -72 3 9 32 32 4 28 13 -13 32 -40 -22 -57 30 33 -73 -32 23 35 7
forecast hinderedFoes.deadEnd 20 22 -30 -34 24 7 36 50 8 -26 -21 17 -34 -13 43 13 64 10 72 -12 -26 -16 -8 -8 -10 9 -24 -11 31 -17 39 23
forecast hinderedFoes.ladder -19 -9 34 35 -38 -5 -5 18 30 31 -15 6 24 -30 0 -23 -33 5 -12 -8 -15 -12 2 10 2 -14 0 1 32 30 -31 -25
forecast hinderedFoes.attack -20 91 111 -99 8 -52 -133 103 137 101 -76 49 -47 40 94 166 101 80 62 68 -60 -212 -103 -102 84 -53 117 8 -174 -54 -55 94
forecast hinderedFoes.rescue 8 79 -34 -68 -42 23 -2 79 135 102 -76 96 -70 115 109 -37 113 77 64 62 -85 -125 -83 -93 121 -49 78 10 -123 -80 -99 34
forecast hinderedFoes.rockfall -128 331 -334 -126 -367 440 172 274 229 402 -284 -41 -238 282 207 -420 257 276 225 422 -162 -114 -134 -8 225 -362 415 266 -204 -214 -219 -307
forecast hinderedFoes.other -2 79 3 31 57 -55 -57 -19 11 8 5 -27 -22 -23 44 31 38 23 17 29 22 6 -20 -24 0 -61 18 -75 -19 8 26 19
forecast pile.eastward -22 -59 210 -16 151 -260 -271 -28 -48 -111 106 -16 64 -23 -64 337 -127 -64 -112 -106 106 25 117 21 -81 20 -8 -117 49 30 65 126
forecast pile.turning -33 -17 65 13 48 -96 -198 24 -11 -47 46 -16 89 -39 -63 158 -73 55 -54 -35 52 59 88 -2 -52 -53 6 -102 34 32 108 85
forecast pile.deadEnd -48 -4 42 -32 2 -36 -99 17 -25 14 1 -35 7 -24 -35 122 -56 87 -32 35 -3 29 42 49 -4 -91 6 -97 21 22 67 11
forecast pile.ladder 10 -26 12 -4 -21 27 23 3 15 17 17 1 -22 36 32 0 -32 -7 36 16 25 -27 0 -14 -18 1 18 23 -3 -17 -22 9
forecast pile.attack -90 -14 76 34 6 -43 -165 2 -36 -24 15 -66 20 -23 -78 127 -33 42 -47 -7 -8 12 78 -28 -63 -54 30 -75 -29 3 25 58
forecast pile.rescue -127 1 24 -66 16 -50 -180 52 61 51 -36 -67 -19 38 -44 133 17 34 -23 54 31 20 29 -5 -9 -75 44 -176 23 -52 119 -6
forecast pile.rockfall -193 72 -14 -87 -125 87 -53 121 50 151 -112 -80 -34 44 89 6 36 186 48 133 -62 -7 7 15 114 -198 124 6 -70 -98 -72 -114
forecast pile.other -95 2 14 22 42 -47 -122 -5 3 19 6 -51 34 -16 -80 128 12 62 -67 19 3 -5 53 -37 -34 -122 43 -77 -4 2 17 -4
forecast own.eastward 14 -6 27 -6 38 23 -9 16 10 18 34 34 7 7 -1 -22 21 -17 34 -19 14 -39 -6 -11 -19 -8 -3 -3 9 26 5 -4
forecast own.turning 19 -28 -20 30 -15 -13 -9 38 33 -13 7 -31 28 8 0 -30 -37 24 -35 2 -2 31 -23 19 -13 23 15 -18 -10 -25 -8 -12
forecast own.deadEnd -40 24 -39 27 -12 -39 28 39 -10 28 -17 6 32 12 -26 -40 31 -1 -12 21 30 -33 -19 -9 -21 12 -6 20 -28 -18 -33 40
forecast own.ladder -8 34 18 33 -37 20 14 10 37 -36 16 -19 22 8 15 35 15 -10 -15 6 29 -9 2 1 -11 7 14 23 36 -35 -33 37
forecast own.attack 21 32 34 -13 0 -29 -37 -35 27 -5 11 -13 -23 38 22 -40 0 22 -36 -39 -7 1 -11 -9 -8 -36 -34 9 -13 -25 4 -37
forecast own.rescue -8 14 20 20 -1 9 22 -3 -40 -22 9 0 -12 30 11 23 -24 0 -5 -12 -12 -14 -7 -20 6 25 -18 39 37 -39 -36 5
forecast own.rockfall 13 20 30 15 -26 -11 -7 -22 2 -12 25 22 12 -15 39 -27 -4 -37 -8 -23 1 -4 -37 -19 -19 17 -14 -3 25 -15 20 -4
forecast own.other 13 -20 29 24 -9 -39 35 -13 -11 37 27 -39 -16 -32 28 37 5 12 -36 -31 25 15 -37 -39 15 38 4 17 22 -19 -32 19
forecast gold.digger -6 -80 60 41 128 -77 -93 -71 -120 -94 11 -43 83 -90 -96 149 -122 -61 -132 -124 35 156 62 20 -57 63 -142 -110 120 39 62 44
forecast gold.saboteur -26 68 -47 -22 -114 125 35 92 111 136 -54 -45 -89 102 96 -165 148 80 139 160 -50 -84 -35 18 69 -65 163 97 -97 0 -41 -37
forecast gold.boss -5 -32 22 -35 -17 -13 0 -13 -35 11 25 0 3 12 8 2 -20 -22 22 -25 -25 -16 -7 -6 -21 -30 -14 11 -20 18 4 40
forecast gold.profiteer 27 -15 24 25 23 -36 22 -24 -6 35 -8 17 -33 -7 -22 30 8 8 -19 -13 -31 -20 -20 -3 -27 -30 -12 -3 -26 40 -14 -2
forecast gold.geologist 5 22 -39 -17 34 10 -19 22 23 -15 23 22 13 -4 -40 18 -23 -13 36 -15 9 40 -38 -37 -37 -8 3 -22 -39 15 -17 30
tell lay.wrecking.northTee -1 1 0 0 0
tell lay.wrecking.north 1 -1 0 0 0
tell lay.wrecking.bend -11 11 0 0 0
tell lay.wrecking.deadEnd -41 41 0 0 0
tell lay.harmful.eastTee -1 1 0 0 0
tell lay.harmful.east 1 -1 0 0 0
tell lay.harmful.northTee -1 1 0 0 0
tell lay.harmful.north 1 -1 0 0 0
tell lay.harmful.bend 19 -19 0 0 0
tell lay.harmful.deadEnd -34 34 0 0 0
tell lay.idle.cross -46 46 0 0 0
tell lay.idle.eastTee -43 43 0 0 0
tell lay.idle.east -10 10 0 0 0
tell lay.idle.northTee -42 42 0 0 0
tell lay.idle.north 2 -2 0 0 0
tell lay.idle.bend 13 -13 0 0 0
tell lay.idle.deadEnd -1 1 0 0 0
tell lay.slight.cross -32 32 0 0 0
tell lay.slight.eastTee -11 11 0 0 0
tell lay.slight.east 9 -9 0 0 0
tell lay.slight.northTee -12 12 0 0 0
tell lay.slight.north -30 30 0 0 0
tell lay.slight.bend 47 -47 0 0 0
tell lay.helpful.cross 14 -14 0 0 0
tell lay.helpful.eastTee 20 -20 0 0 0
tell lay.helpful.east 15 -15 0 0 0
tell lay.helpful.northTee 3 -3 0 0 0
tell lay.helpful.north -45 45 0 0 0
tell lay.helpful.bend 13 -13 0 0 0
tell lay.straight.cross 48 -48 0 0 0
tell lay.straight.eastTee 43 -43 0 0 0
tell lay.straight.east 24 -24 0 0 0
tell lay.straight.northTee 21 -21 0 0 0
tell lay.straight.north 1 -1 0 0 0
tell lay.straight.bend 21 -21 0 0 0
tell layAt.wrecking.first -22 22 0 0 0
tell layAt.wrecking.early -26 26 0 0 0
tell layAt.wrecking.midway -7 7 0 0 0
tell layAt.wrecking.late 2 -2 0 0 0
tell layAt.harmful.first -38 38 0 0 0
tell layAt.harmful.early -9 9 0 0 0
tell layAt.harmful.midway 14 -14 0 0 0
tell layAt.harmful.late 11 -11 0 0 0
tell layAt.idle.first -98 98 0 0 0
tell layAt.idle.early -43 43 0 0 0
tell layAt.idle.midway 8 -8 0 0 0
tell layAt.idle.late 23 -23 0 0 0
tell layAt.slight.first -35 35 0 0 0
tell layAt.slight.early 16 -16 0 0 0
tell layAt.slight.midway 1 -1 0 0 0
tell layAt.slight.late 4 -4 0 0 0
tell layAt.helpful.first -13 13 0 0 0
tell layAt.helpful.early 23 -23 0 0 0
tell layAt.helpful.midway 4 -4 0 0 0
tell layAt.helpful.late 1 -1 0 0 0
tell layAt.straight.first 79 -79 0 0 0
tell layAt.straight.early 51 -51 0 0 0
tell layAt.straight.midway 23 -23 0 0 0
tell layAt.straight.late 9 -9 0 0 0
tell layBack.wrecking.ahead -31 31 0 0 0
tell layBack.wrecking.level -17 17 0 0 0
tell layBack.wrecking.behind -4 4 0 0 0
tell layBack.harmful.ahead 3 -3 0 0 0
tell layBack.harmful.level -14 14 0 0 0
tell layBack.harmful.behind -3 3 0 0 0
tell layBack.harmful.farBehind -8 8 0 0 0
tell layBack.idle.level -44 44 0 0 0
tell layBack.idle.behind -39 39 0 0 0
tell layBack.idle.farBehind -25 25 0 0 0
tell layBack.slight.ahead 8 -8 0 0 0
tell layBack.slight.level -9 9 0 0 0
tell layBack.slight.behind -16 16 0 0 0
tell layBack.slight.farBehind -9 9 0 0 0
tell layBack.helpful.ahead 62 -62 0 0 0
tell layBack.helpful.level -2 2 0 0 0
tell layBack.helpful.behind -11 11 0 0 0
tell layBack.helpful.farBehind -34 34 0 0 0
tell layBack.straight.ahead 89 -89 0 0 0
tell layBack.straight.level 37 -37 0 0 0
tell layBack.straight.behind 25 -25 0 0 0
tell layBack.straight.farBehind 11 -11 0 0 0
tell rockfall.wrecking.any 6 -6 0 0 0
tell rockfall.harmful.any 6 -6 0 0 0
tell rockfall.idle.any 1 -1 0 0 0
tell rockfall.slight.any 18 -18 0 0 0
tell rockfall.helpful.any 24 -24 0 0 0
tell rockfall.straight.any 68 -68 0 0 0
tell pass.1.first -55 55 0 0 0
tell pass.1.early 50 -50 0 0 0
tell pass.1.midway 42 -42 0 0 0
tell pass.1.late 13 -13 0 0 0
tell passAgain.1.any 15 -15 0 0 0
tell passAgain.2.any 18 -18 0 0 0
tell passAgain.3.any 14 -14 0 0 0
tell wait.1.first 4 -4 0 0 0
tell wait.1.early -22 22 0 0 0
tell wait.1.midway 3 -3 0 0 0
tell wait.1.late 2 -2 0 0 0
tell attack.trusted.hindered -1 1 0 0 0
tell attack.trusted.free -22 22 0 0 0
tell attack.liked.hindered 6 -6 0 0 0
tell attack.liked.free 5 -5 0 0 0
tell attack.unknown.hindered 4 -4 0 0 0
tell attack.unknown.free 44 -44 0 0 0
tell attack.doubted.hindered 3 -3 0 0 0
tell attack.doubted.free 22 -22 0 0 0
tell attack.suspect.hindered 2 -2 0 0 0
tell attack.suspect.free -11 11 0 0 0
tell attack.notorious.hindered -9 9 0 0 0
tell attack.notorious.free -2 2 0 0 0
tell attackOn.trusted.first -96 96 0 0 0
tell attackOn.trusted.early -69 69 0 0 0
tell attackOn.trusted.midway -50 50 0 0 0
tell attackOn.trusted.late -22 22 0 0 0
tell attackOn.liked.first -38 38 0 0 0
tell attackOn.liked.early -13 13 0 0 0
tell attackOn.liked.midway -7 7 0 0 0
tell attackOn.liked.late -5 5 0 0 0
tell attackOn.unknown.first 1 -1 0 0 0
tell attackOn.unknown.early 6 -6 0 0 0
tell attackOn.unknown.midway -10 10 0 0 0
tell attackOn.unknown.late -1 1 0 0 0
tell attackOn.doubted.first 35 -35 0 0 0
tell attackOn.doubted.early 34 -34 0 0 0
tell attackOn.doubted.midway -5 5 0 0 0
tell attackOn.doubted.late -1 1 0 0 0
tell attackOn.suspect.first 76 -76 0 0 0
tell attackOn.suspect.early 65 -65 0 0 0
tell attackOn.suspect.midway -4 4 0 0 0
tell attackOn.suspect.late -4 4 0 0 0
tell attackOn.notorious.first 59 -59 0 0 0
tell attackOn.notorious.early 91 -91 0 0 0
tell attackOn.notorious.midway 21 -21 0 0 0
tell attackOn.notorious.late -9 9 0 0 0
tell rescue.trusted.any 16 -16 0 0 0
tell rescue.liked.any -21 21 0 0 0
tell rescue.unknown.any -35 35 0 0 0
tell rescue.doubted.any -10 10 0 0 0
tell rescue.suspect.any 5 -5 0 0 0
tell rescue.notorious.any -8 8 0 0 0
tell rescueOf.trusted.any 75 -75 0 0 0
tell rescueOf.liked.any 12 -12 0 0 0
tell rescueOf.unknown.any -2 2 0 0 0
tell rescueOf.suspect.any -39 39 0 0 0
tell rescueOf.notorious.any -87 87 0 0 0
tell play.break.other 59 -59 0 0 0
tell play.repair.other -21 21 0 0 0
tell play.repair.self -1 1 0 0 0
tell play.doubleRepair.other -22 22 0 0 0
tell play.doubleRepair.self -7 7 0 0 0
tell mapAfter.0.any -28 28 0 0 0
tell mapAfter.1.any -22 22 0 0 0
tell mapAfter.2.any -23 23 0 0 0
tell mapAfter.3.any -16 16 0 0 0
tell report.true.stone -33 33 0 0 0
tell report.true.gold 65 -65 0 0 0
tell report.false.stone -60 60 0 0 0
tell report.false.gold -33 33 0 0 0`;
