// Written by learn/saboteur.mjs. The form is that of `makeWeights`.
export const LEARNED: string = `digger findsGold 12 -70 139 -61 32 36 11 -12 -77 1 -37 -39 -2 -41 32 0 0
digger detour -7 14 -5 -1 11 -4 -5 -3 17 14 0 -20 20 -6 14 0 0
digger cutsTunnel -72 -10 -8 0 -5 -9 17 83 11 -10 8 -58 9 -43 -45 0 0
digger news 39 -3 10 -14 -8 3 32 -9 2 4 6 -15 -5 8 6 0 0
digger likelyGoal 8 -6 1 -3 6 12 3 5 2 17 2 -37 7 18 20 0 0
digger outerGoal 14 -9 -3 -2 -3 -9 -3 -1 -10 -1 -9 -13 4 -5 -3 0 0
digger reportedGoal 6 3 13 0 -2 -1 5 -14 2 6 -1 -4 -1 -4 4 0 0
digger mendSelf 10 -1 -10 31 -25 -18 -19 0 -19 -18 -3 -6 5 9 -31 0 0
digger mendSelfFully 11 27 -5 -47 -2 6 36 4 -14 -14 -14 -14 -19 5 32 0 0
digger mendSelfWithPaths 45 15 6 -93 4 -15 7 -9 8 -53 -35 -27 227 -32 94 0 0
digger mendSelfAtRisk -3 26 16 -46 45 18 10 -11 34 26 18 -35 -7 3 57 0 0
digger playTwin -1 -3 -2 -1 1 1 2 -8 0 -2 2 -3 3 -7 2 0 0
digger discardTwin 3 -1 -5 0 1 1 3 -5 -1 2 1 4 -3 3 4 0 0
digger discardStale 7 0 4 -8 23 -4 3 -6 25 13 -27 1 4 -2 -18 0 0
digger discardCure -11 18 0 -17 3 2 26 9 -17 2 -15 -4 -78 21 -3 0 0
digger discardWanted -1 -2 -6 -7 -5 -3 8 1 -10 8 0 11 -23 -2 0 0 0
digger idle -22 -4 -1 -5 1 2 -2 -5 11 9 14 -3 2 -13 8 0 0
digger lie -13 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
digger lieAgainstWitnesses -9 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
digger play.cross -61 0 8 -3 2 17 16 22 8 13 -11 -3 32 12 -12 0 0
digger play.eastTee -63 -1 9 -3 0 13 14 21 3 1 -11 16 32 6 -5 0 0
digger play.east -39 -13 -4 -8 0 4 6 4 9 -2 4 23 18 -5 -10 0 0
digger play.northTee 5 2 2 -1 -6 7 10 7 -4 -2 5 -6 8 2 4 0 0
digger play.north 1 0 1 1 -1 5 1 2 -12 -13 10 17 2 -8 1 0 0
digger play.bend 5 -2 4 2 -6 1 -5 4 -10 -7 15 12 1 -1 0 0 0
digger play.deadEnd -41 -18 5 16 5 3 -13 2 1 -15 8 19 25 -1 -5 0 0
digger play.break -33 -9 0 9 9 1 6 -18 9 15 13 -5 -27 -26 -9 0 0
digger play.repair 42 -9 -20 -1 -14 -11 -12 5 -1 22 -11 3 -7 7 4 0 0
digger play.doubleRepair 18 -11 -18 -3 -12 -12 -3 -9 19 13 -11 12 -17 2 7 0 0
digger play.map 27 9 -18 9 7 -16 -16 3 8 -6 6 29 -8 -8 7 0 0
digger play.rockfall 102 46 32 -29 -37 -16 24 -59 19 24 29 -20 -3 26 -24 0 0
digger discard.cross -31 -15 0 9 -5 9 13 17 4 8 -17 -15 -33 10 -4 0 0
digger discard.eastTee -36 -3 -5 13 -5 18 8 12 8 4 -11 -14 -15 8 7 0 0
digger discard.east -30 -5 -4 10 1 6 13 20 -1 7 -7 -12 -19 -1 -5 0 0
digger discard.northTee 9 3 2 4 10 4 -9 12 -10 -7 -6 -12 7 4 14 0 0
digger discard.north 12 9 0 4 12 -4 -10 3 -1 -13 -3 -3 12 -6 9 0 0
digger discard.bend 13 5 5 3 10 0 -11 3 -1 -7 -6 -4 17 2 5 0 0
digger discard.deadEnd 40 8 5 3 4 -20 -10 -4 -5 -10 -4 0 10 0 3 0 0
digger discard.break -14 6 -5 -11 9 -1 5 -38 -12 29 -4 -18 -36 -6 -14 0 0
digger discard.repair 35 -1 -1 -7 0 -11 1 0 -9 -22 8 0 -12 -16 4 0 0
digger discard.doubleRepair 23 3 1 -8 2 -2 -2 -6 -11 -21 5 -3 -20 -2 17 0 0
digger discard.map 38 -4 -2 2 1 -18 -22 -11 1 -7 4 -5 59 7 3 0 0
digger discard.rockfall -4 1 6 -4 15 22 -6 6 -10 -6 -2 -9 -24 -1 4 0 0
digger lay.gain 174 -6 -6 -3 -13 -23 -12 -23 -8 34 22 -7 -57 15 12 0 0
digger lay.loss -71 -7 12 3 -19 8 21 9 32 -13 5 5 41 -14 -17 0 0
digger lay.secondEnd 46 -6 2 -4 3 -3 -4 -4 3 9 -10 7 -16 5 -4 0 0
digger lay.thirdEnd 12 2 6 2 0 2 -6 0 -3 -1 1 7 -9 5 0 0 0
digger lay.looksHelpful -3 3 -15 5 10 -4 6 14 13 -5 -18 -29 13 -9 4 0 0
digger lay.looksHarmful 0 -1 12 -6 -17 -17 10 -8 -22 9 7 5 10 -35 20 0 0
digger lay.looksWrecking -88 -13 24 47 2 -5 -49 5 69 16 -4 -69 33 16 45 0 0
digger lay.oneAway -19 -17 13 -43 -3 0 19 -14 -35 22 -17 37 17 2 -13 0 0
digger lay.twoAway -26 -30 -5 -14 11 -2 16 -36 -12 9 12 9 11 -20 -24 0 0
digger lay.canGoOn 28 0 -5 1 1 -5 -3 -6 -3 -6 0 -1 -11 1 7 0 0
digger rockfall.gain 152 103 -7 392 115 -43 -181 -156 -59 161 -66 308 -57 -63 -76 0 0
digger rockfall.loss -127 15 16 -56 11 25 -4 28 35 57 50 4 -77 29 9 0 0
digger rockfall.secondEnd 30 -33 13 -31 -6 -21 9 15 -19 30 17 -19 10 -5 34 0 0
digger rockfall.thirdEnd -33 37 -14 -161 -10 8 38 26 90 -6 54 -86 27 36 134 0 0
digger rockfall.looksHelpful 133 -69 63 0 -92 14 50 51 -47 -18 16 -68 128 47 -12 0 0
digger rockfall.looksHarmful -43 -55 -49 -11 14 4 -23 -13 30 16 7 57 13 -16 20 0 0
digger rockfall.looksWrecking -82 -17 90 -8 38 24 7 -6 33 10 28 -47 1 -12 16 0 0
digger rockfall.oneAway 91 -103 227 -67 82 -83 -4 -29 10 100 80 -17 83 -188 139 0 0
digger rockfall.twoAway 66 -68 80 -14 26 -46 -9 -20 -33 96 3 77 -3 -102 109 0 0
digger rockfall.canGoOn 2 16 3 28 18 15 -24 -2 -19 -13 8 -20 -12 7 30 0 0
digger break.fondness -68 -17 2 -2 -10 -6 -28 -21 -13 17 44 53 -5 -15 -13 0 0
digger break.sureness 16 26 -16 -2 15 16 33 11 27 -3 -37 -47 -10 35 -9 0 0
digger break.suspicion 34 18 -10 -18 -7 0 -10 18 20 23 -11 -2 2 39 9 0 0
digger break.decisive 34 -14 -19 -6 -10 -9 8 -22 -44 -25 0 -8 25 6 20 0 0
digger break.decisiveFondness -88 -4 -8 -17 3 7 23 -22 -23 -36 -29 -4 15 -23 9 0 0
digger break.soonFondness -51 6 -24 3 10 9 -6 33 -36 -34 38 8 -26 11 14 0 0
digger break.spentFondness 49 1 24 -8 -4 -21 -1 25 3 32 5 9 -11 -7 -3 0 0
digger break.lastingFondness -21 15 -3 -2 10 4 -2 9 -4 -35 -3 -2 -5 12 -11 0 0
digger repair.fondness 64 19 10 -1 -5 -2 3 47 6 -11 -11 -5 -14 55 29 0 0
digger repair.sureness -3 0 2 24 14 10 -1 -27 18 7 -48 -2 -19 6 -21 0 0
digger repair.suspicion 21 6 2 -18 3 -9 4 -15 7 -29 -50 -19 -25 -38 16 0 0
digger repair.decisive -33 -1 -10 31 -6 -1 -20 3 -34 27 52 -7 18 -10 -4 0 0
digger repair.decisiveFondness 81 -6 18 -5 10 -3 1 -2 -15 -30 -8 5 -3 24 24 0 0
digger repair.soonFondness 19 -9 31 -30 0 -18 2 13 -14 27 16 -42 31 -13 -26 0 0
digger repair.spentFondness -26 5 0 4 34 29 18 6 22 11 -21 21 -15 3 24 0 0
digger repair.lastingFondness 17 -20 -20 -56 -35 -31 4 -38 -13 -30 4 0 36 -107 -9 0 0
saboteur findsGold -3 1 -2 2 -1 -1 -1 2 -4 0 7 -6 1 -4 -6 0 0
saboteur detour -21 20 -19 -9 16 6 14 3 7 -6 -6 -9 42 0 -18 0 0
saboteur cutsTunnel -34 48 22 -14 18 6 -3 -36 8 23 -12 -13 -2 -46 -31 0 0
saboteur news 28 -2 13 -2 5 -4 -8 -16 14 4 5 -25 -17 1 -4 0 0
saboteur likelyGoal 24 1 1 -3 -10 -2 -1 5 0 -2 6 4 9 11 1 0 0
saboteur outerGoal 19 -2 6 -1 0 1 -2 0 9 0 -2 -28 3 -7 7 0 0
saboteur reportedGoal 3 3 0 6 0 2 1 -2 2 1 7 10 -9 -2 2 0 0
saboteur mendSelf 23 -9 1 -11 -1 1 -9 -12 -9 -6 15 1 -15 12 -1 0 0
saboteur mendSelfFully 7 -7 4 26 -13 -4 -2 29 -14 -4 1 -1 29 15 11 0 0
saboteur mendSelfWithPaths 27 1 1 3 -9 -6 2 7 -7 -13 -13 -19 56 -11 -7 0 0
saboteur mendSelfAtRisk 44 -21 44 -30 17 -10 -12 1 -2 26 -17 -48 27 -21 -16 0 0
saboteur playTwin 13 -6 -2 -3 2 4 -1 0 4 6 -5 -5 -6 3 2 0 0
saboteur discardTwin 0 1 -4 -2 1 -5 2 1 -5 5 3 -1 1 0 -2 0 0
saboteur discardStale 7 3 -8 8 -8 -1 10 0 -12 7 -5 1 9 6 14 0 0
saboteur discardCure 12 3 6 -9 17 13 -8 -7 8 9 -10 0 -21 6 -3 0 0
saboteur discardWanted 0 10 0 -2 -10 2 -4 -4 2 0 -1 -3 -2 -7 3 0 0
saboteur idle -26 8 -1 -3 10 10 21 9 -23 0 4 -5 53 6 -12 0 0
saboteur lie 21 2 -1 8 0 2 -2 -4 10 0 -5 -10 -1 1 7 0 0
saboteur lieOfGold -21 -6 8 -17 3 1 4 14 -17 -4 0 -37 -5 -16 -10 0 0
saboteur lieAgainstWitnesses -8 1 -2 5 -2 -2 2 -3 -1 3 4 15 -3 5 1 0 0
saboteur lieWithOthers 13 4 -5 -1 -9 2 -10 -24 4 8 -1 7 3 9 7 0 0
saboteur play.cross -5 0 14 -5 -1 0 -3 27 -12 7 -11 13 4 4 10 0 0
saboteur play.eastTee 23 -7 26 6 -4 -10 -9 8 -15 -7 11 9 -13 3 4 0 0
saboteur play.east 36 14 -16 -24 -7 11 42 7 21 14 -31 -48 7 12 26 0 0
saboteur play.northTee 2 10 10 13 -4 5 -16 6 -9 3 0 -7 38 -6 14 0 0
saboteur play.north 13 1 2 -13 2 -8 -7 14 4 2 -23 -14 30 17 23 0 0
saboteur play.bend 12 2 12 0 -8 -5 -6 10 -12 -2 0 -12 27 17 -1 0 0
saboteur play.deadEnd -10 -6 -13 -9 1 -1 12 1 -13 6 17 -17 45 8 -4 0 0
saboteur play.break -51 3 -1 -13 24 4 18 -7 -14 4 -6 25 24 -14 -15 0 0
saboteur play.repair -10 14 -4 2 -1 5 4 -7 13 5 3 1 -10 3 -1 0 0
saboteur play.doubleRepair -22 4 -12 8 5 3 3 -6 9 0 2 4 -9 -1 -7 0 0
saboteur play.map 2 5 -2 7 1 -2 5 1 -10 -8 -1 32 18 6 -15 0 0
saboteur play.rockfall -51 -25 11 9 -23 -22 10 -26 -18 15 4 -3 -10 -19 -27 0 0
saboteur discard.cross 29 3 0 3 7 -1 -12 -5 9 -6 -2 -2 -15 3 3 0 0
saboteur discard.eastTee 28 3 -5 5 11 2 -6 -6 2 -3 1 2 -21 6 4 0 0
saboteur discard.east 14 7 -7 3 9 -2 -7 3 6 0 -1 0 -21 7 2 0 0
saboteur discard.northTee 43 4 6 13 -5 -11 -13 4 10 -2 2 -4 11 0 -2 0 0
saboteur discard.north 16 -1 -14 8 3 -1 -11 4 7 -8 0 9 5 -8 -4 0 0
saboteur discard.bend 15 5 -13 12 0 -1 -5 12 5 -4 6 5 9 -4 -5 0 0
saboteur discard.deadEnd 5 -13 -5 6 5 18 -10 -3 11 -12 8 6 -10 -7 -2 0 0
saboteur discard.break -6 -6 5 -19 5 0 1 0 1 3 12 -24 -13 -19 2 0 0
saboteur discard.repair -15 5 -6 -2 2 6 -6 -9 6 -4 10 3 -34 1 6 0 0
saboteur discard.doubleRepair -15 -4 2 -6 -1 15 -5 -10 4 -10 5 1 -17 -2 9 0 0
saboteur discard.map -9 6 -2 2 6 -1 1 -11 -3 -4 -2 18 -13 4 4 0 0
saboteur discard.rockfall -32 -24 18 1 -26 -9 16 -5 1 13 -1 -1 -29 -9 -22 0 0
saboteur lay.gain -69 37 -51 -19 -16 -16 76 19 -43 6 17 -67 87 -40 0 0 0
saboteur lay.loss 114 -80 2 50 -19 -7 -90 12 28 0 -22 -54 -57 25 30 0 0
saboteur lay.secondEnd -28 9 -12 -9 1 -2 1 -1 -2 5 -12 0 28 3 2 0 0
saboteur lay.thirdEnd -13 -2 -7 -1 -1 0 10 20 -7 2 3 -15 5 -2 -16 0 0
saboteur lay.looksHelpful -136 26 -51 -7 -6 -7 46 58 -76 11 45 -31 98 -55 -4 0 0
saboteur lay.looksHarmful 60 8 9 -8 17 0 11 -12 42 6 -1 -24 -39 13 -14 0 0
saboteur lay.looksWrecking 86 -64 41 42 -9 -3 -59 22 39 -34 23 41 -120 20 -10 0 0
saboteur lay.oneAway -63 4 -97 52 -12 11 -74 -18 -56 -16 160 -138 14 4 -104 0 0
saboteur lay.twoAway -78 86 -113 20 -49 19 -5 -60 7 -18 0 36 90 16 16 0 0
saboteur lay.canGoOn 1 -1 4 12 -1 -3 -1 5 -18 -6 5 20 -7 0 -7 0 0
saboteur rockfall.gain 4 -50 15 26 41 29 57 -9 -84 56 25 14 -39 84 56 0 0
saboteur rockfall.loss 102 -90 -11 19 -11 -2 22 92 -8 -22 35 39 -7 64 48 0 0
saboteur rockfall.secondEnd 0 9 4 -3 -9 -5 3 -18 -13 1 6 -9 1 14 -5 0 0
saboteur rockfall.thirdEnd 25 9 60 25 7 8 -20 -57 8 21 -30 17 8 22 -46 0 0
saboteur rockfall.looksHelpful -13 -8 -5 15 -9 0 -6 -5 -11 14 10 15 2 7 -5 0 0
saboteur rockfall.looksHarmful -22 8 10 -19 9 6 20 0 -1 10 -3 12 -3 -7 4 0 0
saboteur rockfall.looksWrecking -16 43 24 1 11 0 -22 -43 13 16 -12 -24 7 -45 -33 0 0
saboteur rockfall.oneAway -33 35 -43 13 2 8 -15 -13 -45 -99 -71 99 -68 90 -3 0 0
saboteur rockfall.twoAway 1 26 -78 -24 49 4 19 21 23 -29 -14 -24 -113 38 18 0 0
saboteur rockfall.canGoOn 19 -19 31 0 -4 3 5 2 -18 -36 9 -6 -12 -33 21 0 0
saboteur break.fondness -40 -14 -1 10 -5 -3 -3 16 -23 12 -16 33 27 -21 4 0 0
saboteur break.sureness -33 -4 -11 -17 -3 1 -8 14 -24 6 25 -11 -19 -11 3 0 0
saboteur break.suspicion 6 0 9 57 8 6 -17 10 26 -6 -16 -26 -6 -29 5 0 0
saboteur break.decisive 5 -13 -8 -11 -19 -6 7 11 -59 -39 31 -8 -12 -19 -7 0 0
saboteur break.decisiveFondness -47 22 -18 -51 10 4 52 -24 2 -44 21 7 -8 -5 -41 0 0
saboteur break.soonFondness -26 20 -8 -15 14 7 1 -25 -24 -3 -19 23 -15 12 31 0 0
saboteur break.spentFondness 37 -40 8 -14 36 18 -33 4 15 3 26 -1 -39 4 -30 0 0
saboteur break.lastingFondness -56 12 3 -7 22 10 -11 -33 -13 3 -4 -4 19 0 -5 0 0
saboteur repair.fondness 30 14 9 17 13 12 0 -18 -2 -9 -11 -1 -9 2 21 0 0
saboteur repair.sureness 11 -4 32 -6 8 -3 -4 4 -1 -1 -5 -6 9 6 -3 0 0
saboteur repair.suspicion 10 14 3 12 11 5 18 -4 0 7 -5 -5 -11 35 -18 0 0
saboteur repair.decisive -3 -9 -21 -6 -23 -15 6 23 15 -5 11 4 8 12 -2 0 0
saboteur repair.decisiveFondness 53 -34 11 -3 -13 -15 -25 14 -27 -23 10 -2 10 6 12 0 0
saboteur repair.soonFondness 23 16 9 2 9 11 30 -12 0 -13 -3 -25 19 -1 1 0 0
saboteur repair.spentFondness -11 10 10 -3 -6 -8 9 -5 22 0 -19 11 -29 13 5 0 0
saboteur repair.lastingFondness -41 -29 -23 -21 -7 -8 -21 43 -21 23 29 -8 18 -39 -5 0 0
forecast always 44 394 8 -171 151 -46 -214 -67 -131 10 117 80 -143 -146 -23 -131 -162 -48 137 -26 121 -22 -32 -145
forecast distance 329 144 -237 -259 410 236 -141 133 -337 -143 239 -21 -372 -182 371 -355 182 213 -41 379 185 -359 -417 -60
forecast near -238 352 293 189 -129 -174 -50 -127 243 12 -290 416 218 -22 -134 153 -530 -195 223 -302 -101 300 189 -221
forecast secondEnd 78 225 81 -49 36 -135 -166 58 33 31 67 9 48 -85 12 -61 52 44 -73 -38 15 -21 -25 -151
forecast thirdEnd 3 272 0 -96 121 1 -23 53 -51 -18 -15 124 -175 -37 42 2 10 47 110 4 34 -52 -2 -89
forecast wrongGoal 1 15 64 24 -44 -95 -31 326 58 -288 56 115 -31 -102 -134 -11 77 225 129 266 49 103 82 97
forecast goldSeen -70 3 -4 -47 111 19 -43 93 -87 -45 2 22 -58 51 41 -56 55 -40 15 74 56 -95 -49 2
forecast goldReported 82 254 -53 -9 -26 -16 -69 48 -78 -24 50 180 -106 -174 70 -12 -85 7 91 -7 49 20 -119 -110
forecast goldDenied -28 297 -60 51 14 42 -93 51 -63 -82 93 152 -51 -161 -3 -35 -38 -80 126 -50 180 -76 -68 -27
forecast pile -174 250 13 71 -66 -96 74 414 194 -35 -159 -22 166 -104 -38 -55 101 277 -44 306 -84 91 -2 -180
forecast cards 29 127 -64 -26 -45 -56 -51 10 93 32 -85 49 94 -118 -56 -58 -43 59 58 32 142 5 95 -102
forecast seats 100 227 -17 -132 7 -69 -84 45 -62 17 53 76 -28 -142 96 -103 -33 90 104 -93 31 13 -90 -60
forecast diggers -90 211 -32 128 -115 41 -63 -66 111 17 -129 290 111 -144 -135 7 -63 -19 19 -126 -80 7 52 -14
forecast freeDiggers -45 185 130 72 -102 -122 -101 -64 -32 11 -95 129 39 -144 -8 131 -85 -67 40 -33 -99 143 154 -109
forecast saboteurs 269 167 -219 -265 160 48 -63 52 -185 -21 157 -149 -148 -112 265 -174 43 95 90 102 114 -78 -175 31
forecast freeSaboteurs 12 11 0 -49 34 -35 -31 497 108 -207 6 -58 -25 -230 105 30 193 153 257 196 39 -122 -52 46
forecast diggersSuspected 241 55 -165 -129 146 162 88 -153 -230 64 180 24 -224 -43 179 -120 2 -167 25 -169 -71 -164 -172 15
forecast saboteursSuspected 114 151 -92 -17 -12 54 -204 117 -1 -135 130 147 5 -59 -64 0 66 61 93 103 213 -80 -50 -102
forecast extenders -74 159 34 74 -98 -258 18 528 153 -60 -121 -216 193 70 -182 198 -236 368 -165 793 29 1 219 66
forecast extenderNext -220 111 83 240 -251 -266 -30 565 111 5 -110 -188 219 3 -113 215 -103 543 -190 873 -40 80 134 54
forecast blockerNext 30 28 -78 -56 86 42 7 36 -26 -70 85 -85 -84 -74 35 -33 41 -121 120 1 18 -40 -6 -67
forecast walledIn -88 -54 164 73 -255 -331 -199 636 125 -251 -65 471 111 -282 -16 106 105 309 44 549 -121 -23 161 -35
forecast curableDiggers -98 4 94 82 -122 -65 -15 111 120 -15 -163 -35 169 23 -120 83 -48 172 -14 153 -169 124 162 85
forecast curableSaboteurs -10 38 -19 30 31 72 -49 299 -11 -4 15 -63 11 68 53 4 36 169 107 206 10 -52 -18 -6
forecast hindered 44 229 -290 54 17 -93 -70 -105 43 -252 36 -66 -22 -103 -29 56 177 253 478 521 153 -95 -32 1
forecast suspected 11 77 -272 -4 -17 136 -36 -121 -45 -260 78 -145 -37 -115 41 -73 -77 510 228 790 290 -24 -9 -100
forecast hand -26 248 8 83 31 44 -82 -39 55 38 -60 -76 60 -15 31 31 -149 -28 74 -74 -11 -2 68 -159
forecast canExtend -17 -128 -19 -4 29 -85 242 235 104 -140 -6 -103 -41 -27 -3 34 423 386 -464 462 -172 -69 4 257
forecast mates -71 -60 -41 -21 -76 -63 60 -100 60 11 -30 82 -43 50 -45 -40 -100 -63 -16 20 55 -30 -54 -78
forecast rivals 73 36 54 -97 -88 -17 31 67 70 -76 82 96 7 42 -88 28 15 -39 -53 -78 -41 -64 -36 2
forecast bosses 94 -21 -93 -59 1 79 -84 71 -48 -2 79 -30 63 80 47 43 52 -98 48 -38 -53 -90 -85 5
forecast profiteers 71 67 55 2 -88 72 94 99 9 -84 79 -35 13 -25 -1 -75 30 -27 39 -46 -21 1 13 -36
forecast shutOut -3 75 94 -56 9 -73 -76 -12 52 -92 -14 52 93 81 51 -64 76 67 90 -55 -19 -41 51 -51
forecast rivalsShutOut -40 49 -16 -53 -42 5 55 -11 -48 -33 99 -81 -20 91 85 -97 -49 -82 97 100 75 56 75 85
forecast crystalShare 21 -16 76 77 -71 10 98 3 7 37 63 -26 -47 -24 1 -15 -59 59 -9 -50 -82 28 14 64
forecast crystalsToCome 20 1 -2 -99 91 51 -3 -81 46 -76 -75 -21 92 -42 -90 -94 81 -76 35 -47 77 -12 -10 27
forecast crystalsHeld -89 -25 91 52 -14 -37 14 48 98 68 -4 -59 -42 34 -95 45 87 -16 -78 58 -28 25 52 12
forecast trapped -86 -34 14 -69 -93 -16 -65 -41 -2 5 59 -61 -76 -28 -98 27 -70 8 71 -95 -59 -14 27 -3
forecast thief 92 89 -17 29 -74 -81 -34 -33 24 -7 -93 87 27 -41 48 -60 -7 -72 8 26 80 -96 -4 36
forecast otherThieves -90 4 22 95 -27 68 -55 -13 41 -60 79 -50 -12 3 76 -42 -64 -51 -19 -99 -43 97 41 65
forecast theftHeld 24 36 41 41 -40 -5 18 -35 72 88 23 20 68 56 -13 34 -55 2 15 -43 -34 -41 -71 53
forecast freeHeld 18 35 -88 55 -82 26 -55 -17 -76 42 -34 34 -23 43 -57 42 -12 -35 2 54 -55 -41 26 61
forecast hatsHeld 72 -58 -20 -31 -3 -13 -14 26 92 88 -22 -21 50 -67 61 39 -28 75 -12 -60 -27 -47 88 0
forecast handsoffs -61 -20 50 -23 49 26 -44 42 -79 -80 -77 -21 -64 -10 -19 -62 -64 22 -76 51 -51 -25 -2 98
forecast traps 73 76 42 7 22 26 99 86 18 92 -66 20 81 -91 -7 5 70 15 -77 -95 -20 61 7 60
forecast freeDiggers.eastward -390 -88 272 370 -371 -313 30 663 428 -204 -277 115 397 53 -411 449 -134 294 240 388 -158 315 331 171
forecast freeDiggers.turning -196 -57 188 169 -222 -87 23 -65 121 96 -72 125 159 59 -195 95 35 -78 16 34 -34 227 88 87
forecast freeDiggers.deadEnd -95 -21 123 131 -136 -152 -24 46 126 -47 -90 2 185 11 -151 159 -42 -62 -50 -90 -95 101 201 60
forecast freeDiggers.ladder 79 16 -70 87 -13 -18 15 60 52 28 82 22 79 -84 -10 -39 -64 -13 68 76 22 -92 -1 1
forecast freeDiggers.attack -205 178 309 167 -240 -224 -39 -99 248 130 -305 282 220 -246 -224 258 4 -10 -351 27 -164 268 300 -101
forecast freeDiggers.rescue -142 73 21 149 -82 -2 52 -187 -21 32 -168 280 134 -116 -31 85 65 -46 -216 -21 8 171 130 -20
forecast freeDiggers.rockfall -211 52 211 277 -182 -145 98 -232 199 33 -254 259 240 60 -221 255 -85 -69 -55 -215 -110 184 218 10
forecast freeDiggers.other -142 143 65 103 -54 -37 11 141 -39 -101 3 67 44 -129 26 121 -107 130 180 72 -23 62 -33 -145
forecast hinderedDiggers.eastward -273 83 235 255 -220 -77 38 413 54 -358 -181 228 135 -56 -225 164 -11 4 230 221 -67 196 187 -1
forecast hinderedDiggers.turning -161 -17 150 107 -83 -82 44 122 -35 -49 -12 38 82 32 -83 110 50 117 140 209 -40 119 59 -5
forecast hinderedDiggers.deadEnd -99 187 92 106 -54 -84 8 265 -32 -70 -17 24 70 43 -112 98 5 184 83 185 -74 91 107 8
forecast hinderedDiggers.ladder 4 44 61 77 22 46 54 -46 -14 -52 57 52 -26 -19 -44 -80 35 2 98 -10 -4 56 -69 69
forecast hinderedDiggers.attack -249 -59 340 262 -392 -220 -147 -25 123 223 -258 278 426 -161 -200 293 -8 -81 -173 39 -163 261 275 82
forecast hinderedDiggers.rescue -68 25 154 131 -135 -41 -52 72 98 153 -114 87 82 -39 -41 157 37 -1 -119 2 -171 205 60 -34
forecast hinderedDiggers.rockfall -141 -54 135 213 -144 -149 143 148 164 75 -161 162 188 -89 -100 214 -139 -134 -117 -4 -66 164 241 10
forecast hinderedDiggers.other -53 130 86 -40 -3 24 -50 227 -125 -34 -21 156 -74 104 58 83 -70 134 293 178 74 -23 -67 30
forecast freeFoes.eastward 110 80 -120 -199 159 70 122 165 -113 -21 130 -264 -255 99 195 -61 30 -28 29 16 107 -120 -160 89
forecast freeFoes.turning 163 71 -62 -170 93 117 90 232 45 -52 75 -221 -93 12 81 -147 50 -22 130 -36 -14 -123 -18 134
forecast freeFoes.deadEnd 178 153 -111 -76 117 92 36 90 -86 -175 67 -179 -162 -7 107 -99 67 40 214 -125 69 -126 -94 -112
forecast freeFoes.ladder 34 44 53 -43 -74 10 -76 -74 -86 -83 28 83 -83 -83 -50 -97 43 -7 -39 -50 26 -28 25 6
forecast freeFoes.attack 204 179 -265 -233 295 203 7 443 -160 -159 257 -268 -330 62 241 -126 0 219 581 229 208 -176 -202 -206
forecast freeFoes.rescue 315 188 -281 -205 319 272 144 272 -180 -160 226 -385 -252 161 284 -311 57 117 445 175 154 -211 -288 -260
forecast freeFoes.rockfall 499 177 -445 -552 658 486 115 -191 -584 300 502 -587 -633 226 695 -589 -18 -213 19 -205 108 -486 -650 -73
forecast freeFoes.other 235 61 -136 -183 93 171 68 376 113 -185 160 -203 -69 -118 40 -167 -92 168 157 186 220 -113 -190 -72
forecast hinderedFoes.eastward 167 64 -96 -76 248 128 -52 -207 -128 53 166 -210 -156 43 102 -120 60 49 -91 28 100 -105 -141 37
forecast hinderedFoes.turning 24 -19 14 -35 20 61 -31 -72 11 29 51 -131 -98 55 85 -69 9 -118 -53 -12 39 -98 -8 37
forecast hinderedFoes.deadEnd -2 116 -133 -92 40 25 -106 -201 2 52 25 -133 -24 101 53 51 32 -78 5 -74 180 20 -41 17
forecast hinderedFoes.ladder -33 -5 -55 -54 96 -51 5 90 -96 -44 -87 -65 25 -93 30 11 61 50 -60 78 -96 -60 -40 -87
forecast hinderedFoes.attack 180 252 -232 -255 212 94 -162 492 -131 -243 121 -474 -232 -17 260 -139 53 381 281 406 120 -204 -222 -206
forecast hinderedFoes.rescue 174 44 -252 -269 208 110 22 93 -131 66 84 -445 -280 127 153 -185 -19 -54 122 100 169 -132 -168 -211
forecast hinderedFoes.rockfall 586 320 -529 -624 631 449 144 -782 -659 273 551 -522 -658 184 748 -776 102 -256 -271 -226 211 -550 -657 -212
forecast hinderedFoes.other 31 170 -42 -183 40 -4 -187 -99 84 -4 148 -194 -131 -69 58 -133 -118 74 -128 -13 146 -32 -46 -75
forecast pile.eastward -353 88 158 209 -337 -143 2 878 483 -323 -251 78 343 -270 -395 248 -6 777 128 929 -3 292 325 -140
forecast pile.turning -113 135 146 100 -138 49 -41 223 240 153 -31 77 21 -162 -69 78 61 189 -4 237 -44 50 100 -47
forecast pile.deadEnd 16 150 36 91 -33 -71 16 374 82 119 -1 -42 52 -105 -125 103 -58 252 29 363 -50 52 96 -94
forecast pile.ladder -61 77 72 15 95 -87 -65 66 -35 -18 -64 -99 5 -32 87 69 9 -35 28 97 47 -55 -44 15
forecast pile.attack -90 249 173 115 -88 38 -28 524 233 -62 -18 -28 53 -215 -165 69 -127 141 -59 357 25 78 146 -193
forecast pile.rescue -6 193 -49 31 -1 71 118 233 61 180 -2 -5 10 -165 95 -116 -51 147 -52 142 118 -55 -119 -50
forecast pile.rockfall 220 257 -86 -215 268 65 50 -91 -190 176 166 -191 -124 -167 213 -128 -188 19 59 145 16 -119 -239 -194
forecast pile.other 107 290 50 -32 75 171 -164 204 -27 17 117 7 -57 -98 142 -12 -145 181 174 275 194 -45 -94 -206
forecast digger -164 32 38 32 -177 38 -71 187 95 -56 -10 226 174 -83 -169 94 -15 89 77 212 57 82 180 -25
forecast saboteur 130 225 83 -157 194 3 -183 -262 -56 -90 -8 -164 -104 -188 210 -211 -179 52 172 125 116 -46 -200 -143`;
