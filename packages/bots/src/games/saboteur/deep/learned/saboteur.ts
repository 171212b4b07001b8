// Written by learn/saboteur.mjs. The form is that of `makeWeights`.
export const LEARNED: string = `digger findsGold -8 -22 89 -8 -5 -1 12 -2 -7 17 0 -18 14 -25 -9 0 0
digger detour -14 0 9 5 12 -4 -7 -8 1 10 2 -9 26 0 -3 0 0
digger cutsTunnel -26 -2 7 10 -11 9 -10 16 -9 -2 -8 3 -9 -11 -14 0 0
digger news 49 -4 -14 -5 -24 10 18 2 -8 3 -10 -17 -14 3 -2 0 0
digger likelyGoal 11 2 -4 2 2 5 -4 -3 7 -2 1 -19 5 4 6 0 0
digger outerGoal 11 0 1 3 6 -13 -2 -7 -7 -3 8 -18 -9 -7 -6 0 0
digger reportedGoal 10 -1 11 -4 -5 3 7 -5 -7 9 -7 -9 6 -1 -9 0 0
digger mendSelf 25 7 6 0 1 -1 3 38 8 -21 -7 -7 30 -15 3 0 0
digger mendSelfFully 4 -2 -13 3 -6 4 3 -42 -4 -3 -9 -11 -22 -3 -3 0 0
digger mendSelfWithPaths 6 0 5 3 8 -4 4 5 -2 9 -8 5 19 5 -5 0 0
digger mendSelfAtRisk 11 -4 -8 -6 5 -6 15 -13 -14 1 -13 -1 26 2 8 0 0
digger playTwin 3 -1 -3 -3 0 1 4 -9 2 3 -4 -2 6 -5 -1 0 0
digger discardTwin -1 -3 -4 1 9 10 -3 -4 3 -5 -1 1 -3 3 1 0 0
digger discardStale -7 -5 -23 4 -3 8 -8 -15 5 11 13 4 11 9 3 0 0
digger discardCure -5 3 0 8 -2 -4 -8 -5 -3 -5 -1 -2 -28 11 -4 0 0
digger discardWanted 1 -1 1 5 -20 -17 -5 14 -3 -3 7 4 -43 1 -6 0 0
digger idle -16 -3 1 6 -4 -4 -3 3 1 2 0 4 25 -7 0 0 0
digger lie -15 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
digger lieAgainstWitnesses -10 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
digger play.cross -18 2 -1 2 21 25 12 12 0 7 -1 -10 25 -2 -10 0 0
digger play.eastTee -13 4 7 -5 4 20 7 9 -4 6 -3 7 17 7 -7 0 0
digger play.east -1 -6 -3 -4 2 8 2 3 9 -9 -11 10 9 1 -7 0 0
digger play.northTee 4 -1 5 7 -7 16 5 8 -4 2 0 -1 13 -6 -7 0 0
digger play.north 7 4 3 4 -2 10 3 16 -1 -11 -5 14 8 -6 -4 0 0
digger play.bend 7 -2 -1 5 -6 8 0 7 -1 -5 3 7 7 3 -7 0 0
digger play.deadEnd -26 7 1 9 -31 -21 -6 6 -2 -16 0 11 31 -1 -5 0 0
digger play.break -11 -5 -1 11 6 2 12 -27 -6 -1 -9 3 -1 -8 -14 0 0
digger play.repair 14 -3 -11 3 -11 0 0 16 -8 6 12 -2 16 -10 5 0 0
digger play.doubleRepair 18 -5 -10 4 -19 -8 -8 21 11 5 -3 1 -7 -4 -13 0 0
digger play.map -2 -9 3 11 14 -12 -6 8 12 -6 -5 30 17 -1 -3 0 0
digger play.rockfall 16 30 -10 -9 -23 -24 -14 -28 3 -2 19 0 14 -8 24 0 0
digger discard.cross -7 -11 -10 1 -21 1 -5 -5 -9 -6 5 -11 -56 18 -4 0 0
digger discard.eastTee -5 -4 -18 1 -2 -1 12 -14 3 4 0 -11 -39 9 -1 0 0
digger discard.east -9 -1 -16 0 8 0 8 -5 -9 16 17 -13 -48 8 -5 0 0
digger discard.northTee -3 6 5 -9 15 3 -2 1 -6 -2 -6 -9 5 7 13 0 0
digger discard.north -2 7 1 0 9 -7 -6 5 14 -4 1 -3 -9 0 6 0 0
digger discard.bend -1 2 14 3 12 1 0 -11 2 4 -5 -3 12 2 -3 0 0
digger discard.deadEnd 30 2 8 -2 -4 -22 1 -6 2 -1 -3 -1 2 4 -3 0 0
digger discard.break 3 -6 4 -8 17 -4 -2 2 -6 7 -4 3 -4 0 1 0 0
digger discard.repair 1 0 1 -15 4 -4 13 -2 -2 2 0 -14 -14 2 4 0 0
digger discard.doubleRepair -1 -8 34 -13 29 5 -1 8 -11 13 16 4 -27 11 20 0 0
digger discard.map 6 -3 4 6 -3 -17 -11 -8 -5 -2 14 2 64 8 -27 0 0
digger discard.rockfall -9 16 -1 -10 -14 34 20 -7 -15 8 -5 -7 -27 9 9 0 0
digger lay.gain 91 -8 -12 5 -19 -20 -2 9 -2 5 0 4 -33 12 0 0 0
digger lay.loss -30 -1 0 5 17 -6 0 -7 -4 12 15 -10 27 -5 0 0 0
digger lay.secondEnd 24 -5 4 -3 -4 5 -3 1 -2 3 -5 4 -16 6 -1 0 0
digger lay.thirdEnd 5 3 5 0 -1 -4 -5 4 4 -6 -2 6 -6 3 3 0 0
digger lay.looksHelpful 9 -8 -15 4 6 -5 0 5 0 -3 -6 -10 7 -7 -16 0 0
digger lay.looksHarmful 10 -9 10 -7 -13 11 11 20 -5 -1 4 14 13 -17 -13 0 0
digger lay.looksWrecking -36 10 5 -3 -5 -18 -7 -12 9 0 -7 -20 25 6 8 0 0
digger lay.oneAway -9 -18 20 -24 -5 -18 -3 -22 -41 11 11 -11 4 -12 17 0 0
digger lay.twoAway -10 -30 3 1 22 -2 -13 -18 -1 -4 8 -9 4 -16 -1 0 0
digger lay.canGoOn 6 6 12 0 -4 -4 -2 -8 -1 -6 1 -12 -6 -5 1 0 0
digger rockfall.gain 25 10 1 1 -5 -4 -18 10 11 -9 -4 -4 -13 5 1 0 0
digger rockfall.loss -17 7 13 -8 0 -5 16 7 -5 6 -8 -6 -16 14 -16 0 0
digger rockfall.secondEnd 17 -5 6 -1 0 -4 10 9 -2 9 -3 1 10 -7 5 0 0
digger rockfall.thirdEnd -6 15 15 5 9 -5 0 -4 0 3 2 -6 13 -5 1 0 0
digger rockfall.looksHelpful 30 -19 -2 2 5 1 9 4 -16 18 -1 -16 40 7 -1 0 0
digger rockfall.looksHarmful -4 -10 4 -2 8 1 10 3 -14 -1 -5 2 6 -7 -7 0 0
digger rockfall.looksWrecking -18 6 21 -1 5 10 10 2 -8 5 -5 -6 2 -1 -9 0 0
digger rockfall.oneAway 14 -28 30 2 35 -2 -11 32 -10 9 21 5 39 -15 -2 0 0
digger rockfall.twoAway 23 -47 15 3 1 -14 -9 -3 -17 5 1 5 10 -20 -16 0 0
digger rockfall.canGoOn 3 -7 4 14 17 4 0 -14 0 13 8 -1 -34 -2 -10 0 0
digger break.fondness -37 -3 -3 0 -6 1 -13 -9 -17 0 11 18 -7 6 -14 0 0
digger break.sureness -6 15 8 -4 5 11 15 8 17 1 -4 -17 -15 9 -18 0 0
digger break.suspicion 21 5 15 -7 -13 1 -15 42 6 4 10 1 -15 28 -11 0 0
digger break.decisive 12 -3 -17 2 -5 -1 3 -13 -24 0 4 -1 9 -4 6 0 0
digger break.decisiveFondness -62 1 -1 -2 11 4 3 -12 -13 -13 -1 23 11 -4 6 0 0
digger break.soonFondness -18 10 20 3 -6 16 0 21 -30 8 22 2 -27 -9 41 0 0
digger break.spentFondness 14 -3 -10 -2 -7 -34 7 5 2 12 -3 2 0 -5 -8 0 0
digger break.lastingFondness -17 16 3 -5 7 6 19 -3 -7 -18 1 -5 -14 0 -21 0 0
digger repair.fondness 17 1 0 -4 0 -3 -3 5 -8 -13 -3 -5 9 31 14 0 0
digger repair.sureness -1 11 6 16 -2 -1 -11 -12 -8 -9 0 8 0 5 3 0 0
digger repair.suspicion -2 8 12 17 -33 -18 -2 6 -13 14 17 11 0 -36 5 0 0
digger repair.decisive 8 -7 36 -2 19 13 6 0 6 2 -12 4 -12 3 7 0 0
digger repair.decisiveFondness 33 -12 -37 3 -19 -4 -1 20 -26 -2 11 -16 2 13 -11 0 0
digger repair.soonFondness 22 6 23 0 -2 -31 15 11 9 10 -8 -10 2 -17 -29 0 0
digger repair.spentFondness 0 11 -17 -2 10 -16 9 -11 17 3 -14 6 7 -17 39 0 0
digger repair.lastingFondness 6 -5 -23 -15 -1 -18 0 -37 13 -9 -5 -1 26 -61 2 0 0
saboteur findsGold -4 9 -23 -2 -1 5 4 -3 6 4 -4 3 10 6 6 0 0
saboteur detour -3 7 3 3 11 4 -4 3 4 -1 -2 -1 25 -9 0 0 0
saboteur cutsTunnel -4 26 5 -1 20 -9 7 -9 -9 12 5 1 -4 -11 -14 0 0
saboteur news 19 -10 19 -1 3 -2 -6 5 6 8 -3 -58 -8 4 -3 0 0
saboteur likelyGoal 16 4 2 -3 -10 7 2 4 6 -7 -7 -6 -2 3 -2 0 0
saboteur outerGoal 7 0 -7 -1 -2 0 -7 1 4 -15 -3 -25 1 -8 6 0 0
saboteur reportedGoal 0 2 7 1 -9 2 1 5 -3 4 4 12 -4 -2 8 0 0
saboteur mendSelf 13 -21 8 -15 13 -7 -21 -14 2 -3 9 2 8 3 21 0 0
saboteur mendSelfFully 12 5 4 13 -6 -2 7 25 -7 2 -1 -22 35 -5 -23 0 0
saboteur mendSelfWithPaths 8 11 -11 -2 -2 -5 6 -10 2 1 -7 6 -4 -3 -2 0 0
saboteur mendSelfAtRisk 30 -16 26 13 -14 4 16 -13 -15 14 8 -18 -7 -21 -18 0 0
saboteur playTwin -2 -2 2 0 3 6 -1 4 1 -1 -2 -4 -2 -2 7 0 0
saboteur discardTwin 2 0 -3 1 -2 -5 2 0 -3 6 8 2 -3 -4 -10 0 0
saboteur discardStale -6 6 3 -2 12 13 8 4 -6 7 13 1 -14 5 30 0 0
saboteur discardCure 8 4 -13 -3 -8 1 0 -7 -8 -1 2 1 -15 1 7 0 0
saboteur discardWanted 4 10 2 1 -26 7 -1 6 -3 -4 -5 -2 -10 -10 13 0 0
saboteur idle -8 -3 1 -3 7 8 4 10 1 13 5 -7 34 0 -6 0 0
saboteur lie 17 -2 -5 -1 -1 0 2 4 -2 3 3 0 4 4 0 0 0
saboteur lieOfGold -10 -4 1 -5 -3 2 -4 7 -7 -7 4 -25 -2 -1 -13 0 0
saboteur lieAgainstWitnesses 3 -1 -2 -1 14 -4 2 -12 9 -6 -7 13 -7 -14 8 0 0
saboteur lieWithOthers 2 -1 2 -4 1 5 -4 -2 5 14 4 16 14 11 6 0 0
saboteur play.cross 10 11 -13 -8 -33 -31 19 18 -4 -6 -37 10 8 6 3 0 0
saboteur play.eastTee 13 14 23 -6 -6 5 13 -11 -17 -2 1 -5 12 6 3 0 0
saboteur play.east -23 -2 33 -1 32 14 -19 -16 11 -15 -11 -11 31 21 -39 0 0
saboteur play.northTee 4 9 3 0 -22 0 -11 15 11 6 6 -12 11 -10 9 0 0
saboteur play.north -13 17 -24 -19 -2 -20 11 13 9 -6 -4 -11 22 15 26 0 0
saboteur play.bend 3 4 8 -2 -17 -1 1 8 -1 0 -1 -15 24 -6 11 0 0
saboteur play.deadEnd -19 -12 -15 4 8 4 9 4 5 12 0 -2 44 -6 -2 0 0
saboteur play.break -5 -16 -3 -2 9 -5 7 12 2 -1 -9 0 -1 -17 -1 0 0
saboteur play.repair -3 8 14 6 6 0 -7 -4 3 4 7 -2 -10 3 -3 0 0
saboteur play.doubleRepair -6 -3 -17 -5 4 3 8 7 -1 10 4 7 -13 13 18 0 0
saboteur play.map 16 5 5 7 -7 -10 2 -9 -2 16 10 51 12 -6 -7 0 0
saboteur play.rockfall 1 -17 7 9 -6 -14 7 -3 -21 33 22 -9 -14 12 -30 0 0
saboteur discard.cross 27 0 4 1 4 -3 -10 -14 2 -8 -9 -1 6 -2 2 0 0
saboteur discard.eastTee 23 -3 9 5 15 -3 -6 -12 3 -8 -3 3 -7 5 -7 0 0
saboteur discard.east 3 -4 -15 -3 17 -13 -5 6 4 -3 1 -3 2 0 7 0 0
saboteur discard.northTee 27 10 5 10 -8 -17 -15 -7 7 -3 1 -7 9 -2 -4 0 0
saboteur discard.north -3 -3 -31 10 -2 3 -18 6 4 -7 1 8 -16 -6 7 0 0
saboteur discard.bend -4 12 -15 15 -7 -7 -3 13 -1 1 0 5 -2 -5 0 0 0
saboteur discard.deadEnd -10 -6 -18 12 -23 25 -4 -3 -4 -10 6 -1 -40 -7 5 0 0
saboteur discard.break 6 -22 -13 4 17 1 -3 -1 -13 -15 1 -5 -3 -16 -2 0 0
saboteur discard.repair -9 3 20 -5 20 31 -4 1 -4 -15 -8 0 -29 -1 11 0 0
saboteur discard.doubleRepair 8 -4 13 -11 -1 24 -3 -16 4 -12 -10 -14 -25 -5 29 0 0
saboteur discard.map -3 5 8 -6 3 4 -8 -10 3 15 16 1 7 3 -5 0 0
saboteur discard.rockfall -17 -11 10 6 -6 8 4 0 8 -1 5 -1 -26 -2 -12 0 0
saboteur lay.gain -28 6 -19 -7 1 -3 25 6 -9 10 -1 3 42 -2 9 0 0
saboteur lay.loss 67 -26 9 12 -6 0 -27 -9 7 -6 -1 -23 -40 -8 7 0 0
saboteur lay.secondEnd -22 7 -9 -3 3 -8 2 -8 0 0 -5 6 26 5 -8 0 0
saboteur lay.thirdEnd -1 0 -21 -2 -8 6 19 14 -9 11 13 -5 -2 2 -6 0 0
saboteur lay.looksHelpful -26 10 -2 7 -2 -7 9 2 -2 7 7 4 33 -7 -14 0 0
saboteur lay.looksHarmful 11 -2 5 4 24 -8 10 17 -3 0 4 -7 -17 -3 14 0 0
saboteur lay.looksWrecking 12 -8 21 -5 1 -3 8 19 8 -28 5 18 -44 1 17 0 0
saboteur lay.oneAway -9 22 -55 -5 -24 4 2 -21 -17 4 14 15 19 20 4 0 0
saboteur lay.twoAway -9 9 -9 19 -12 8 -11 -5 8 -32 -4 -4 -7 -24 2 0 0
saboteur lay.canGoOn 8 1 2 1 -13 -11 -5 4 4 8 -8 9 0 10 -14 0 0
saboteur rockfall.gain -13 -14 8 -3 -2 -23 -6 -11 5 -1 11 -12 10 5 2 0 0
saboteur rockfall.loss 19 -22 6 -13 9 0 2 30 16 -24 4 13 12 0 34 0 0
saboteur rockfall.secondEnd -9 1 3 0 6 3 -5 -2 -1 -10 2 -9 5 1 -3 0 0
saboteur rockfall.thirdEnd 3 2 -3 4 0 8 7 0 -5 11 1 0 -1 0 -2 0 0
saboteur rockfall.looksHelpful 0 -9 2 4 -7 -12 -5 -4 -1 6 7 -4 7 -10 2 0 0
saboteur rockfall.looksHarmful -5 5 -7 -9 9 -12 -5 -7 9 4 4 12 -3 -6 -8 0 0
saboteur rockfall.looksWrecking -3 3 5 8 -1 9 4 -8 -7 0 -12 -10 3 -3 -5 0 0
saboteur rockfall.oneAway -7 1 -31 7 -22 8 -16 -3 31 5 -28 18 -1 13 -25 0 0
saboteur rockfall.twoAway 10 -3 4 -9 -3 3 -5 -2 3 13 -33 -10 15 8 -9 0 0
saboteur rockfall.canGoOn 8 -17 11 0 9 -1 -11 -6 11 -6 -17 1 6 -8 8 0 0
saboteur break.fondness -18 -1 -5 -13 17 0 4 6 0 -2 -6 7 0 16 -1 0 0
saboteur break.sureness -22 -19 -7 -11 3 -3 0 10 -11 3 1 4 -20 -11 -5 0 0
saboteur break.suspicion -7 8 9 44 13 5 -7 -30 7 -36 -13 4 -13 -42 -26 0 0
saboteur break.decisive -5 -10 -15 -10 1 18 -2 7 -25 -3 10 0 6 13 -1 0 0
saboteur break.decisiveFondness -35 -5 -23 0 8 22 0 -1 5 -20 1 10 -1 -8 -16 0 0
saboteur break.soonFondness -7 10 10 4 14 5 8 -4 -15 3 -3 14 -10 1 11 0 0
saboteur break.spentFondness 10 3 10 -3 22 12 7 3 -3 2 -11 2 -4 -2 -2 0 0
saboteur break.lastingFondness -29 -1 51 -10 27 -5 0 3 0 -6 18 5 -30 -16 0 0 0
saboteur repair.fondness 1 10 -1 0 10 1 2 -7 -7 5 6 0 5 21 4 0 0
saboteur repair.sureness 1 1 8 2 12 0 4 8 -1 3 4 -1 -1 21 -4 0 0
saboteur repair.suspicion 5 3 23 12 9 14 12 -2 -5 18 3 -2 6 -9 -17 0 0
saboteur repair.decisive 8 2 -25 -1 -25 -10 4 6 -3 -14 5 -2 2 -18 1 0 0
saboteur repair.decisiveFondness 16 -25 -1 -7 -23 -15 -27 10 -1 -11 -4 -6 18 -4 19 0 0
saboteur repair.soonFondness 25 12 25 -12 3 -6 19 -15 2 -2 1 4 8 1 -10 0 0
saboteur repair.spentFondness 3 1 -7 0 -8 -34 7 -4 27 4 -28 4 -1 1 -11 0 0
saboteur repair.lastingFondness 5 -7 42 0 4 -20 -7 27 -1 -17 -16 -10 -12 -34 0 0 0
forecast always 51 -7 106 -217 154 -175 49 62 -161 115 -58 -113 -151 128 -170 -141 -87 -159 75 49 61 75 23 -97
forecast distance 107 54 -103 31 388 -283 299 93 -154 211 -188 -216 -329 324 -205 -240 158 26 7 318 293 -18 -280 -82
forecast near 92 -172 213 -365 -55 126 -153 -17 -13 -173 -180 174 173 -185 245 41 -171 -401 228 -122 -141 196 219 -313
forecast secondEnd 112 50 46 -99 43 -35 -16 181 -98 41 -28 -72 33 53 -12 -4 0 73 33 -39 -55 53 5 -134
forecast thirdEnd 15 35 62 -121 80 -39 111 163 -105 19 -191 20 -141 103 -71 43 34 -15 191 19 2 82 65 -119
forecast wrongGoal 106 175 -94 20 -52 55 -63 -13 -61 -154 -28 -17 -10 9 -121 -24 269 185 131 -136 -22 150 150 17
forecast goldSeen -83 10 53 -107 91 17 -30 179 -170 51 -176 -63 -8 84 -14 -58 16 -80 218 47 76 58 21 -159
forecast goldReported 77 89 38 -57 -11 -76 106 153 -103 135 -159 -10 -105 6 -112 12 -61 -67 217 19 38 206 -68 -170
forecast goldDenied 55 61 -42 -39 17 21 41 206 -223 28 -37 -45 -57 28 -81 -36 -15 -175 114 28 51 56 -32 -74
forecast pile -174 -31 -276 -85 -55 57 -43 -33 -88 -260 -128 47 125 -41 238 -46 327 27 -70 -127 -152 -33 -138 -180
forecast cards 53 -158 -61 -129 -47 28 -25 53 54 -29 -58 92 62 -78 -1 -82 30 -1 1 -31 53 -79 69 -47
forecast seats 160 56 13 -201 -6 -96 7 108 -161 45 -88 -64 -2 -28 48 -97 -34 -8 160 -91 27 80 -46 -145
forecast diggers 28 56 -59 -24 -123 174 -78 1 -55 -27 -181 121 122 -121 -34 -15 -49 -86 113 -177 -109 -13 37 -93
forecast freeDiggers 67 9 141 -86 -98 -16 -88 9 -191 -34 -148 -44 42 -101 91 108 -87 -156 139 -69 -113 132 148 -189
forecast saboteurs 231 -25 -98 -200 136 -238 204 105 -167 138 -132 -247 -95 159 -32 -112 21 -58 69 183 120 133 -33 -62
forecast freeSaboteurs 99 114 -397 -13 135 -216 146 129 -14 48 -249 -242 -114 174 -12 -25 470 -67 162 149 176 -5 -21 -32
forecast diggersSuspected 137 -133 5 -32 141 -104 186 32 -118 90 38 -136 -211 128 -6 -157 -87 -175 70 27 87 -65 -162 -33
forecast saboteursSuspected 241 49 -146 -79 -5 -24 37 113 -143 64 -73 -3 19 149 -179 17 115 -126 57 27 93 71 -25 -183
forecast extenders 37 43 -244 -144 -85 94 -96 70 6 -268 6 152 224 -140 147 164 246 -157 -93 -48 -84 -259 302 -44
forecast extenderNext -114 69 -278 6 -218 123 -206 83 -64 -137 25 209 213 -216 211 180 421 -1 -64 -37 -187 -200 240 -76
forecast hindered 84 -121 -76 -206 4 43 -17 136 -86 -53 -60 -7 3 -32 -284 -1 130 -84 -48 55 44 -84 49 -256
forecast suspected 129 -115 48 -24 59 -65 3 178 -46 64 -202 -27 -80 50 -148 33 91 8 97 116 29 -18 27 -92
forecast hand 4 -121 -46 -127 4 86 -17 -60 33 -53 -21 -91 21 86 -35 -99 -84 3 58 12 -10 -101 33 -149
forecast canExtend -284 49 -261 166 55 -55 -4 91 23 163 -2 -32 -32 18 110 44 213 357 -159 75 65 -180 76 0
forecast mates 35 24 -39 73 -3 -88 -19 57 85 30 65 -79 -48 -98 -88 56 38 -57 89 12 -68 -17 -68 92
forecast rivals -59 -92 -47 18 -88 57 64 -8 -94 -21 70 -80 -38 -63 18 -85 -55 29 -60 69 30 84 -14 31
forecast bosses -19 79 10 78 27 66 -29 -1 53 11 -52 -49 77 20 53 26 -65 -19 30 -54 -79 -38 53 -27
forecast profiteers -25 30 -36 4 59 -87 80 -15 91 -31 -48 20 34 -45 -54 51 95 -16 -73 -18 -41 -92 88 46
forecast shutOut -71 -60 -41 -21 -76 -63 60 -100 60 11 -30 82 -43 50 -45 -40 -100 -63 -16 20 55 -30 -54 -78
forecast rivalsShutOut 73 36 54 -97 -88 -17 31 67 70 -76 82 96 7 42 -88 28 15 -39 -53 -78 -41 -64 -36 2
forecast crystalShare 94 -21 -93 -59 1 79 -84 71 -48 -2 79 -30 63 80 47 43 52 -98 48 -38 -53 -90 -85 5
forecast crystalsToCome 71 67 55 2 -88 72 94 99 9 -84 79 -35 13 -25 -1 -75 30 -27 39 -46 -21 1 13 -36
forecast crystalsHeld -3 75 94 -56 9 -73 -76 -12 52 -92 -14 52 93 81 51 -64 76 67 90 -55 -19 -41 51 -51
forecast trapped -40 49 -16 -53 -42 5 55 -11 -48 -33 99 -81 -20 91 85 -97 -49 -82 97 100 75 56 75 85
forecast thief 21 -16 76 77 -71 10 98 3 7 37 63 -26 -47 -24 1 -15 -59 59 -9 -50 -82 28 14 64
forecast otherThieves 20 1 -2 -99 91 51 -3 -81 46 -76 -75 -21 92 -42 -90 -94 81 -76 35 -47 77 -12 -10 27
forecast theftHeld -89 -25 91 52 -14 -37 14 48 98 68 -4 -59 -42 34 -95 45 87 -16 -78 58 -28 25 52 12
forecast freeHeld -86 -34 14 -69 -93 -16 -65 -41 -2 5 59 -61 -76 -28 -98 27 -70 8 71 -95 -59 -14 27 -3
forecast hatsHeld 92 89 -17 29 -74 -81 -34 -33 24 -7 -93 87 27 -41 48 -60 -7 -72 8 26 80 -96 -4 36
forecast handsoffs -90 4 22 95 -27 68 -55 -13 41 -60 79 -50 -12 3 76 -42 -64 -51 -19 -99 -43 97 41 65
forecast traps 24 36 41 41 -40 -5 18 -35 72 88 23 20 68 56 -13 34 -55 2 15 -43 -34 -41 -71 53
forecast free.eastward -14 178 -296 83 -367 345 -332 22 -137 -349 -107 323 266 -261 213 320 226 2 61 -236 -309 6 277 88
forecast free.turning 64 -55 -4 -64 -152 168 -154 64 42 -64 -66 107 153 -186 136 154 -13 44 28 -204 -153 -8 156 -47
forecast free.deadEnd -79 -69 67 -81 -85 195 -167 57 -126 -176 -101 125 38 -160 62 60 -44 -33 -47 -85 -167 -38 115 35
forecast free.ladder 73 76 42 7 22 26 99 86 18 92 -66 20 81 -91 -7 5 70 15 -77 -95 -20 61 7 60
forecast free.attack -135 -140 58 -32 -209 299 -159 24 -9 -197 105 267 240 -171 216 259 -112 -3 118 -273 -241 -83 -1 79
forecast free.rescue -157 -178 269 -56 -209 150 -120 -45 -6 4 57 186 155 -117 21 -6 -56 -103 145 -70 -70 65 -63 13
forecast free.rockfall 1 -152 185 -77 -214 178 -212 74 17 -251 6 167 258 -178 70 240 -82 -73 130 -255 -154 74 243 36
forecast free.other 131 -61 -62 -11 -57 72 -38 122 -18 27 38 53 60 -122 53 10 -38 -124 103 17 -5 -130 -4 -104
forecast hindered.eastward -9 -11 -78 -93 -220 175 -248 134 9 -15 -174 250 111 -226 49 194 136 58 -71 -144 -275 109 72 -27
forecast hindered.turning -70 -86 -216 24 -149 190 -133 19 -124 -102 -102 181 122 -200 130 77 214 -21 -113 -92 -129 21 69 -68
forecast hindered.deadEnd 73 -13 -117 -15 -112 121 -107 54 -39 -141 -198 136 116 -128 87 196 133 -17 32 -173 -169 -63 86 -78
forecast hindered.ladder -94 -64 -4 58 -5 -26 96 78 -45 -69 66 64 26 -88 98 98 55 91 44 8 -95 17 -58 47
forecast hindered.attack -124 57 -88 18 -315 388 -307 101 -157 -347 -7 286 201 -256 182 142 130 10 101 -262 -364 -7 133 -13
forecast hindered.rescue -110 -144 82 3 -252 147 -239 -17 -67 -115 86 199 261 -235 64 150 13 30 32 -167 -216 -38 113 -54
forecast hindered.rockfall -63 23 -83 98 -196 184 -184 58 -80 -206 14 233 227 -145 4 211 144 60 -105 -278 -336 -43 164 73
forecast hindered.other 193 -150 -164 -142 -27 32 -7 88 -152 115 -66 58 -8 -107 19 -131 248 -191 108 -25 -57 70 -116 -168
forecast against.eastward 55 -85 -55 -40 99 -160 109 74 -66 156 48 -141 -135 136 -90 -86 -53 -111 3 85 164 -124 -118 -139
forecast against.turning 40 -66 115 26 46 -46 57 108 84 12 -17 -77 -94 48 -29 43 39 27 -89 25 13 26 6 -122
forecast against.deadEnd 212 -195 -56 -83 139 -3 133 135 -23 -13 31 -7 -102 12 70 -54 39 -153 -79 56 115 -65 42 -91
forecast against.ladder -78 59 67 -10 29 -32 -13 91 -13 -32 1 62 -3 69 14 53 -100 15 85 12 89 -82 -96 56
forecast against.attack 68 -49 -180 -117 145 -204 203 112 31 -49 -109 -117 -254 218 -2 -79 321 -200 39 165 284 9 -91 -91
forecast against.rescue 168 -116 -58 -155 176 -190 192 80 113 56 -69 -276 -210 199 -173 -197 70 -147 -147 183 202 -129 45 -55
forecast against.rockfall 114 -209 52 -25 497 -541 529 49 156 529 104 -478 -591 552 -415 -422 -118 -17 -122 395 488 -260 -376 -219
forecast against.other 242 -79 -100 -223 40 -47 52 50 -206 -213 -90 -29 -153 55 72 -226 188 -206 33 17 115 -17 83 -174
forecast pile.eastward -30 97 -415 -120 -209 169 -270 215 -148 -319 -149 303 181 -228 353 205 442 -45 148 -221 -190 187 -13 -137
forecast pile.turning 23 -96 -270 20 -134 105 -49 73 16 -237 -151 139 200 -133 168 -10 284 -41 113 -40 -118 22 -70 -182
forecast pile.deadEnd -121 -155 -57 -34 -64 65 -73 135 3 -74 -104 112 53 -135 184 40 91 -22 10 -5 -99 30 -92 -65
forecast pile.ladder 85 -52 30 -89 -84 50 92 91 49 -85 -21 -86 94 -61 -91 -49 35 20 11 5 30 8 -68 6
forecast pile.attack 49 -66 -142 -30 58 30 -53 9 -96 -91 -20 29 55 -54 86 38 153 -70 60 -16 -12 -32 -3 -68
forecast pile.rescue 21 -190 -100 -106 -43 55 22 128 -33 -156 4 -38 -65 44 182 -49 161 -130 85 93 19 -117 5 -66
forecast pile.rockfall -23 -195 -115 -260 125 -106 122 6 -23 80 -39 -198 -101 223 112 -23 155 -180 44 114 281 -107 -69 -203
forecast pile.other -30 -211 -140 -182 131 -92 47 144 -128 -32 -114 -89 -74 -43 76 -27 152 -29 -71 137 45 -138 -136 -246
forecast digger 69 60 -167 -61 -247 97 -243 94 -92 -4 -147 166 171 -166 51 8 199 -54 143 -88 -134 140 -77 -64
forecast saboteur 103 -89 111 -178 269 -148 242 97 -84 59 -114 -170 -136 120 62 -72 -42 -161 105 79 117 -106 59 -186`;
