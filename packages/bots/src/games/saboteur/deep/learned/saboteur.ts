// Written by learn/saboteur.mjs. The form is that of `makeWeights`.
export const LEARNED: string = `digger findsGold -19 -56 106 -33 73 6 -1 4 -30 19 -18 12 8 -41 4 0 0
digger detour -12 11 -2 3 15 -5 -5 -3 7 12 -8 -20 24 -4 10 0 0
digger cutsTunnel -59 38 -64 -22 3 6 23 32 26 0 13 38 -9 8 -27 0 0
digger news 47 -9 9 -8 -5 2 29 -1 0 11 -4 3 -16 12 8 0 0
digger likelyGoal 3 0 1 1 4 13 1 3 0 6 2 -42 5 4 9 0 0
digger outerGoal 19 -2 0 -3 -1 -10 -4 -6 -8 0 -3 -26 0 0 0 0 0
digger reportedGoal 3 4 15 2 1 0 7 -6 1 10 -2 4 -1 -2 3 0 0
digger mendSelf 21 1 0 2 -8 -4 -5 17 -10 -13 0 -2 19 4 1 0 0
digger mendSelfFully 13 5 -2 0 -11 -4 3 -15 -15 2 -7 2 -16 5 6 0 0
digger mendSelfWithPaths 38 -26 -4 13 2 -9 -11 -17 7 -14 -7 -34 131 -16 19 0 0
digger mendSelfAtRisk 8 0 0 2 18 -1 -11 -22 17 13 -9 -11 41 1 4 0 0
digger playTwin -1 -3 0 1 2 2 2 -5 -2 1 0 1 3 -6 5 0 0
digger discardTwin 3 -2 -6 0 4 4 1 -5 2 3 1 5 1 4 1 0 0
digger discardStale 8 -9 -6 -4 9 5 -13 -11 19 15 -12 -7 3 -11 -2 0 0
digger discardCure -2 3 3 -7 7 3 8 8 -12 16 -5 0 -63 14 14 0 0
digger discardWanted -2 -4 -5 2 -11 -6 2 -4 -6 8 8 13 -14 -10 3 0 0
digger idle -28 -2 -3 -7 -1 4 2 -5 9 5 0 -4 14 -11 9 0 0
digger lie -16 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
digger lieAgainstWitnesses -11 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
digger play.cross -52 1 -4 -7 1 18 10 16 13 10 -3 3 33 14 -9 0 0
digger play.eastTee -57 -4 -2 -5 -3 16 6 12 6 1 -5 15 33 6 -6 0 0
digger play.east -30 -13 -6 -5 -5 5 -3 5 9 4 4 15 17 4 -6 0 0
digger play.northTee 5 3 -2 1 -6 10 12 2 6 -2 5 -2 14 -1 -2 0 0
digger play.north -2 10 -6 0 -2 9 3 1 2 -10 4 17 9 2 0 0 0
digger play.bend 9 3 -2 -2 -8 1 1 0 3 -9 10 13 7 1 -3 0 0
digger play.deadEnd -36 -9 3 6 -1 -6 -9 1 14 -10 12 14 35 -11 -3 0 0
digger play.break -21 -18 11 -8 1 -2 18 -32 -7 23 -7 4 -42 -1 -10 0 0
digger play.repair 28 -2 -5 -3 -8 -6 -5 0 -5 14 3 1 12 6 -2 0 0
digger play.doubleRepair 11 -1 -11 1 -4 -10 -10 -8 8 3 1 13 -16 -4 9 0 0
digger play.map 16 5 -22 8 2 -16 -15 1 10 -12 0 30 12 -10 -1 0 0
digger play.rockfall 78 7 57 -20 -21 -20 13 -62 -39 9 -30 -40 -16 -3 0 0 0
digger discard.cross -21 -13 -5 6 -1 9 9 23 -3 0 -5 -27 -52 12 -1 0 0
digger discard.eastTee -28 -3 -12 12 -2 21 9 19 13 9 2 -13 -38 -1 17 0 0
digger discard.east -25 -7 -4 10 2 0 18 25 5 12 -2 -16 -35 -19 -3 0 0
digger discard.northTee 6 5 6 10 9 5 -9 9 -6 -5 -2 -7 9 6 6 0 0
digger discard.north 10 11 0 11 12 -3 -14 3 3 -9 1 -2 10 -2 4 0 0
digger discard.bend 13 7 9 8 10 1 -10 3 5 -4 -9 1 17 6 -1 0 0
digger discard.deadEnd 43 9 4 8 3 -23 -8 -4 0 -5 -2 4 7 2 1 0 0
digger discard.break -2 3 -20 -13 2 -1 10 -10 -11 29 0 -10 -13 2 -9 0 0
digger discard.repair 36 -1 2 -6 3 -11 -1 3 -3 -18 11 4 -19 -17 4 0 0
digger discard.doubleRepair 20 7 10 -5 2 -3 1 -3 -8 -17 10 -3 -24 -2 11 0 0
digger discard.map 24 0 -3 4 2 -17 -21 -10 0 -9 8 -5 69 12 -1 0 0
digger discard.rockfall -3 1 8 -4 13 23 -3 4 -10 -5 -3 -8 -25 0 4 0 0
digger lay.gain 168 4 -5 -6 -13 -26 11 -18 0 22 12 -3 -50 11 11 0 0
digger lay.loss -39 -21 -22 6 -1 11 -13 1 14 -9 10 2 25 -25 -16 0 0
digger lay.secondEnd 46 -4 6 -5 1 -2 -1 -3 1 8 -14 6 -16 4 -3 0 0
digger lay.thirdEnd 11 3 8 5 -5 -3 -6 4 0 3 3 10 -8 1 -3 0 0
digger lay.looksHelpful 0 0 -14 12 9 -4 -3 16 5 3 -21 -24 11 -6 -2 0 0
digger lay.looksHarmful -14 5 10 8 -39 -13 27 15 -34 4 11 20 23 -32 4 0 0
digger lay.looksWrecking -61 33 -23 5 -16 -34 -12 10 10 -3 -26 -47 28 31 24 0 0
digger lay.oneAway -16 -30 28 -41 20 1 -12 -3 -51 5 -19 39 13 -8 -7 0 0
digger lay.twoAway -19 -43 0 -2 11 5 -3 -20 -22 13 11 6 10 -32 -3 0 0
digger lay.canGoOn 25 -1 2 0 -2 -5 -3 -10 -2 -10 -4 -4 -10 -4 2 0 0
digger rockfall.gain 55 69 -23 2 25 -17 -53 21 14 -65 28 11 6 -17 44 0 0
digger rockfall.loss -81 1 9 26 -1 12 -9 7 13 13 13 -6 -22 3 -22 0 0
digger rockfall.secondEnd 22 -18 56 15 7 -10 15 9 -19 15 -7 1 -4 -25 -6 0 0
digger rockfall.thirdEnd -18 24 -28 14 -11 9 -29 3 30 -5 30 -2 7 0 7 0 0
digger rockfall.looksHelpful 60 28 -87 -17 -25 7 1 -5 23 -10 42 8 20 59 65 0 0
digger rockfall.looksHarmful -40 -20 -7 -9 -5 9 6 -1 34 14 2 11 20 -18 -10 0 0
digger rockfall.looksWrecking -46 -1 30 -4 5 5 -15 11 -11 -5 10 -21 14 -10 -3 0 0
digger rockfall.oneAway 39 -62 81 -13 23 14 -2 -1 15 33 -2 14 -5 -51 34 0 0
digger rockfall.twoAway 67 -77 6 -26 -9 -20 -34 -73 9 76 -9 -16 -30 -69 66 0 0
digger rockfall.canGoOn 10 21 10 23 24 10 -24 -1 16 -25 -18 5 -51 7 7 0 0
digger break.fondness -53 -3 -18 9 -2 -6 -4 1 -14 4 29 68 -25 -44 -13 0 0
digger break.sureness 5 8 1 6 15 13 37 16 14 27 -6 -39 0 11 -1 0 0
digger break.suspicion 32 29 -26 23 11 0 4 60 31 26 17 13 21 -32 15 0 0
digger break.decisive 34 -7 -29 -16 -10 -5 2 -26 -25 -34 -12 -9 31 27 17 0 0
digger break.decisiveFondness -93 -8 -20 -22 9 12 3 -24 -3 -29 -14 -5 21 11 6 0 0
digger break.soonFondness -54 21 -6 -2 3 8 -1 27 -40 -17 64 8 -32 -20 31 0 0
digger break.spentFondness 14 2 24 1 2 -16 -3 11 3 4 3 -2 8 -16 -10 0 0
digger break.lastingFondness -11 18 -2 -8 9 4 -3 17 -17 -37 2 -6 -20 24 -1 0 0
digger repair.fondness 45 -2 -3 9 -9 -5 -6 27 -22 0 9 -15 6 31 7 0 0
digger repair.sureness 4 12 18 20 12 3 2 -7 26 7 -23 -3 -1 5 -16 0 0
digger repair.suspicion 7 1 -1 -14 -1 -10 -13 -9 1 -22 -29 -18 -16 -20 6 0 0
digger repair.decisive -8 16 6 16 -24 -14 18 -9 6 29 -2 2 10 -2 30 0 0
digger repair.decisiveFondness 75 -22 -7 -5 32 13 -22 18 -20 -28 10 -16 -23 16 -10 0 0
digger repair.soonFondness 29 -7 37 -39 -15 -15 23 -7 -29 5 -25 -12 19 22 3 0 0
digger repair.spentFondness -16 -10 -10 17 22 26 -19 5 9 38 -6 8 -36 2 9 0 0
digger repair.lastingFondness -1 -7 -21 -50 -28 -15 5 -31 -22 -41 0 14 8 -52 -8 0 0
saboteur findsGold -1 2 -5 1 -1 -1 -1 -1 0 1 0 0 2 1 -1 0 0
saboteur detour -27 21 0 4 13 11 13 2 -14 -25 6 6 37 3 -10 0 0
saboteur cutsTunnel -26 64 18 -3 27 8 8 -30 2 24 -17 -16 -5 -42 -23 0 0
saboteur news 31 3 15 -13 -1 -4 -7 -15 20 2 -4 -47 -13 0 1 0 0
saboteur likelyGoal 23 2 -2 -5 -10 0 -1 7 5 3 9 11 0 11 -1 0 0
saboteur outerGoal 15 -5 2 -1 0 0 -4 5 7 -4 1 -20 -2 -8 6 0 0
saboteur reportedGoal 4 5 -3 1 -3 2 0 -1 6 3 8 2 -5 1 3 0 0
saboteur mendSelf 27 -16 2 -12 -5 3 -5 -6 -11 2 13 -3 -2 16 2 0 0
saboteur mendSelfFully 11 -16 23 21 -10 -3 -6 29 -21 -9 10 -12 35 2 7 0 0
saboteur mendSelfWithPaths 27 -2 -11 -4 -10 -8 0 28 8 6 -24 -29 47 10 -23 0 0
saboteur mendSelfAtRisk 24 -9 15 -13 8 -9 -12 -5 2 18 -12 -23 14 -30 -20 0 0
saboteur playTwin 10 -5 -1 -10 2 3 -2 -4 -5 -2 6 -7 -8 5 2 0 0
saboteur discardTwin -1 -1 -5 1 1 -6 1 3 -6 6 3 0 1 -1 -3 0 0
saboteur discardStale 3 4 -11 9 -9 -1 3 -1 -13 9 5 3 5 6 12 0 0
saboteur discardCure 11 2 20 -9 12 8 -5 -6 -1 11 -4 -6 -31 8 -4 0 0
saboteur discardWanted 0 11 1 0 -14 2 -3 -3 0 -2 -5 0 1 -10 7 0 0
saboteur idle -18 -1 10 1 18 13 13 11 -26 -3 4 -11 44 4 -11 0 0
saboteur lie 25 1 -2 6 6 2 1 -4 11 3 3 -7 -3 -2 6 0 0
saboteur lieOfGold -20 -8 10 -12 0 -1 4 16 -17 -8 -6 -34 -1 -16 -11 0 0
saboteur lieAgainstWitnesses -10 2 -3 3 -2 1 -1 -4 -2 2 1 11 -3 8 2 0 0
saboteur lieWithOthers 10 2 -5 9 -18 2 -15 -18 3 14 -7 15 12 11 -1 0 0
saboteur play.cross 18 -7 12 -23 3 -5 3 34 11 7 -31 -5 -11 -5 9 0 0
saboteur play.eastTee 22 -7 29 4 4 -10 -7 14 -11 -1 -14 -9 0 -6 -9 0 0
saboteur play.east -5 10 -8 -12 -26 7 1 -4 -11 35 9 -4 30 29 10 0 0
saboteur play.northTee -3 10 2 7 -2 4 -16 18 0 10 -4 -20 42 -22 6 0 0
saboteur play.north 23 14 -9 -28 7 -4 14 -6 12 1 -16 -37 36 5 24 0 0
saboteur play.bend 11 0 14 7 -9 -5 -12 11 -13 -7 -6 -12 31 6 9 0 0
saboteur play.deadEnd -7 -12 -18 -1 4 -1 6 4 -6 7 10 -31 50 -8 0 0 0
saboteur play.break -50 1 2 10 19 5 2 -5 -26 -24 -4 20 4 -15 -47 0 0
saboteur play.repair -3 19 5 0 7 2 7 -12 11 1 -1 2 -15 10 1 0 0
saboteur play.doubleRepair -10 4 -7 1 10 -1 9 -4 8 -4 -5 0 -18 9 -3 0 0
saboteur play.map 9 2 7 10 5 -3 7 2 -11 -1 2 39 18 8 -9 0 0
saboteur play.rockfall -48 -32 7 33 -14 -21 -5 -36 -13 24 -7 -9 -14 -6 -23 0 0
saboteur discard.cross 30 3 0 -2 4 -2 -10 -3 9 -8 2 -4 -14 7 3 0 0
saboteur discard.eastTee 30 4 -7 0 7 1 -4 -4 3 -6 2 0 -21 11 4 0 0
saboteur discard.east 10 11 -10 -2 5 -3 -3 5 4 -3 1 4 -21 12 2 0 0
saboteur discard.northTee 44 8 6 3 -9 -14 -11 2 12 -5 7 -1 9 1 -1 0 0
saboteur discard.north 12 1 -17 0 0 -1 -9 8 9 -13 0 10 2 -6 -3 0 0
saboteur discard.bend 11 10 -14 7 -2 0 1 14 7 -4 7 10 7 -1 -4 0 0
saboteur discard.deadEnd 1 -12 -2 -2 3 24 -5 -2 12 -15 8 8 -11 -5 3 0 0
saboteur discard.break -9 -14 -9 -10 8 3 7 1 -17 12 28 7 -15 -6 14 0 0
saboteur discard.repair -14 7 -5 -6 0 6 2 -6 10 -8 2 4 -34 3 8 0 0
saboteur discard.doubleRepair -19 0 2 -2 -4 16 6 -7 1 -13 1 12 -16 -4 10 0 0
saboteur discard.map -9 4 3 -1 -1 -1 3 -9 1 -1 6 12 -7 -7 11 0 0
saboteur discard.rockfall -29 -22 22 13 -19 2 7 -10 3 17 6 -2 -30 -6 -11 0 0
saboteur lay.gain -53 42 -19 -30 -44 -37 64 10 -23 -1 -12 -20 74 7 21 0 0
saboteur lay.loss 111 -47 26 10 -13 -11 -21 19 9 -18 5 -24 -96 13 34 0 0
saboteur lay.secondEnd -32 14 -23 -2 4 -3 -6 -9 -1 2 -15 -5 40 -1 -1 0 0
saboteur lay.thirdEnd -1 -5 -3 -2 -8 5 14 11 -5 7 -4 -3 7 -5 -8 0 0
saboteur lay.looksHelpful -54 38 1 17 -16 -19 27 -8 -21 -11 -17 2 70 -28 2 0 0
saboteur lay.looksHarmful 54 2 8 -10 20 1 9 -14 37 1 -6 -28 -25 -2 0 0 0
saboteur lay.looksWrecking 45 -4 29 7 21 5 7 -10 31 -7 5 5 -41 0 -24 0 0
saboteur lay.oneAway -69 58 -181 33 -17 28 -81 -113 29 32 -26 20 146 89 -30 0 0
saboteur lay.twoAway -44 82 -84 -10 -67 -2 29 -21 25 -72 15 -44 18 -19 -29 0 0
saboteur lay.canGoOn -18 2 -8 15 -4 -2 -11 11 -10 15 7 27 9 18 -18 0 0
saboteur rockfall.gain 10 -82 26 43 73 53 95 -14 -141 101 39 25 -67 142 98 0 0
saboteur rockfall.loss 92 -82 30 1 -14 -3 27 63 -27 -32 46 20 33 42 51 0 0
saboteur rockfall.secondEnd 8 14 21 -10 -15 -8 20 -21 -12 -7 -1 -7 1 23 -1 0 0
saboteur rockfall.thirdEnd -35 -1 -33 31 4 14 -38 6 1 13 -1 10 3 -12 -19 0 0
saboteur rockfall.looksHelpful -22 -8 -5 22 -7 7 -9 -10 -16 28 10 29 5 10 -2 0 0
saboteur rockfall.looksHarmful -16 8 13 2 22 7 13 -13 13 7 -4 0 2 -30 6 0 0
saboteur rockfall.looksWrecking -14 41 4 -3 0 5 -7 -24 -8 12 -18 -17 -7 -6 -26 0 0
saboteur rockfall.oneAway 1 18 -89 38 -47 2 -33 44 -11 -66 -64 29 -127 -4 -37 0 0
saboteur rockfall.twoAway -9 -15 -29 32 47 -5 -32 48 -50 -42 11 -5 -114 -52 74 0 0
saboteur rockfall.canGoOn 24 -19 17 -25 3 0 20 2 -7 -28 24 4 -2 -14 26 0 0
saboteur break.fondness -30 -3 4 -9 6 -1 -6 6 -9 12 3 3 10 11 -11 0 0
saboteur break.sureness -51 -9 -15 -32 -7 -4 -12 9 -32 -2 19 21 -19 -7 -5 0 0
saboteur break.suspicion 1 14 4 68 12 12 -3 -13 9 -34 -6 -19 -5 -32 -6 0 0
saboteur break.decisive -4 -31 -10 -35 -18 -10 0 28 -51 -14 27 14 -11 -8 15 0 0
saboteur break.decisiveFondness -54 -3 -19 -10 -2 4 25 3 -9 -46 11 25 -17 -28 -33 0 0
saboteur break.soonFondness -18 17 -13 -16 11 6 7 -22 -23 0 -20 18 -11 9 27 0 0
saboteur break.spentFondness 9 -12 -10 -11 23 2 -4 -15 18 -5 0 2 15 -10 -36 0 0
saboteur break.lastingFondness -58 -2 15 -26 12 1 -4 -3 -20 -2 15 8 2 -11 8 0 0
saboteur repair.fondness 29 3 22 10 10 6 -6 -20 -14 -12 -6 8 -6 2 17 0 0
saboteur repair.sureness 7 -6 22 14 13 6 -6 15 2 14 -4 1 -13 20 2 0 0
saboteur repair.suspicion -7 14 0 1 7 2 17 11 10 13 -8 -15 -6 11 -22 0 0
saboteur repair.decisive -8 -5 -18 -9 -14 -20 10 25 11 -14 9 -3 6 3 -3 0 0
saboteur repair.decisiveFondness 49 -43 11 -3 -27 -11 -28 16 -33 -20 17 1 21 1 13 0 0
saboteur repair.soonFondness 27 21 -8 1 10 11 13 -24 -1 -18 26 -15 21 -4 -3 0 0
saboteur repair.spentFondness -9 8 20 2 -8 -9 12 6 15 3 -28 -6 -16 8 2 0 0
saboteur repair.lastingFondness -16 -10 -31 -18 -8 -3 -8 21 -16 10 23 -9 31 -18 0 0 0
forecast always 38 380 10 -167 147 -43 -198 -57 -127 11 116 80 -139 -138 -30 -127 -159 -40 137 -17 119 -20 -29 -136
forecast distance 320 136 -223 -251 403 239 -133 133 -327 -146 234 -19 -365 -187 362 -348 183 213 -29 378 187 -351 -410 -54
forecast near -234 336 283 190 -129 -155 -36 -115 241 17 -288 412 218 -12 -135 155 -515 -184 194 -288 -108 295 187 -218
forecast secondEnd 77 214 70 -49 38 -125 -152 59 33 34 71 14 45 -80 11 -62 56 48 -81 -35 12 -22 -27 -143
forecast thirdEnd 2 263 -3 -96 120 5 -8 55 -50 -15 -14 127 -175 -36 40 3 12 49 109 5 30 -52 -3 -85
forecast wrongGoal -4 -1 81 29 -52 -77 -42 341 68 -305 49 123 -26 -116 -143 -6 88 243 158 283 70 110 89 109
forecast goldSeen -66 13 -12 -52 116 24 -59 85 -91 -42 0 38 -62 25 45 -63 52 -47 8 68 54 -101 -52 -10
forecast goldReported 86 257 -64 -12 -24 -8 -69 39 -80 -15 49 197 -108 -188 72 -15 -83 0 82 -14 38 18 -119 -117
forecast goldDenied -29 287 -47 48 16 43 -96 68 -63 -91 91 134 -56 -161 -4 -37 -42 -70 137 -41 184 -82 -72 -24
forecast pile -177 245 22 74 -68 -118 84 395 188 -22 -161 -15 166 -86 -41 -50 98 252 -54 279 -98 95 -2 -176
forecast cards 25 118 -60 -23 -48 -55 -42 18 96 35 -87 50 96 -117 -60 -54 -46 65 58 38 140 7 96 -99
forecast seats 98 220 -15 -132 8 -68 -78 49 -63 17 55 72 -29 -145 95 -105 -35 94 107 -88 32 12 -93 -57
forecast diggers -93 202 -30 128 -116 43 -58 -58 111 14 -128 285 111 -145 -137 7 -65 -11 22 -117 -76 6 51 -8
forecast freeDiggers -46 178 132 71 -101 -119 -99 -62 -33 9 -94 125 38 -149 -9 129 -88 -65 41 -30 -96 141 151 -107
forecast saboteurs 270 164 -217 -268 163 47 -58 49 -190 -14 160 -152 -151 -117 265 -178 41 93 92 100 108 -81 -180 29
forecast freeSaboteurs 19 3 0 -56 44 -39 -21 513 97 -193 17 -63 -36 -219 111 20 198 156 260 210 37 -130 -63 48
forecast diggersSuspected 237 46 -160 -125 145 159 97 -135 -228 57 185 14 -223 -33 177 -121 2 -154 28 -155 -66 -165 -172 26
forecast saboteursSuspected 117 148 -97 -22 -8 52 -195 114 -6 -128 134 143 0 -65 -61 -5 63 58 93 100 204 -84 -55 -105
forecast extenders -71 163 40 70 -92 -239 20 502 143 -49 -119 -215 187 57 -179 189 -228 331 -169 741 24 0 212 58
forecast extenderNext -214 122 95 233 -245 -239 -44 539 101 7 -114 -181 213 -36 -108 205 -93 512 -184 827 -46 82 127 36
forecast blockerNext 30 18 -57 -52 83 50 13 51 -19 -65 87 -82 -81 -65 31 -28 44 -121 127 3 22 -36 -5 -62
forecast walledIn -108 -56 179 100 -271 -297 -211 640 152 -271 -79 491 125 -302 -35 121 123 319 54 555 -106 -5 175 -24
forecast curableDiggers -102 -6 95 83 -128 -73 -9 128 119 -18 -162 -37 170 27 -122 88 -45 181 -5 164 -165 125 162 98
forecast curableSaboteurs -6 48 -27 24 37 66 -55 295 -20 0 14 -70 3 55 59 1 24 166 104 206 9 -59 -25 -19
forecast hindered 39 222 -286 57 12 -94 -66 -93 47 -248 32 -76 -21 -105 -33 61 174 287 463 565 150 -93 -31 5
forecast suspected 9 64 -271 -1 -18 116 -25 -116 -46 -248 87 -151 -39 -110 38 -73 -74 473 208 747 270 -24 -10 -93
forecast hand -30 239 13 86 28 47 -73 -30 58 40 -63 -76 62 -16 27 35 -151 -21 75 -66 -13 0 69 -156
forecast canExtend -15 -127 -26 0 28 -65 240 225 101 -133 -5 -104 -42 -20 -6 35 413 363 -462 433 -184 -64 3 257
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
forecast freeDiggers.eastward -389 -84 282 365 -365 -285 25 669 424 -218 -277 112 393 21 -407 441 -132 313 236 407 -148 312 326 162
forecast freeDiggers.turning -193 -58 191 164 -217 -82 23 -63 116 98 -69 121 155 53 -191 89 27 -78 14 37 -35 221 81 82
forecast freeDiggers.deadEnd -102 -32 126 136 -140 -141 -27 62 132 -58 -97 6 190 7 -158 166 -44 -52 -37 -77 -84 105 204 66
forecast freeDiggers.ladder 79 16 -70 87 -13 -18 15 60 52 28 82 22 79 -84 -10 -39 -64 -13 68 76 22 -92 -1 1
forecast freeDiggers.attack -216 149 309 181 -248 -230 -22 -69 264 123 -304 278 227 -205 -236 271 4 11 -349 50 -166 273 305 -70
forecast freeDiggers.rescue -139 74 18 145 -76 -14 53 -202 -27 38 -163 280 130 -115 -27 80 55 -63 -216 -39 5 167 122 -22
forecast freeDiggers.rockfall -219 44 223 281 -185 -143 89 -222 202 24 -259 260 244 51 -228 260 -85 -63 -41 -215 -93 185 219 12
forecast freeDiggers.other -148 136 71 109 -58 -35 19 150 -36 -100 4 68 49 -129 19 125 -109 138 179 81 -23 65 -31 -141
forecast hinderedDiggers.eastward -282 63 240 265 -232 -76 42 431 66 -350 -184 227 140 -49 -236 177 -13 21 241 239 -61 204 195 16
forecast hinderedDiggers.turning -155 -15 140 100 -79 -104 48 132 -43 -41 -4 21 72 38 -74 108 41 128 146 220 -47 111 50 -5
forecast hinderedDiggers.deadEnd -103 182 94 108 -62 -98 11 274 -33 -64 -25 20 73 48 -114 104 3 191 87 194 -70 94 109 15
forecast hinderedDiggers.ladder 4 44 61 77 22 46 54 -46 -14 -52 57 52 -26 -19 -44 -80 35 2 98 -10 -4 56 -69 69
forecast hinderedDiggers.attack -247 -64 335 259 -390 -240 -151 -3 121 207 -248 263 419 -164 -197 296 -21 -57 -159 63 -151 253 272 89
forecast hinderedDiggers.rescue -74 12 157 134 -141 -53 -48 103 99 142 -113 76 83 -38 -47 166 34 27 -104 32 -167 205 62 -19
forecast hinderedDiggers.rockfall -145 -58 146 216 -145 -154 135 169 165 68 -160 156 186 -92 -101 220 -144 -114 -105 15 -68 163 239 12
forecast hinderedDiggers.other -59 130 91 -37 -9 18 -54 232 -124 -40 -22 158 -71 99 54 88 -72 127 318 171 82 -19 -67 35
forecast freeFoes.eastward 116 81 -116 -209 170 67 118 176 -125 -26 133 -268 -267 91 203 -72 31 -26 44 23 115 -129 -174 82
forecast freeFoes.turning 168 70 -55 -176 100 109 92 236 36 -44 83 -228 -101 14 86 -154 46 -21 130 -29 -13 -130 -28 131
forecast freeFoes.deadEnd 181 139 -112 -72 116 90 58 101 -86 -153 80 -178 -163 22 105 -95 74 36 206 -128 61 -126 -96 -98
forecast freeFoes.ladder 34 44 53 -43 -74 10 -76 -74 -86 -83 28 83 -83 -83 -50 -97 43 -7 -39 -50 26 -28 25 6
forecast freeFoes.attack 207 185 -259 -238 304 205 15 424 -170 -152 265 -263 -338 56 247 -137 0 203 571 214 206 -181 -210 -221
forecast freeFoes.rescue 309 190 -269 -202 321 281 139 273 -183 -171 225 -385 -253 145 282 -313 57 126 457 188 167 -211 -290 -270
forecast freeFoes.rockfall 486 173 -431 -539 648 496 130 -170 -569 302 492 -583 -623 230 687 -581 -15 -197 26 -184 98 -473 -643 -75
forecast freeFoes.other 232 64 -125 -183 98 163 70 373 103 -195 167 -206 -73 -126 40 -171 -99 172 163 190 223 -114 -196 -80
forecast hinderedFoes.eastward 171 71 -99 -79 250 128 -57 -223 -132 62 168 -206 -157 26 104 -120 56 35 -91 12 89 -107 -143 28
forecast hinderedFoes.turning 18 -28 19 -29 12 67 -25 -59 18 28 45 -126 -91 52 77 -61 9 -111 -49 -3 37 -93 -1 42
forecast hinderedFoes.deadEnd -4 111 -117 -93 38 35 -106 -187 1 47 20 -136 -22 92 52 54 35 -67 9 -62 174 23 -41 15
forecast hinderedFoes.ladder -33 -5 -55 -54 96 -51 5 90 -96 -44 -87 -65 25 -93 30 11 61 50 -60 78 -96 -60 -40 -87
forecast hinderedFoes.attack 174 254 -220 -253 207 95 -174 472 -136 -230 112 -459 -230 -26 260 -136 40 366 278 389 128 -199 -222 -214
forecast hinderedFoes.rescue 171 45 -257 -268 209 116 27 88 -133 84 79 -443 -281 122 153 -183 -24 -54 113 99 161 -131 -169 -216
forecast hinderedFoes.rockfall 573 317 -531 -611 617 446 149 -762 -644 265 537 -525 -644 184 734 -757 77 -248 -252 -221 203 -537 -645 -211
forecast hinderedFoes.other 32 180 -36 -189 47 -25 -189 -112 71 18 147 -198 -137 -74 62 -138 -136 49 -131 -37 129 -35 -56 -88
forecast pile.eastward -355 84 173 210 -337 -161 5 849 476 -302 -250 91 343 -253 -395 248 -10 736 120 886 -7 296 325 -138
forecast pile.turning -118 131 163 104 -140 30 -33 213 235 162 -33 83 21 -151 -73 82 56 170 -10 217 -55 54 99 -46
forecast pile.deadEnd 11 146 46 94 -34 -86 26 362 78 135 -2 -39 52 -94 -129 104 -65 237 19 343 -65 54 95 -92
forecast pile.ladder -61 77 72 15 95 -87 -65 66 -35 -18 -64 -99 5 -32 87 69 9 -35 28 97 47 -55 -44 15
forecast pile.attack -101 239 187 126 -96 29 -25 530 233 -72 -24 -20 61 -204 -177 77 -133 141 -48 352 36 87 151 -185
forecast pile.rescue -3 198 -36 27 3 43 120 221 48 185 4 -7 4 -160 99 -118 -66 129 -51 124 111 -59 -126 -56
forecast pile.rockfall 218 250 -79 -209 266 56 66 -92 -188 185 168 -189 -122 -144 211 -126 -189 7 54 131 0 -115 -237 -186
forecast pile.other 103 280 56 -28 73 156 -155 206 -25 22 120 10 -56 -78 138 -8 -146 177 174 267 194 -44 -94 -197
forecast digger -164 35 47 36 -174 24 -73 183 90 -58 -16 223 172 -86 -173 85 -19 85 76 206 54 81 184 -27
forecast saboteur 132 222 77 -161 187 7 -181 -252 -54 -90 0 -160 -101 -185 214 -200 -174 53 171 125 116 -47 -204 -140`;
