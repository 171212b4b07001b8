// Written by learn/saboteur.mjs. The form is that of `makeWeights`.
export const LEARNED: string = `digger findsGold 175 -201 308 -7 -25 -3 -7 107 19 65 -42 -49 -54 29 -28 2 54
digger findsGoldShutOut -1 9 -25 -3 5 8 1 9 6 8 0 -5 4 -6 5 -7 4
digger gainShutOut 3 2 -46 -3 9 2 -9 10 2 11 1 -3 2 15 1 -14 4
digger detour -9 9 -5 2 14 1 -1 6 3 -2 3 -5 14 -4 -7 13 -5
digger aside -5 15 -16 11 8 6 -2 11 9 -11 -7 -4 9 -8 -1 11 -1
digger ownDoorOnWay 16 -4 13 6 -7 -4 19 4 -2 22 -3 -6 -6 -3 -5 -19 -13
digger cutsTunnel -15 -11 21 0 9 1 11 2 -20 32 -18 14 -6 21 -9 -13 7
digger news 14 8 -18 3 7 5 1 -10 6 -1 -6 -14 11 2 11 -7 22
digger likelyGoal 5 -6 21 6 1 -7 1 -4 10 -7 5 -4 6 3 3 -1 -6
digger outerGoal 15 2 6 0 2 0 -10 12 8 -5 5 -19 9 -8 8 -11 1
digger reportedGoal -7 8 -5 -2 1 -1 -3 -2 -6 1 -2 9 0 -6 14 2 9
digger mendSelf 16 -3 5 -1 0 1 4 3 1 -4 1 6 34 -6 -1 0 5
digger mendSelfFully 18 -12 23 3 2 2 -1 3 -4 1 -1 -3 86 -4 0 2 4
digger mendSelfWithPaths 17 -20 25 -8 -6 -1 1 -6 19 22 9 -7 75 -8 8 1 -2
digger mendSelfAtRisk 11 -8 2 1 8 4 -8 2 14 0 7 -10 30 -2 12 0 0
digger freeSelf 12 -14 16 1 -1 -1 -6 -3 3 4 7 -1 86 -8 4 2 -2
digger freeSelfAtRisk 1 -5 4 1 2 0 0 -1 2 2 3 -2 34 1 2 1 -3
digger shedTool 8 8 3 4 18 13 -2 11 -11 -14 -5 6 77 11 1 -2 -3
digger shedTrap 18 -25 26 -1 -3 4 1 -9 11 18 10 2 138 -12 9 2 13
digger theftAtRisk -62 -6 -33 26 26 12 6 2 -9 -9 -12 3 -22 10 10 -15 -3
digger theftTrapped -1 9 -3 -6 -2 -1 3 5 1 -9 -5 12 7 4 3 2 -2
digger handsoffTrapped 8 -20 9 -2 -5 -2 -7 0 -4 -5 -4 -2 3 4 4 -12 2
digger handsoffCrystals 31 -17 17 -5 -12 -8 -10 0 -5 0 -6 27 14 -36 -7 4 -10
digger inspectDoubt 26 -5 17 -7 11 4 0 -2 16 7 8 14 -1 5 8 4 7
digger swapMoreCards 68 -17 72 -16 -13 -27 0 -30 -24 -5 -8 32 32 -29 12 1 16
digger swapGoodHand -8 -12 4 -6 -9 1 7 9 -2 5 -2 8 13 -18 -6 -1 1
digger swapFondness -26 -3 -9 -1 5 3 -13 -17 3 15 7 -15 -17 40 10 -9 -9
digger swapGeologist 2 5 -8 14 4 2 3 -17 -19 8 36 -5 -14 -27 31 15 6
digger ownHat 53 38 -13 82 5 1 -46 96 -52 18 14 -23 -31 24 31 14 -14
digger ownHatForCrystals 93 20 -96 -28 -16 -28 -86 44 91 52 0 56 -82 3 -26 78 55
digger ownHatMates 11 -6 9 -81 -17 -3 59 -74 20 16 80 27 16 -19 -29 -13 -28
digger ownHatCrystals 67 7 -31 -37 -55 -40 -97 29 5 -35 21 92 -55 -28 -61 73 51
digger ownHatTrapped 6 -4 3 14 0 -1 -18 20 -33 -11 -15 -25 68 6 15 -2 -14
digger playTwin 0 -1 2 1 -5 1 4 -5 2 2 -2 0 1 -1 1 -4 -4
digger discardTwin -4 -2 4 0 0 1 0 -3 3 3 0 -6 5 -2 -3 -3 5
digger discardCrystal -11 4 1 0 7 6 -4 2 11 -5 5 -1 6 3 -4 1 -7
digger discardOwnDoor 5 -7 -4 2 -4 -3 -3 7 1 -3 11 -4 -3 -6 3 -4 14
digger discardRivalDoor 7 4 -1 -2 5 3 -3 20 8 -10 -9 -5 14 7 3 -3 -5
digger discardStale 52 -29 1 4 25 10 -19 7 25 9 -11 -5 -28 14 -52 -4 1
digger discardCure 3 3 -1 -7 -2 0 3 -3 5 -5 0 -8 -15 1 -4 -3 1
digger discardWanted -1 -11 -10 3 -17 -13 -2 -2 1 3 1 -6 -2 -1 -5 1 -2
digger idle -15 4 -3 -5 -3 3 -5 10 -4 -3 -2 1 44 -2 -6 1 -4
digger discardTwo -11 18 -2 -9 13 17 3 -1 -4 -8 -5 -5 7 16 7 -6 -11
digger discardThree -16 14 -19 1 11 12 11 11 -8 -3 1 2 -3 22 -7 -2 -10
digger lie -12 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
digger lieAgainstWitnesses -8 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
digger play.cross -20 3 13 -1 1 7 0 12 0 -2 -8 1 28 8 1 3 6
digger play.eastTee -17 4 6 -6 -3 0 2 7 -6 -1 3 6 28 7 -5 -8 -1
digger play.east -10 1 14 -5 -1 4 5 6 -5 0 5 7 24 -1 -1 -5 4
digger play.northTee -11 1 6 -2 5 3 -4 1 0 -6 -7 5 23 11 4 -6 -4
digger play.north -3 -3 6 -2 6 12 -5 12 -8 -2 0 6 23 5 -8 -16 6
digger play.bend -1 2 7 -6 -4 -3 -3 6 -4 -3 -2 4 24 3 -3 -5 4
digger play.deadEnd -16 -1 10 -6 -13 -9 -5 11 -6 -7 -4 13 28 3 1 -17 -1
digger play.ladder -18 1 3 -5 5 7 -2 10 5 -2 0 6 26 5 -3 22 -5
digger play.break -20 5 -7 9 9 6 0 13 2 1 -2 3 7 -2 -26 -4 4
digger play.repair 3 6 -10 9 0 -1 -2 -5 -6 -16 2 -11 12 1 2 3 2
digger play.doubleRepair 3 -8 11 4 3 -3 -9 -1 4 18 11 -12 14 14 -2 1 -16
digger play.map 6 -2 1 -1 1 2 7 11 -14 2 3 15 2 13 -20 8 -13
digger play.rockfall 9 10 -5 -5 -2 2 3 2 6 5 2 1 14 -1 -3 -7 -6
digger play.theft 105 -18 36 -20 -19 -9 9 -5 -11 15 19 13 43 -2 -2 -8 10
digger play.handsoff 44 8 14 8 4 3 16 -5 0 9 4 -13 22 28 2 -9 2
digger play.swap 9 6 2 4 8 2 -8 4 8 -17 -13 9 13 8 -9 -4 -13
digger play.inspect -5 10 -13 5 5 1 1 9 -18 -16 -4 -9 10 3 -10 -2 -5
digger play.hats -51 34 -48 40 33 14 20 -6 0 -16 -31 -28 23 -27 12 5 33
digger play.trap 2 -4 -15 -9 6 2 3 1 -14 -10 5 -8 0 -3 3 0 6
digger play.free 12 -11 -1 4 0 -4 -19 11 -10 -3 6 1 57 12 13 -7 17
digger discard.cross -2 0 13 -5 11 11 14 0 3 8 3 -5 -4 13 -6 -5 -1
digger discard.eastTee -9 7 -17 -9 14 23 12 -7 -6 2 9 0 -19 -2 10 8 5
digger discard.east -10 6 -3 -4 7 8 4 -1 5 1 -2 0 -6 8 5 2 1
digger discard.northTee -11 10 2 -7 16 8 3 -2 9 1 -2 10 -24 10 9 1 5
digger discard.north -6 1 12 -1 -5 -4 7 -3 -5 -1 -5 4 0 -1 9 -1 1
digger discard.bend 0 -1 -2 -5 6 1 2 -3 -4 2 9 -3 6 -1 6 0 -1
digger discard.deadEnd 17 -4 6 8 -1 -4 4 -2 -1 -1 -1 8 -12 -3 2 -3 -1
digger discard.ladder 0 0 -1 -8 -3 3 4 -5 4 -2 3 2 -11 -1 -3 1 -6
digger discard.break 11 -11 9 4 -4 -4 -10 -7 7 4 10 2 -3 -3 -2 -2 0
digger discard.repair 7 0 -1 -5 0 10 4 4 -9 6 2 1 -6 3 4 8 4
digger discard.doubleRepair 0 -5 -10 -1 2 7 7 -3 -3 11 -6 -10 -4 10 -3 3 6
digger discard.map 2 -5 13 11 6 -4 -6 2 8 0 -10 1 -8 -7 3 3 6
digger discard.rockfall -8 4 -5 2 0 -1 -3 -3 7 3 3 -2 -4 -5 -2 7 -3
digger discard.theft -51 -29 -31 -22 -33 -14 8 -34 16 6 0 -3 -61 -1 50 -4 0
digger discard.handsoff 18 0 9 4 -7 -6 1 -5 4 3 7 3 -13 -8 -3 -7 19
digger discard.swap 1 -12 -1 7 2 -8 -10 -4 3 11 0 5 1 1 -4 -3 4
digger discard.inspect 16 -22 17 5 -9 -5 3 -10 -1 10 -1 3 1 -3 -10 -2 3
digger discard.hats -21 40 -46 15 7 -3 -33 31 14 -10 -1 -19 -22 -46 1 35 -96
digger discard.trap 12 -1 4 -3 -5 -3 3 -16 8 -10 -2 -7 -3 5 -1 4 9
digger discard.free 8 9 -5 0 2 4 5 -3 -2 -3 -4 6 -9 7 -6 1 -4
digger lay.gain 45 -16 -11 12 0 -5 -15 -10 3 6 2 -4 -15 5 -3 -9 -2
digger lay.loss -28 6 11 -3 -7 -1 2 -3 -14 -4 14 -8 9 7 -14 16 -17
digger lay.secondEnd 17 -2 2 -2 -2 -2 1 -1 -2 6 1 -3 -5 5 -3 -7 3
digger lay.thirdEnd 3 -3 4 2 -1 -1 -2 -2 2 3 -2 1 -2 1 0 0 -1
digger lay.looksHelpful 6 11 -10 -3 7 0 13 13 -6 -2 7 2 6 -6 -1 -3 3
digger lay.looksHarmful -8 7 -2 -14 -2 13 1 9 11 4 4 0 12 6 -14 19 6
digger lay.looksWrecking -22 21 -23 -12 -7 -1 -1 -2 14 0 -11 -14 12 -11 16 3 16
digger lay.oneAway 13 16 16 -52 -14 -3 -9 -9 7 -35 17 6 13 -32 9 4 41
digger lay.twoAway -11 -24 20 -6 1 -1 -15 9 -15 19 4 3 4 -15 7 3 22
digger lay.oneAwayForTeam 16 -46 105 26 -27 -14 2 24 -41 7 50 118 -21 47 2 -10 -19
digger lay.twoAwayForTeam 14 3 -14 -12 -12 -12 7 0 4 3 -8 28 1 -3 4 -23 55
digger lay.canGoOn 6 2 -5 4 0 3 3 1 1 -4 -8 2 -1 0 0 -5 4
digger lay.crystal 4 4 6 -3 -2 3 -2 0 3 -3 0 -3 1 1 -2 0 1
digger lay.ownDoor 6 -6 3 4 8 5 6 5 -5 2 3 3 -1 2 3 8 2
digger lay.rivalDoor 3 1 5 2 -4 0 5 1 4 8 5 4 0 6 1 2 -4
digger rockfall.gain 18 6 9 7 1 -3 -19 -15 4 1 1 15 -5 -6 9 -1 -8
digger rockfall.loss -47 21 7 -10 3 1 -14 7 30 -18 3 -13 6 -4 -1 6 8
digger rockfall.secondEnd 18 -15 13 -5 -2 1 8 7 4 -9 -25 -8 -14 -8 -10 -12 -1
digger rockfall.thirdEnd -12 1 6 19 8 4 -13 -25 -1 3 28 16 -3 4 15 8 -8
digger rockfall.looksHelpful 6 -19 0 -9 6 3 15 -11 -16 4 9 -1 0 24 10 10 26
digger rockfall.looksHarmful -3 -12 11 -13 0 0 0 9 -2 1 19 -7 3 -16 -3 9 17
digger rockfall.looksWrecking -36 31 -6 -13 2 2 -10 0 30 -14 -14 -11 3 0 -3 6 0
digger rockfall.oneAway 6 1 -14 -20 -2 -2 87 -4 -72 31 -35 3 -66 -32 -50 -4 8
digger rockfall.twoAway 9 -50 57 -1 -7 -9 -53 -65 -9 51 31 -10 -11 -12 17 16 21
digger rockfall.oneAwayForTeam -5 12 0 20 -1 -2 -2 3 12 4 -4 24 5 -7 -21 -1 -3
digger rockfall.twoAwayForTeam -9 27 -22 4 5 1 25 8 -15 1 -18 27 -18 9 -14 -17 -7
digger rockfall.canGoOn -22 30 -20 17 2 1 -5 3 -1 -11 13 11 4 10 -21 -10 2
digger rockfall.crystal -24 8 -3 18 9 2 -9 11 13 -18 -8 10 -10 9 -10 22 -8
digger rockfall.ownDoor 13 -17 11 5 8 3 2 -10 21 10 -10 19 -22 26 3 -8 -36
digger rockfall.rivalDoor 4 -30 30 20 -7 -2 0 -33 -24 -19 12 36 9 -13 7 79 -7
digger break.fondness -24 -3 -4 -18 -5 -2 -21 -7 1 4 4 12 -9 13 6 12 -5
digger break.sureness 12 0 24 -3 0 0 25 17 -13 -45 -1 -15 19 -10 3 13 8
digger break.suspicion 27 9 11 -17 -6 -5 -5 3 -9 -27 11 -2 10 -1 26 17 -2
digger break.decisive 7 -15 7 -6 -1 -2 -6 -7 -20 -2 6 2 7 7 3 8 1
digger break.decisiveFondness -34 -1 -6 -5 3 3 -12 11 -11 -19 -1 0 -5 3 -10 13 -6
digger break.soonFondness 0 5 19 3 3 -3 6 4 -23 16 28 -9 3 6 -24 7 -10
digger break.spentFondness 1 -7 -4 -2 6 4 -1 0 -3 7 -4 2 1 -4 20 3 9
digger break.lastingFondness -27 17 21 16 8 4 -6 4 -22 -22 24 -11 2 8 -5 -2 -1
digger break.mate -13 1 -4 3 2 3 -9 9 -1 9 -3 -4 -5 17 -20 0 8
digger break.rival -16 -3 17 -4 5 1 -3 -12 3 -1 4 17 -4 8 23 4 9
digger break.geologist -2 -4 -19 -10 -3 -2 9 -7 10 5 -7 14 0 -20 31 -11 -31
digger break.thief 2 -7 8 9 -5 4 2 6 -2 -7 -14 11 1 -15 4 -6 22
digger trap.fondness -19 2 6 -4 2 -1 -9 0 6 8 -20 2 -4 1 -11 8 -7
digger trap.sureness -8 2 -8 -5 3 1 3 13 -2 -10 -4 -15 2 0 3 -1 11
digger trap.suspicion 27 2 17 0 -1 -4 -6 -11 -6 -18 -17 -17 1 18 -22 -8 2
digger trap.decisive -1 -4 -1 -2 1 0 -12 1 4 7 -10 11 10 -1 2 -1 -5
digger trap.decisiveFondness -27 6 -15 -5 7 -1 -8 1 -19 -36 -8 -6 -12 6 -4 7 6
digger trap.soonFondness 11 -22 31 6 -9 -2 1 8 -9 29 12 4 -11 -24 -13 12 -17
digger trap.spentFondness 6 6 -4 0 4 0 -1 3 -3 -3 7 0 0 2 -5 -2 2
digger trap.lastingFondness 9 -15 3 18 3 3 10 6 -2 11 -5 2 -2 -11 5 -15 -5
digger trap.mate 1 3 1 -11 8 0 2 3 6 0 -18 3 -8 1 -5 3 -5
digger trap.rival -11 -6 9 16 -6 3 -10 -2 2 1 17 3 3 -11 5 -6 9
digger trap.geologist -17 3 -25 1 2 2 -1 2 -1 -2 1 -8 10 -11 -7 9 -1
digger trap.thief -28 5 32 13 6 2 -4 6 5 -11 -2 12 4 1 -2 0 5
digger repair.fondness -3 12 -3 12 -1 1 -5 12 -14 -8 -11 29 5 -8 -7 2 16
digger repair.sureness 1 -4 9 16 -2 -1 -4 11 2 -9 1 18 -10 24 -29 -4 3
digger repair.suspicion -5 -10 7 0 10 4 6 -15 20 1 3 -22 1 18 9 0 -22
digger repair.decisive 11 -15 -17 -1 -3 -6 4 -14 -25 6 6 -22 -9 12 6 -6 -1
digger repair.decisiveFondness -10 12 7 25 2 1 -25 16 -3 -11 -18 26 0 3 -12 6 -5
digger repair.soonFondness -13 10 -17 -1 7 6 -3 19 19 2 -18 15 13 -21 0 -3 10
digger repair.spentFondness -3 -3 -3 -3 11 1 1 -5 -10 6 -4 -11 7 -23 12 -5 -6
digger repair.lastingFondness 20 -15 0 -33 -4 -1 23 -26 -11 4 -10 29 -10 24 -7 5 2
digger repair.mate 6 12 0 -17 6 0 -2 -7 13 -17 21 -19 8 -7 30 8 1
digger repair.rival 1 -1 9 6 -10 -4 -18 18 -26 -16 -11 11 1 3 -4 -12 6
digger repair.geologist -3 -1 8 4 2 -1 4 7 -8 2 21 4 -1 20 -10 -1 6
digger repair.thief 0 3 -3 1 11 -2 -7 10 15 26 -1 22 9 -20 -12 3 4
digger free.fondness 5 -8 13 4 -2 -2 -12 -11 -19 -13 5 -10 1 -3 13 0 25
digger free.sureness -1 -9 14 3 3 0 -1 -7 -24 -7 5 -1 2 7 12 -2 30
digger free.suspicion 0 1 9 7 -2 0 4 10 11 11 -11 -4 -7 -13 -30 1 32
digger free.decisive -1 4 -18 4 1 -2 -12 14 -12 -10 -4 -1 -31 25 12 -10 19
digger free.decisiveFondness 3 -9 10 5 -4 -2 -14 -10 -21 -10 5 -9 0 -4 12 1 26
digger free.soonFondness 19 -6 10 -14 -9 -5 10 -4 0 -6 -12 11 -8 1 18 -4 23
digger free.spentFondness -4 4 0 1 -1 -1 -1 2 3 1 -2 -3 0 0 -5 1 3
digger free.lastingFondness 11 0 -16 -14 -5 -2 -2 -3 0 1 2 5 8 -4 15 -3 -31
digger free.mate 8 -5 10 1 -4 -2 -3 1 -6 -2 -5 -7 -8 -6 -8 1 39
digger free.rival 12 -5 -1 1 -8 -6 -5 -1 -15 -15 -6 -5 -20 8 10 -3 21
digger free.geologist -26 13 -38 -1 17 6 -15 1 0 -1 29 16 14 28 40 -8 -97
digger free.thief -15 15 -28 0 9 5 -5 9 35 14 1 -7 19 3 -21 4 -53
digger hats.fondness 7 21 -9 -12 1 -1 4 -9 2 -1 19 -6 -18 10 24 15 -35
digger hats.sureness 5 8 -5 -7 1 -1 3 -12 -9 0 13 2 -8 2 20 10 -39
digger hats.suspicion -9 -8 -5 8 6 5 -17 19 18 -7 -1 -17 11 0 -23 -9 14
digger hats.decisive -33 19 -47 -19 10 4 -36 51 27 -66 20 -1 3 32 -26 -21 -35
digger hats.decisiveFondness -18 -4 3 18 8 2 -28 16 2 22 22 9 20 -34 38 21 -29
digger hats.soonFondness -6 -19 10 9 -2 0 -3 7 5 15 -15 10 9 -15 9 15 0
digger hats.spentFondness 7 -1 -5 3 -4 -1 -7 -6 14 3 -7 3 -3 -11 -7 -1 7
digger hats.mate -15 7 -17 -3 7 2 -8 5 10 -11 8 -3 0 4 5 1 -11
digger hats.rival -59 15 -8 -42 9 3 77 -121 27 -9 -37 2 20 -35 4 6 31
digger hats.geologist -4 -8 -3 -2 1 0 13 -1 3 -2 -8 -1 10 -17 -12 -3 8
digger hats.thief -31 21 -9 1 9 5 1 -4 -1 28 30 -16 4 8 -12 2 7
saboteur findsGold -13 27 -38 6 -15 4 10 -13 20 5 -2 0 2 10 -14 0 0
saboteur detour -15 18 -4 -1 1 2 3 -8 -3 3 5 -13 41 -3 -14 0 0
saboteur aside -12 20 -1 1 16 6 10 -20 -6 -5 6 -15 27 -2 -4 0 0
saboteur cutsTunnel -14 0 -35 16 1 0 -26 -12 -3 14 25 -13 18 -15 -23 0 0
saboteur news 25 -6 5 7 6 1 19 -8 3 -3 -13 -61 -7 2 -8 0 0
saboteur likelyGoal 23 5 -4 -7 -14 1 1 -6 -3 8 -2 7 10 -4 5 0 0
saboteur outerGoal 18 0 9 2 16 6 -1 -11 17 -8 -18 -39 -10 4 7 0 0
saboteur reportedGoal -19 -4 -2 0 3 -1 -11 6 -8 2 -6 33 17 -4 -18 0 0
saboteur mendSelf 8 -1 -13 6 -7 -15 -15 8 12 13 11 -4 23 11 -15 0 0
saboteur mendSelfFully 37 -7 8 -8 23 12 12 20 1 -23 9 14 125 -14 4 0 0
saboteur mendSelfWithPaths -14 12 4 14 -2 8 -11 -31 -28 -8 7 0 -69 3 -3 0 0
saboteur mendSelfAtRisk 3 12 -7 5 0 7 6 6 -4 -6 16 -4 20 35 -6 0 0
saboteur freeSelf 6 7 -9 0 -2 4 15 11 -18 -1 -7 4 37 8 5 0 0
saboteur freeSelfAtRisk 8 5 4 9 10 8 34 12 -7 1 7 -5 31 6 15 0 0
saboteur shedTool 17 -22 -1 3 22 14 8 7 0 -4 11 -3 84 8 -4 0 0
saboteur shedTrap 21 -11 -17 -6 -4 0 21 20 3 -2 9 -13 126 21 6 0 0
saboteur theftAtRisk -39 -30 -17 27 16 11 -17 -11 -28 -37 -26 15 10 0 1 0 0
saboteur theftTrapped -5 -9 40 -5 -11 7 4 0 6 -10 -20 -3 -23 17 -4 0 0
saboteur handsoffTrapped -3 2 -7 6 0 0 0 11 -8 3 -2 -8 7 -6 1 0 0
saboteur handsoffCrystals 33 0 11 -2 -7 -15 -56 -52 11 -32 -56 47 36 -35 -17 0 0
saboteur inspectDoubt 24 -9 14 -1 -3 -3 4 11 15 15 11 12 -2 -5 7 0 0
saboteur swapMoreCards 67 -7 -13 -28 24 -17 6 36 -19 166 25 37 -31 -24 62 0 0
saboteur swapGoodHand -3 2 -12 15 -33 9 14 -10 -6 -28 -45 22 -25 21 27 0 0
saboteur swapFondness -9 12 -1 37 1 12 40 15 -61 112 18 32 -38 33 0 0 0
saboteur swapGeologist 0 33 7 -14 -33 0 9 3 12 -33 -53 24 1 29 3 0 0
saboteur ownHat 57 -75 12 17 -14 -44 1 -30 44 54 -2 32 -33 -14 1 0 0
saboteur ownHatForCrystals 27 -8 -5 10 -49 -75 132 125 -33 -103 -2 -85 32 -56 59 0 0
saboteur ownHatMates -59 59 34 50 -20 8 20 50 -57 -97 -9 -13 37 -20 -79 0 0
saboteur ownHatCrystals 15 29 75 -1 0 29 92 -3 19 -48 -44 -14 -12 -29 56 0 0
saboteur ownHatTrapped 9 -31 106 -10 5 7 -6 12 -48 -27 83 40 -125 -27 -36 0 0
saboteur playTwin 5 0 -4 0 -11 -1 -3 2 -4 -1 11 6 6 -7 3 0 0
saboteur discardTwin -1 1 5 2 5 -1 3 3 -3 -4 2 0 4 -1 2 0 0
saboteur discardCrystal -1 1 5 2 -3 -6 10 6 -10 -1 -14 3 6 -12 5 0 0
saboteur discardStale 14 -16 -21 4 29 2 -2 -17 -11 -6 23 12 -1 -8 -9 0 0
saboteur discardCure -6 3 -3 -13 35 33 4 9 14 -28 14 -17 -6 -3 9 0 0
saboteur discardWanted 7 -1 0 -2 2 2 1 -1 -5 -2 5 1 -7 0 -3 0 0
saboteur idle -12 -9 4 -2 18 15 12 6 -1 -6 -2 4 67 -13 -4 0 0
saboteur discardTwo -12 -9 -15 4 -13 -7 5 -4 -5 0 6 1 12 17 -9 0 0
saboteur discardThree -11 -9 3 1 -8 -7 3 -4 -1 -8 2 8 12 26 -4 0 0
saboteur lie 32 5 1 9 3 2 0 -20 13 -3 6 3 -9 5 5 0 0
saboteur lieOfGold -12 -4 -4 -3 -5 0 4 6 -2 0 7 -4 5 -16 0 0 0
saboteur lieAgainstWitnesses -12 -8 7 -5 -1 -2 -7 11 -3 3 -2 3 4 2 -7 0 0
saboteur lieWithOthers 0 -17 -8 -3 1 -5 -14 -7 18 -6 -15 7 11 11 0 0 0
saboteur play.cross -38 0 -34 4 11 13 4 8 1 -9 -3 -1 47 13 -6 0 0
saboteur play.eastTee -5 -6 -14 -3 -1 0 -2 3 -5 -2 1 8 42 12 -7 0 0
saboteur play.east -12 2 3 -7 2 -5 8 11 2 -7 -8 12 34 2 -7 0 0
saboteur play.northTee -13 -3 -12 4 -5 12 2 5 -8 5 -3 5 50 -6 -6 0 0
saboteur play.north 1 -13 17 -1 17 -7 9 4 -8 -8 -4 8 40 -1 -4 0 0
saboteur play.bend -5 -11 -7 -1 2 8 4 13 -2 -16 -11 6 37 12 -2 0 0
saboteur play.deadEnd -3 -25 11 4 5 6 9 14 2 -2 -12 6 31 4 -3 0 0
saboteur play.ladder 15 -9 -9 5 1 3 2 1 4 -1 -4 9 27 6 2 0 0
saboteur play.break -1 -24 4 5 2 6 21 20 3 -10 2 2 0 3 -13 0 0
saboteur play.repair -16 21 -20 9 4 -20 -5 2 4 0 0 4 25 12 10 0 0
saboteur play.doubleRepair -3 -4 4 7 -8 -8 2 1 11 14 6 -19 24 -16 -18 0 0
saboteur play.map 16 6 1 13 -4 -1 -5 8 8 -3 30 39 30 -9 -21 0 0
saboteur play.rockfall -3 -27 -7 4 13 6 33 34 -1 -31 -10 -17 1 3 2 0 0
saboteur play.theft 91 -5 52 -11 -14 -5 24 33 18 22 19 10 24 -9 8 0 0
saboteur play.handsoff 65 2 14 6 2 -8 -48 -81 4 -44 -70 20 15 -67 -5 0 0
saboteur play.swap -22 24 34 -7 31 1 22 21 -43 30 -5 -7 -2 8 8 0 0
saboteur play.inspect -8 11 4 3 14 9 8 5 -1 -17 0 -14 25 -4 -10 0 0
saboteur play.hats -19 -11 -8 -16 23 47 39 -17 0 6 27 12 -20 22 13 0 0
saboteur play.trap -3 4 7 4 2 5 4 5 -10 -5 -4 -1 0 1 4 0 0
saboteur play.free -15 0 2 8 -39 -34 -3 8 22 26 17 -30 24 20 6 0 0
saboteur discard.cross 7 15 -10 -1 -3 -4 -4 5 5 1 -2 -4 -7 5 -5 0 0
saboteur discard.eastTee 3 14 -5 6 2 5 -12 -4 4 11 5 0 -4 4 -1 0 0
saboteur discard.east 11 -3 0 6 -8 2 -5 5 5 9 5 -9 -15 9 -1 0 0
saboteur discard.northTee -3 10 -12 5 2 -1 -9 0 10 -6 -3 1 -8 5 3 0 0
saboteur discard.north 1 3 -1 -1 -8 2 -8 -3 -2 2 -3 -1 -5 14 2 0 0
saboteur discard.bend 7 7 -5 0 -9 1 -3 3 5 0 1 -4 0 6 -2 0 0
saboteur discard.deadEnd -13 1 -18 -8 14 21 -6 -8 6 0 3 -10 -21 19 3 0 0
saboteur discard.ladder 3 13 -4 -1 2 5 -3 -6 7 -3 -8 -3 -24 -6 8 0 0
saboteur discard.break 5 14 1 -7 0 4 -5 5 8 19 -3 -5 -23 18 -13 0 0
saboteur discard.repair -6 9 3 2 1 17 -2 1 1 1 7 11 -21 5 -5 0 0
saboteur discard.doubleRepair 6 10 -9 -13 0 -7 4 -5 -5 3 -1 -10 -11 12 7 0 0
saboteur discard.map 13 8 27 -6 -7 -2 9 -6 -7 -2 5 9 23 -1 10 0 0
saboteur discard.rockfall 2 -17 -3 -8 3 16 -8 -5 14 5 -1 -7 -15 11 6 0 0
saboteur discard.theft -4 -60 -8 -21 -25 -19 13 -30 -40 49 20 -26 -43 -13 8 0 0
saboteur discard.handsoff 13 8 -10 -12 -4 -1 -27 -23 7 6 6 6 8 11 20 0 0
saboteur discard.swap 6 -8 -1 22 -4 1 -8 10 -23 4 -1 11 -23 9 -10 0 0
saboteur discard.inspect 0 2 5 0 2 -3 -2 15 8 -17 -6 0 10 12 -9 0 0
saboteur discard.hats -50 -32 15 23 -32 -57 -3 -30 -22 -48 18 -3 -25 -2 8 0 0
saboteur discard.trap -6 14 -17 -2 -6 -18 -14 -16 16 -8 4 10 7 -22 4 0 0
saboteur discard.free -4 2 -15 -7 11 2 8 11 -4 6 15 -15 -20 -3 5 0 0
saboteur lay.gain -44 22 -54 -7 -19 8 16 -5 -1 3 6 -6 37 2 -28 0 0
saboteur lay.loss 23 -14 -5 4 3 8 -9 -9 16 6 5 -9 -13 19 -2 0 0
saboteur lay.secondEnd -18 1 -14 2 1 -13 -5 4 -2 -1 9 8 9 -14 6 0 0
saboteur lay.thirdEnd 9 1 8 -5 -7 1 10 -1 -10 1 7 -5 -3 3 6 0 0
saboteur lay.looksHelpful -49 6 -10 -9 -21 5 4 18 -4 -2 -1 17 32 2 -3 0 0
saboteur lay.looksHarmful 29 2 2 -5 5 -2 -4 4 7 -8 5 -24 -6 0 -6 0 0
saboteur lay.looksWrecking 56 -21 5 -1 -7 -15 -14 8 2 -20 3 3 -20 -22 -9 0 0
saboteur lay.oneAway -59 65 -127 -11 -30 10 -31 -56 5 1 13 28 38 -11 86 0 0
saboteur lay.twoAway -53 69 -105 -35 -21 -5 -22 -37 8 -62 -19 -12 31 47 59 0 0
saboteur lay.canGoOn 1 13 4 14 0 7 4 -12 2 12 2 8 6 -10 0 0 0
saboteur lay.crystal -1 5 6 -7 19 14 6 6 -6 -22 -11 -4 10 -5 -6 0 0
saboteur rockfall.gain -9 -4 4 -17 -12 1 1 -13 -12 -10 -3 -13 13 9 15 0 0
saboteur rockfall.loss 47 -38 48 -30 1 -5 -17 -13 11 19 -12 50 -22 23 30 0 0
saboteur rockfall.secondEnd 1 0 -12 -9 -2 1 -19 -29 3 14 0 21 -7 1 2 0 0
saboteur rockfall.thirdEnd -5 4 11 6 -14 -15 38 48 0 -39 -8 -15 13 -31 3 0 0
saboteur rockfall.looksHelpful -3 39 -2 -32 -2 -16 -9 -6 -1 -1 3 45 28 -36 41 0 0
saboteur rockfall.looksHarmful -8 10 4 -14 11 0 -12 -8 -2 -9 -24 11 -4 12 -7 0 0
saboteur rockfall.looksWrecking -2 18 -37 20 -3 6 6 14 -7 -17 31 -45 43 -8 0 0 0
saboteur rockfall.oneAway -6 13 -41 -12 -6 3 28 36 10 -6 3 -9 -42 26 9 0 0
saboteur rockfall.twoAway -9 1 -23 11 -25 -11 3 -13 -9 -9 -2 -27 12 -14 -7 0 0
saboteur rockfall.canGoOn -1 12 4 7 3 11 -3 -22 5 22 -11 15 0 -6 4 0 0
saboteur rockfall.crystal -5 -5 25 4 -24 -26 -14 -27 -23 30 -3 15 18 -13 -24 0 0
saboteur break.fondness -21 -16 -15 -8 -1 1 -18 -19 15 6 1 14 8 -6 -10 0 0
saboteur break.sureness -34 18 4 -8 6 6 -16 1 -10 -9 -12 -6 -19 3 -21 0 0
saboteur break.suspicion -8 -5 9 7 4 9 10 5 -9 -23 -13 -13 -9 -14 1 0 0
saboteur break.decisive -4 0 -6 -4 3 6 -24 -17 -14 -15 -4 -11 23 -6 4 0 0
saboteur break.decisiveFondness -18 -22 7 14 7 2 33 32 -21 -6 -13 5 -15 -5 -9 0 0
saboteur break.soonFondness 8 22 -31 -8 -6 2 12 -23 -11 -17 -6 -21 -19 -3 21 0 0
saboteur break.spentFondness 2 10 16 10 1 -2 -4 26 4 34 9 11 -11 14 -13 0 0
saboteur break.lastingFondness -18 6 -3 21 15 5 20 8 -12 5 -28 8 16 -7 3 0 0
saboteur break.mate -2 -17 -3 -1 1 3 -6 -5 6 -14 10 9 6 -7 -6 0 0
saboteur break.geologist -18 12 3 2 -6 -2 14 11 -5 28 -11 3 -2 13 -1 0 0
saboteur break.thief -1 1 -8 -8 -3 -6 -9 19 6 8 9 -19 1 28 -33 0 0
saboteur trap.fondness -22 4 3 5 5 3 -3 12 -2 5 -9 8 2 4 -12 0 0
saboteur trap.sureness -19 -2 -15 1 12 13 -22 13 -4 -31 3 2 24 -17 -21 0 0
saboteur trap.suspicion 5 -8 4 -5 29 20 -1 -1 -18 1 12 -3 6 0 13 0 0
saboteur trap.decisive 13 -22 -7 6 14 10 -12 -15 -7 7 4 5 22 2 -2 0 0
saboteur trap.decisiveFondness -16 14 -5 -3 -4 -11 16 -2 -3 11 2 17 -12 -15 -7 0 0
saboteur trap.soonFondness -18 8 -24 -22 18 3 3 18 12 5 2 -19 -2 38 12 0 0
saboteur trap.spentFondness 18 -7 10 -10 28 32 -12 3 10 0 -5 -2 -2 -5 6 0 0
saboteur trap.lastingFondness 12 12 -18 -1 12 -5 7 -7 14 -6 -4 -1 6 -17 1 0 0
saboteur trap.mate -11 25 -15 -5 -4 6 -3 3 15 -5 2 2 -10 27 -6 0 0
saboteur trap.geologist -6 -17 30 10 7 -12 3 11 -5 13 -7 11 26 -20 -27 0 0
saboteur trap.thief -17 4 26 -10 10 22 -10 -1 -2 13 3 -2 -9 15 23 0 0
saboteur repair.fondness 10 5 5 3 -19 -19 6 14 -8 0 18 -4 0 8 -3 0 0
saboteur repair.sureness 3 -2 1 6 -17 -22 8 19 -5 6 20 6 -13 18 -3 0 0
saboteur repair.suspicion -3 17 -24 9 -11 -14 10 -8 -12 0 9 1 10 -2 1 0 0
saboteur repair.decisive 20 -9 9 -6 36 42 -8 -24 8 -29 -25 -1 28 -13 -17 0 0
saboteur repair.decisiveFondness 45 -27 18 -9 18 36 -15 -3 3 -25 0 1 6 12 -30 0 0
saboteur repair.soonFondness 3 0 -20 0 15 7 -31 -37 -15 -7 10 -7 -26 13 -20 0 0
saboteur repair.spentFondness -11 9 -2 7 -22 -19 9 6 -5 10 14 7 -1 -6 6 0 0
saboteur repair.lastingFondness -13 21 -45 -7 -4 -10 -16 -21 0 5 15 17 4 40 -1 0 0
saboteur repair.mate -7 4 -1 7 -13 -19 10 6 -10 6 7 4 -5 9 14 0 0
saboteur repair.geologist 4 -10 24 -4 4 -1 2 13 4 -2 -2 -3 13 -18 5 0 0
saboteur repair.thief -14 32 -28 10 -10 -6 14 4 17 10 17 21 6 20 -36 0 0
saboteur free.fondness -7 -16 10 2 -23 -27 -19 4 16 13 13 -18 2 6 12 0 0
saboteur free.sureness -5 -14 7 4 -20 -23 -13 5 14 12 13 -13 0 0 10 0 0
saboteur free.suspicion -14 -10 9 7 -30 -32 -17 0 27 22 15 -26 -2 7 8 0 0
saboteur free.decisive -30 -10 11 7 -40 -40 -28 0 40 28 22 -34 -3 14 12 0 0
saboteur free.decisiveFondness -6 -12 9 2 -19 -25 -17 3 17 11 14 -18 0 2 9 0 0
saboteur free.soonFondness -9 -1 9 -4 -10 -13 -15 2 9 6 7 -12 1 2 2 0 0
saboteur free.spentFondness -12 -10 -1 19 -18 -19 2 4 12 15 13 0 1 0 0 0 0
saboteur free.lastingFondness -4 -17 4 8 -13 -14 -9 0 10 13 1 -5 3 0 6 0 0
saboteur free.mate -11 -9 10 5 -27 -30 -15 -1 23 20 14 -22 -5 4 10 0 0
saboteur free.geologist -3 -1 -2 -1 1 1 -2 4 2 -5 6 1 -2 3 -4 0 0
saboteur free.thief 0 -2 0 0 -8 -11 -1 7 9 3 3 1 2 -2 -6 0 0
saboteur hats.fondness -11 28 24 19 -12 13 14 -13 -28 10 -5 11 -22 -15 -15 0 0
saboteur hats.sureness -4 13 15 21 -30 -17 16 -2 -36 12 -7 20 -20 -14 -11 0 0
saboteur hats.suspicion -29 44 7 -6 29 67 30 6 -54 -29 19 -6 7 10 -4 0 0
saboteur hats.decisive -51 58 -16 -3 -5 45 56 1 -86 -57 38 -54 -32 8 6 0 0
saboteur hats.decisiveFondness -25 16 4 0 35 66 7 15 -26 -12 24 25 27 13 0 0 0
saboteur hats.soonFondness -5 54 20 -36 106 151 5 0 -30 14 53 24 -8 3 6 0 0
saboteur hats.spentFondness 17 2 13 -46 121 151 -42 4 -13 -66 37 -10 -6 -1 -6 0 0
saboteur hats.mate -33 43 8 -3 2 23 21 3 -28 -13 18 -7 2 7 3 0 0
saboteur hats.geologist -20 4 -10 0 -25 -20 -3 -6 15 11 -2 5 -16 4 -4 0 0
saboteur hats.thief 13 -23 21 3 -7 -7 3 -13 18 -1 -58 12 39 -24 -1 0 0
boss findsGold -45 -27 0 33 56 106 -34 72 -115 -48 -76 -38 -24 2 -19 0 0
boss detour -5 -5 54 12 -18 6 -12 14 -8 4 21 1 13 0 -15 0 0
boss aside -7 10 8 1 2 4 -3 20 -23 -4 4 -15 31 13 9 0 0
boss cutsTunnel 51 -14 46 -43 39 -3 30 42 9 38 -58 -6 -18 -36 -10 0 0
boss news 49 -10 -20 -3 -14 -7 17 -29 12 -26 -28 17 62 -1 -13 0 0
boss likelyGoal 28 1 4 -18 14 2 -31 -14 14 -5 17 9 22 -3 39 0 0
boss outerGoal 8 0 1 7 0 0 -27 4 7 -19 6 -20 44 21 -14 0 0
boss reportedGoal -10 8 29 20 11 2 -12 -12 -4 -14 -18 -27 -43 -33 -5 0 0
boss mendSelf 12 -33 -14 14 -8 -9 -40 -13 11 -13 22 -2 21 4 -2 0 0
boss mendSelfFully 16 -24 -8 5 -8 -9 -27 -15 -3 -9 37 5 95 8 7 0 0
boss mendSelfWithPaths -3 -1 0 9 3 0 -9 -4 -6 7 2 5 37 0 6 0 0
boss mendSelfAtRisk 3 -9 -8 12 -1 -1 -25 -6 3 -4 14 -8 40 1 2 0 0
boss freeSelf 5 9 5 -9 0 0 13 -3 -14 4 15 7 74 5 9 0 0
boss freeSelfAtRisk 1 0 2 -3 0 0 4 -1 -6 2 9 4 48 3 8 0 0
boss shedTool -1 29 61 9 9 11 9 -30 -19 -8 2 -5 44 -42 16 0 0
boss shedTrap 6 -21 58 7 -1 1 17 -21 18 -5 4 13 196 12 -23 0 0
boss theftAtRisk -27 -46 4 53 17 3 2 -3 -9 4 1 -17 11 5 18 0 0
boss theftTrapped 6 3 1 -2 1 0 -1 1 6 0 -1 0 25 -3 -4 0 0
boss handsoffTrapped -2 3 -8 1 0 0 -3 1 -1 -3 3 1 0 -2 2 0 0
boss handsoffCrystals 2 6 -15 -6 16 -2 -14 24 11 5 -27 2 15 41 -2 0 0
boss inspectDoubt 28 -24 22 -22 0 1 8 -31 5 8 -5 -6 9 13 -33 0 0
boss swapMoreCards 10 12 -23 -2 3 -2 -17 -18 -22 -10 9 25 -3 -11 1 0 0
boss swapGoodHand 2 -22 1 4 0 1 8 1 2 -8 -26 -11 -19 -18 -14 0 0
boss swapFondness -17 8 29 18 1 -3 -6 5 -4 -1 25 -19 -40 25 10 0 0
boss swapGeologist -7 -4 -13 -5 2 0 3 -9 13 17 9 0 15 0 3 0 0
boss ownHat 77 65 -5 -15 -10 -4 -3 -18 5 31 28 -15 14 -8 9 0 0
boss ownHatForCrystals 67 -74 -12 -36 -17 -6 16 -56 -14 27 43 -8 44 11 -44 0 0
boss ownHatCrystals 34 -2 -26 -4 -13 -5 -25 -35 8 25 7 35 21 -25 0 0 0
boss playTwin -5 7 7 19 4 2 -13 20 -7 -5 21 14 -6 -6 -11 0 0
boss discardTwin -34 -9 -34 20 34 11 -33 -2 -10 -2 38 -20 13 -9 1 0 0
boss discardCrystal -28 -13 -10 18 -11 4 -16 12 1 13 5 8 -44 50 -20 0 0
boss discardStale -5 -36 -5 8 -11 -4 0 -19 -7 14 24 21 3 -5 20 0 0
boss discardCure -1 24 13 -11 11 12 8 2 -11 12 -16 7 58 9 10 0 0
boss discardWanted 5 31 5 -14 12 13 5 8 20 5 -12 1 -31 -28 -3 0 0
boss idle -11 -31 -4 11 -13 -32 -28 1 -10 -13 22 -15 108 -17 9 0 0
boss discardTwo -39 6 -39 25 -13 8 6 11 5 -11 -39 -21 -5 18 -12 0 0
boss discardThree -19 -37 -63 28 -17 5 -32 45 3 -16 -10 -27 -30 48 -20 0 0
boss lie -12 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
boss lieAgainstWitnesses -8 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
boss play.cross -12 19 -19 0 -1 -5 -3 11 -13 -21 -3 5 51 -28 14 0 0
boss play.eastTee -18 0 -22 8 -13 -15 -18 27 15 -9 12 4 22 22 2 0 0
boss play.east -4 1 -37 -8 -2 21 -8 16 9 -29 -22 1 48 -28 51 0 0
boss play.northTee 11 -28 -7 -8 -17 -9 -21 15 -3 -6 -1 -40 28 11 -17 0 0
boss play.north -18 13 -23 4 -17 -6 16 10 11 -22 -30 -2 28 6 -31 0 0
boss play.bend -18 9 -33 3 16 0 -17 -15 5 -12 -2 4 22 -2 7 0 0
boss play.deadEnd -17 -12 8 -8 -15 10 -24 0 2 -28 -8 -29 30 8 12 0 0
boss play.ladder -27 -10 -18 14 -10 -7 10 10 -8 -21 -4 5 40 -4 -28 0 0
boss play.break -10 3 26 7 -6 -3 -10 -3 -13 3 11 2 8 -15 4 0 0
boss play.repair -14 -39 -25 36 9 -6 -24 10 -11 -16 3 -22 7 35 24 0 0
boss play.doubleRepair 7 11 -6 -11 13 18 3 -1 29 16 -5 13 1 -25 -14 0 0
boss play.map -7 -5 -7 20 13 10 -26 3 -29 -7 4 2 44 7 17 0 0
boss play.rockfall 4 -2 43 -24 6 -2 2 -20 -23 37 21 -31 -9 -7 -9 0 0
boss play.theft 112 14 8 -6 -20 -7 -10 11 3 -22 17 28 38 9 -19 0 0
boss play.handsoff 10 9 -27 23 12 3 -26 5 13 21 -28 -19 22 55 14 0 0
boss play.swap 8 12 3 15 2 -1 -14 4 20 -2 -14 21 -2 -8 -11 0 0
boss play.inspect 4 -13 2 0 -1 7 -31 -3 -8 14 2 -21 -24 14 -7 0 0
boss play.hats 30 28 -8 3 9 7 17 -16 -17 58 -4 24 -2 -39 15 0 0
boss play.trap 23 -48 15 9 0 4 -9 0 16 -6 -13 19 11 -6 2 0 0
boss play.free 21 -5 29 2 14 2 11 -14 -9 -7 -25 14 83 -10 -8 0 0
boss discard.cross -15 -7 1 1 0 8 7 11 1 -29 -7 -15 -43 -9 33 0 0
boss discard.eastTee -40 -14 -43 12 -18 2 23 33 48 38 -36 18 -31 28 23 0 0
boss discard.east -34 12 -15 11 -27 -20 -29 12 10 -24 1 -18 4 40 -8 0 0
boss discard.northTee 2 -15 7 14 -2 -2 -7 -4 -20 17 8 0 -40 28 -37 0 0
boss discard.north -13 37 14 -6 14 14 9 4 1 -20 -21 -10 -22 2 10 0 0
boss discard.bend -36 28 -13 3 0 4 -9 -13 18 -26 21 -1 -13 -4 5 0 0
boss discard.deadEnd 36 2 28 24 31 7 -13 -18 -16 -23 15 12 -3 -48 -36 0 0
boss discard.ladder -16 7 26 -29 -11 -6 43 3 -16 17 12 -10 -86 28 -5 0 0
boss discard.break -22 24 -11 -6 -3 0 17 -27 -1 1 5 1 -8 -25 -7 0 0
boss discard.repair 14 0 16 -15 19 11 5 11 4 5 -6 -5 7 25 -10 0 0
boss discard.doubleRepair 4 4 26 -24 9 2 0 -2 28 -21 -29 6 19 -10 12 0 0
boss discard.map -30 -44 -19 15 -1 1 6 13 -19 -24 64 -49 1 29 21 0 0
boss discard.rockfall 18 2 8 -27 2 3 26 0 -9 -6 -8 -24 -2 10 8 0 0
boss discard.theft -26 10 -12 -13 -26 -11 9 8 35 17 0 8 -35 -9 27 0 0
boss discard.handsoff 12 -6 9 -9 1 1 36 0 -1 10 12 -10 19 -10 -8 0 0
boss discard.swap 1 -15 4 15 7 2 -6 -6 -16 3 12 6 1 15 -7 0 0
boss discard.inspect -12 1 -5 33 -7 2 -7 2 -9 -17 -3 16 14 -7 -27 0 0
boss discard.hats -26 -9 -17 5 5 7 6 -8 1 25 15 11 -19 24 -30 0 0
boss discard.trap 1 5 1 3 1 1 -1 -13 -16 -7 -1 -5 4 -1 -4 0 0
boss discard.free 32 -36 45 14 -21 -11 42 -8 2 69 -17 21 -40 -17 -34 0 0
boss lay.gain 68 -1 11 22 42 40 6 -2 -41 13 0 41 -17 -47 16 0 0
boss lay.loss -105 8 -9 12 -67 -46 -4 -44 8 1 25 -15 10 14 17 0 0
boss lay.secondEnd 36 -3 18 -1 15 11 5 -14 -2 6 -5 6 -8 -8 -2 0 0
boss lay.thirdEnd -35 19 -39 6 7 11 19 3 -11 -8 -13 15 13 -4 11 0 0
boss lay.looksHelpful 3 2 6 -14 -36 -19 7 10 17 1 0 -22 21 37 -19 0 0
boss lay.looksHarmful -5 4 23 -15 9 3 -4 25 2 18 -1 -9 17 4 10 0 0
boss lay.looksWrecking -20 7 6 -3 -19 -13 -2 -6 -4 -11 -6 -15 -5 5 8 0 0
boss lay.oneAway 64 -120 169 -25 4 11 12 -17 15 24 -7 29 -40 30 28 0 0
boss lay.twoAway 10 -17 33 5 13 -8 -14 -7 -17 -22 -13 -21 12 -8 -45 0 0
boss lay.canGoOn -3 -15 -1 15 -3 -10 -15 -17 -1 -19 4 5 2 7 -12 0 0
boss lay.crystal 8 8 1 9 5 -3 1 -13 9 -7 2 -14 -40 7 -16 0 0
boss rockfall.gain 7 32 -48 10 1 2 -7 0 13 35 -44 57 9 7 27 0 0
boss rockfall.loss 32 3 75 -7 62 3 23 75 7 14 -50 3 -11 -68 -34 0 0
boss rockfall.secondEnd 93 -48 84 -22 40 -6 29 72 28 23 -48 42 1 -37 35 0 0
boss rockfall.thirdEnd 54 -20 49 -27 37 -2 29 71 -12 16 -15 12 -21 -22 1 0 0
boss rockfall.looksHelpful 9 35 -9 -6 -15 -7 -31 -10 3 7 24 22 -4 15 19 0 0
boss rockfall.looksHarmful -14 -1 2 13 -2 1 -10 1 -15 9 -5 25 -2 -6 -1 0 0
boss rockfall.looksWrecking 39 5 55 -17 40 -3 10 55 26 15 -44 -3 -12 -49 -24 0 0
boss rockfall.oneAway 13 -24 27 -18 -7 -3 0 -7 -10 30 16 15 -7 -7 28 0 0
boss rockfall.twoAway -32 -35 -3 -10 -47 2 -42 -67 10 -17 22 -9 -25 77 44 0 0
boss rockfall.canGoOn -1 -9 58 6 -1 -2 -7 -14 34 7 -4 9 -9 7 -6 0 0
boss rockfall.crystal -6 -21 25 11 10 5 0 -2 7 10 -13 -21 -5 -2 -13 0 0
boss break.fondness -10 -10 12 3 -3 0 -17 5 16 -8 -6 8 2 -3 8 0 0
boss break.sureness -32 -5 14 13 0 1 -5 1 0 -32 7 -35 -8 -12 31 0 0
boss break.suspicion 7 19 -11 21 -6 -3 -10 9 4 -8 -15 1 -2 -2 -9 0 0
boss break.decisive 22 -28 16 2 -9 -4 -26 7 -1 2 30 -10 28 24 4 0 0
boss break.decisiveFondness -27 -1 41 0 0 2 5 4 -25 -3 -11 0 -24 -14 -3 0 0
boss break.soonFondness -27 -15 -5 22 7 1 -27 -8 -2 -4 56 -23 -51 12 1 0 0
boss break.spentFondness 0 1 -3 0 -2 -1 2 1 0 -2 -5 -3 4 1 -2 0 0
boss break.lastingFondness -7 21 -64 4 9 5 14 42 -6 -16 -54 -37 -2 2 33 0 0
boss break.geologist -6 -16 18 -8 8 3 17 -14 -9 29 4 -6 17 -24 -11 0 0
boss break.thief 3 7 14 4 -3 -5 38 9 15 -2 -7 5 38 -31 -9 0 0
boss trap.fondness -30 16 14 -4 1 2 -11 10 -10 -3 25 -13 -10 -7 -11 0 0
boss trap.sureness -28 15 16 0 3 3 -2 14 -14 2 17 -17 -12 -5 -14 0 0
boss trap.suspicion 16 -33 1 6 4 0 -7 -14 20 7 -4 -11 17 7 8 0 0
boss trap.decisive 12 -13 7 0 -10 2 -9 -4 2 12 -9 2 31 -29 4 0 0
boss trap.decisiveFondness -20 -11 17 3 7 4 -8 13 4 -18 23 -1 -24 12 -9 0 0
boss trap.soonFondness -19 3 -28 -7 14 3 -7 34 -2 0 49 -24 14 34 27 0 0
boss trap.spentFondness -3 2 -2 0 2 1 5 1 -2 -3 -1 4 -4 7 -3 0 0
boss trap.lastingFondness -12 0 -13 12 -3 3 5 -3 -14 17 4 -2 18 -22 -1 0 0
boss trap.geologist 5 -7 2 -7 0 0 -5 -7 5 3 -2 1 0 3 -8 0 0
boss trap.thief 0 -11 13 17 1 3 -24 24 16 13 4 29 -13 5 16 0 0
boss repair.fondness 14 29 10 -6 26 22 10 12 -1 10 1 10 36 -34 4 0 0
boss repair.sureness 15 28 11 -9 23 21 8 7 1 10 -1 8 36 -33 4 0 0
boss repair.suspicion -18 -11 -14 9 1 0 1 4 5 0 -9 -7 -23 23 3 0 0
boss repair.decisive -1 -2 -13 0 29 22 -2 16 5 19 -13 9 6 -2 19 0 0
boss repair.decisiveFondness 24 24 14 -9 24 20 5 4 -10 7 3 8 37 -33 1 0 0
boss repair.soonFondness 10 3 12 -8 9 12 -10 -7 7 0 8 -10 12 -14 0 0 0
boss repair.spentFondness 8 0 4 -4 9 9 1 -4 -1 -3 0 -3 1 -7 -5 0 0
boss repair.lastingFondness 9 26 14 -10 20 19 9 -7 8 3 -3 -3 24 -28 -5 0 0
boss repair.geologist -1 1 0 0 0 0 4 3 -1 2 -2 -2 -2 -1 -2 0 0
boss repair.thief -2 15 6 -7 -6 -5 8 -1 7 12 4 -14 4 -6 -3 0 0
boss free.fondness 26 -3 24 -4 13 0 6 -16 6 -17 -37 3 10 0 -9 0 0
boss free.sureness 26 -6 24 -4 13 0 1 -15 5 -14 -33 3 8 0 -6 0 0
boss free.suspicion -4 -6 0 6 1 1 -5 2 0 2 0 1 1 -5 -3 0 0
boss free.decisive 18 -16 26 10 14 2 -1 -12 4 -10 -41 8 8 -13 -15 0 0
boss free.decisiveFondness 27 -5 27 -5 13 0 7 -17 5 -16 -38 4 9 1 -7 0 0
boss free.soonFondness 7 1 13 -4 10 2 1 -9 7 -3 -19 -3 9 12 -8 0 0
boss free.lastingFondness 17 -3 8 2 2 -1 -7 -8 -6 -11 -18 7 8 0 -3 0 0
boss free.geologist 0 2 -1 0 -1 -1 3 1 -1 0 -1 1 -1 -1 -1 0 0
boss free.thief -5 1 -2 7 1 1 -3 0 3 1 -6 -4 -2 -2 -8 0 0
boss hats.fondness -1 -31 -10 6 10 5 1 -2 -20 42 21 -16 -22 -13 -8 0 0
boss hats.sureness -1 -31 -11 5 9 4 1 2 -16 41 23 -19 -23 -4 -1 0 0
boss hats.suspicion -21 -9 0 6 5 3 7 -1 1 -10 -17 27 3 -4 17 0 0
boss hats.decisive -39 -34 -3 21 13 8 3 11 -31 17 3 7 -10 -16 18 0 0
boss hats.decisiveFondness 5 -17 -3 4 10 5 2 -7 -21 29 10 2 -32 -11 -16 0 0
boss hats.soonFondness -2 -7 -8 6 4 3 -5 -1 -13 7 3 -2 -8 0 -6 0 0
boss hats.spentFondness 5 10 3 -4 -1 0 -1 -5 5 -1 -4 0 3 -8 2 0 0
boss hats.geologist -4 -6 8 -2 0 1 6 7 -4 11 -3 -6 4 -3 -12 0 0
boss hats.thief -10 0 5 8 4 1 9 -7 -15 -21 -26 14 -5 -7 6 0 0
profiteer findsGold -7 19 -37 -8 -8 -6 -2 -14 18 20 7 -6 11 4 -7 0 0
profiteer detour -15 2 0 10 -6 -10 -1 6 -9 9 10 0 14 5 2 0 0
profiteer aside 6 38 -42 -11 28 44 -4 -18 7 -13 -45 50 6 -14 80 0 0
profiteer cutsTunnel -2 17 -13 -2 4 -23 -14 11 10 4 -1 5 -2 -14 13 0 0
profiteer news 11 -12 5 -7 -11 0 8 -19 -3 -5 8 -67 25 12 0 0 0
profiteer likelyGoal 37 0 -20 0 -5 -6 -6 51 -16 -3 8 16 -23 0 -11 0 0
profiteer outerGoal 22 -30 3 4 15 0 -5 -5 -1 0 -23 -11 -14 31 11 0 0
profiteer reportedGoal 28 7 -12 -22 -11 -1 -18 24 -20 -16 -10 29 -8 42 14 0 0
profiteer mendSelf 26 -5 3 2 11 0 -3 -17 -2 13 3 2 37 2 -19 0 0
profiteer mendSelfFully 15 1 21 0 -3 -7 7 1 -27 6 3 16 39 11 -5 0 0
profiteer mendSelfWithPaths 5 -6 -2 7 1 3 -3 -3 -15 -1 -5 9 6 -3 -5 0 0
profiteer mendSelfAtRisk 12 -8 -15 11 1 6 -3 -17 -22 9 -2 3 -10 -7 -4 0 0
profiteer freeSelf 6 1 14 -4 5 7 8 11 -25 -2 6 6 30 9 3 0 0
profiteer freeSelfAtRisk 1 2 5 0 -3 -1 5 5 -15 0 8 4 12 6 2 0 0
profiteer shedTool -7 -3 -6 -6 17 20 -18 -5 -7 -37 18 21 -10 17 6 0 0
profiteer shedTrap -2 -11 46 -1 -2 1 6 14 32 -4 0 -21 111 8 5 0 0
profiteer theftAtRisk -6 -6 20 20 13 4 -16 -2 -23 3 12 20 3 19 17 0 0
profiteer theftTrapped 14 18 -28 -10 -13 -4 15 -2 -4 10 9 10 9 -9 -24 0 0
profiteer handsoffTrapped -7 0 5 4 -2 2 4 14 4 3 -9 -2 -14 8 -3 0 0
profiteer handsoffCrystals 8 2 -8 -2 -1 -1 -30 18 10 -2 14 -8 -2 6 -7 0 0
profiteer inspectDoubt 9 -6 -12 -5 1 -1 -21 8 14 -2 13 1 14 18 29 0 0
profiteer swapMoreCards 2 -1 0 13 8 0 -4 30 1 -6 1 -11 0 7 -39 0 0
profiteer swapGoodHand -9 0 17 7 -1 1 -12 2 9 -3 4 -2 1 -10 -19 0 0
profiteer swapFondness 8 -6 1 -9 -3 0 11 -30 -8 -7 -4 18 3 -4 14 0 0
profiteer swapGeologist 26 24 0 -3 -17 -2 7 -7 -15 26 -66 5 -11 4 -4 0 0
profiteer ownHat -28 42 -34 69 -36 -28 101 -148 -8 33 -61 -18 139 34 64 0 0
profiteer ownHatForCrystals -112 58 7 65 -91 -48 66 -52 26 62 -114 -24 50 16 100 0 0
profiteer ownHatCrystals -51 -15 38 29 -54 -35 90 -78 22 37 -43 -82 106 -34 50 0 0
profiteer ownHatTrapped -21 -3 -20 43 3 3 -24 2 -46 38 27 2 34 -4 -18 0 0
profiteer playTwin -14 9 -10 -4 5 -2 -23 -2 -3 -35 -4 2 -3 31 3 0 0
profiteer discardTwin 0 -12 20 1 1 -7 -7 8 1 -10 3 -11 -4 2 -3 0 0
profiteer discardCrystal -6 25 2 -5 10 14 -15 -2 5 8 -6 -5 0 -1 7 0 0
profiteer discardStale 37 -74 -8 -17 97 42 -72 43 -14 -89 93 3 -77 -11 -72 0 0
profiteer discardCure 0 -9 5 2 5 7 -1 5 11 13 -4 -2 -16 -1 -7 0 0
profiteer discardWanted 22 10 -1 0 7 11 11 2 7 -8 -5 1 -11 -24 -4 0 0
profiteer idle -29 -29 -31 -6 23 4 -19 35 -2 -5 41 -30 17 17 9 0 0
profiteer discardTwo -22 3 4 0 -31 -15 0 -6 -8 13 3 -4 18 39 11 0 0
profiteer discardThree -21 -12 -13 7 -16 3 11 -2 6 19 18 -7 17 30 1 0 0
profiteer lie -13 -2 0 4 2 1 0 -10 3 3 5 0 -2 0 -1 0 0
profiteer lieOfGold -3 -6 -2 -12 -3 -1 7 17 -2 2 3 -23 11 2 -3 0 0
profiteer lieAgainstWitnesses -14 12 -9 -2 2 2 6 1 4 -5 -4 -6 -4 -10 0 0 0
profiteer lieWithOthers 0 -2 1 12 6 2 -8 -14 0 9 9 1 -2 -3 2 0 0
profiteer play.cross 21 -5 24 -12 -16 -5 -5 33 22 -7 9 -18 -10 14 -39 0 0
profiteer play.eastTee 1 -4 -7 -17 10 9 -17 5 -7 -22 17 -8 5 35 -17 0 0
profiteer play.east -20 -16 -22 8 -17 6 -3 -4 15 15 -4 12 27 -23 0 0 0
profiteer play.northTee 10 6 -6 -10 -2 1 11 21 -23 32 24 -16 11 2 3 0 0
profiteer play.north -10 1 3 -9 9 1 -5 -6 -11 -21 3 -24 28 25 -6 0 0
profiteer play.bend -8 3 -26 -3 19 19 -22 29 20 -13 -1 8 24 0 18 0 0
profiteer play.deadEnd 19 -31 6 -7 7 14 19 16 27 -6 -18 -4 -8 -14 4 0 0
profiteer play.ladder -28 11 -39 -3 14 11 -25 -3 21 -17 -7 -18 33 -3 30 0 0
profiteer play.break -1 6 -1 12 2 -3 3 15 12 -4 4 17 -21 -19 -14 0 0
profiteer play.repair 1 7 14 -2 -13 -4 8 -2 8 23 -2 -11 38 5 -6 0 0
profiteer play.doubleRepair -7 -3 -3 10 24 2 1 6 -7 -2 -8 3 2 -7 1 0 0
profiteer play.map 18 -9 7 2 7 1 -11 38 -4 -7 29 18 -3 -5 -15 0 0
profiteer play.rockfall -22 27 -20 -3 -2 17 44 27 -36 21 -21 22 -17 29 -17 0 0
profiteer play.theft 99 -35 70 -9 10 13 -15 55 -15 21 1 -10 28 13 21 0 0
profiteer play.handsoff 45 -8 0 11 2 0 -37 11 10 11 17 -15 5 22 1 0 0
profiteer play.swap 2 27 -14 -15 4 2 -16 9 -37 4 31 -11 -1 -22 7 0 0
profiteer play.inspect -3 -19 4 -3 4 1 -37 -4 15 2 12 -9 17 2 18 0 0
profiteer play.hats -47 11 -18 63 -31 -44 74 -142 9 33 -48 -20 112 20 58 0 0
profiteer play.trap 4 -22 3 14 -1 -6 -11 12 -1 26 6 21 12 -4 -5 0 0
profiteer play.free -14 -18 7 4 -20 -28 3 -2 9 22 10 7 23 10 6 0 0
profiteer discard.cross -1 8 -10 11 -12 -26 -3 -4 -26 12 18 7 -4 -17 -9 0 0
profiteer discard.eastTee 0 -7 1 13 -22 -14 -19 -12 -26 0 1 17 -12 38 -13 0 0
profiteer discard.east -7 16 -7 14 -7 -2 12 -2 2 3 -14 8 -14 -4 -22 0 0
profiteer discard.northTee 12 -13 11 -1 -2 5 -1 -20 5 2 -9 -7 0 -25 4 0 0
profiteer discard.north -3 12 10 -3 -13 -3 4 -8 -2 -10 -10 17 10 22 -12 0 0
profiteer discard.bend 5 14 -4 4 13 0 -3 -1 5 -6 -13 3 0 6 4 0 0
profiteer discard.deadEnd -16 -8 -11 -2 30 21 3 -26 -21 -24 -12 19 -14 -5 13 0 0
profiteer discard.ladder 2 -1 -21 15 -1 4 -1 17 -17 -8 7 -12 23 -19 -33 0 0
profiteer discard.break -6 17 -2 6 20 -8 -4 -9 3 -15 -20 12 -22 -9 -10 0 0
profiteer discard.repair 1 -12 68 -32 7 0 12 23 -12 -29 -15 12 -57 14 14 0 0
profiteer discard.doubleRepair -31 -7 -6 5 -20 0 -3 -27 -10 4 12 1 8 7 4 0 0
profiteer discard.map 11 -23 27 -4 -14 -16 14 31 3 -4 11 -8 38 0 -17 0 0
profiteer discard.rockfall -34 -5 -22 3 11 52 -4 -19 0 10 10 -1 -40 33 3 0 0
profiteer discard.theft -52 -39 -14 -15 -39 -22 -19 11 98 -41 22 -32 -63 -15 0 0 0
profiteer discard.handsoff 10 18 11 3 3 -2 10 -5 -20 -6 13 15 -2 -20 -13 0 0
profiteer discard.swap 3 33 -7 -9 -5 1 -14 -5 21 2 7 2 30 6 34 0 0
profiteer discard.inspect 10 39 -2 -15 3 6 39 -6 0 -2 4 -6 -9 0 3 0 0
profiteer discard.hats -28 1 15 -18 -32 -9 15 -30 36 7 -11 8 -35 18 31 0 0
profiteer discard.trap 8 12 1 3 -6 -13 17 -1 -10 7 -13 -6 3 0 8 0 0
profiteer discard.free -7 -17 -2 -2 30 27 -1 -20 -25 -4 17 -11 -5 16 -12 0 0
profiteer lay.gain -51 -34 1 14 6 4 7 9 -3 9 -17 -20 26 -20 3 0 0
profiteer lay.loss 72 -44 23 23 5 -5 -16 -15 9 25 33 3 -49 -15 0 0 0
profiteer lay.secondEnd -5 -14 -30 -7 0 -4 2 9 -24 -1 11 9 0 -12 28 0 0
profiteer lay.thirdEnd -2 1 20 -6 -26 -15 14 6 15 12 -3 3 -3 32 -7 0 0
profiteer lay.looksHelpful -30 -26 3 22 7 3 -11 -6 4 -1 -2 16 13 -2 -20 0 0
profiteer lay.looksHarmful 8 -10 20 21 -1 -6 13 22 -15 7 -15 -10 -3 -28 -4 0 0
profiteer lay.looksWrecking 35 -10 38 13 -10 -13 23 28 1 27 -14 27 -29 -34 -25 0 0
profiteer lay.oneAway -93 65 -163 41 -10 0 -25 -37 15 -35 -15 38 50 15 43 0 0
profiteer lay.twoAway -7 24 -40 -14 -15 -2 -12 -31 -14 -26 -21 -19 19 22 14 0 0
profiteer lay.canGoOn -11 25 -19 -17 4 0 22 -7 -18 2 24 -7 30 25 -2 0 0
profiteer lay.crystal 1 -13 19 13 0 -2 -6 11 3 30 3 -24 -7 -38 -2 0 0
profiteer rockfall.gain 25 93 30 -25 -28 -22 114 1 -207 139 -42 70 -37 118 -52 0 0
profiteer rockfall.loss -16 3 5 8 21 0 14 18 -9 13 -4 11 54 -6 20 0 0
profiteer rockfall.secondEnd -26 65 -20 0 -39 -17 -32 8 3 35 15 11 36 -3 5 0 0
profiteer rockfall.thirdEnd -37 -13 -18 30 -8 17 36 -4 -21 23 -26 14 32 -24 36 0 0
profiteer rockfall.looksHelpful 5 18 10 -16 -2 3 19 35 -25 20 -8 -10 -23 12 0 0 0
profiteer rockfall.looksHarmful 3 7 -11 -2 -8 -13 -1 -2 -11 11 -3 2 -14 20 -15 0 0
profiteer rockfall.looksWrecking -4 -4 -8 12 9 -8 -23 7 19 4 -3 12 25 -36 19 0 0
profiteer rockfall.oneAway -19 3 -5 15 -1 8 23 -14 -23 7 -19 -8 -21 25 -11 0 0
profiteer rockfall.twoAway -32 66 -48 -22 -8 -7 25 -2 -53 7 26 -7 -17 47 17 0 0
profiteer rockfall.canGoOn -11 18 -23 10 9 4 1 21 21 26 -1 -33 -12 -11 -5 0 0
profiteer rockfall.crystal 5 -13 29 -7 -1 -13 -47 -33 18 -26 -2 -5 38 -23 38 0 0
profiteer break.fondness -19 14 1 -2 16 12 4 6 -12 -7 -11 0 -4 -11 4 0 0
profiteer break.sureness -15 9 -1 3 7 5 -3 0 -6 -5 -4 -3 -2 -5 0 0 0
profiteer break.suspicion -8 22 -21 5 -4 0 -12 5 -3 15 28 -16 6 -38 -17 0 0
profiteer break.decisive 21 -24 4 9 17 3 -3 -3 -23 -15 -4 -3 1 1 8 0 0
profiteer break.decisiveFondness -34 0 -5 1 30 14 12 -10 -19 -16 -12 -2 1 20 12 0 0
profiteer break.soonFondness -11 28 -51 25 18 8 10 1 -22 -12 26 6 -12 -21 -50 0 0
profiteer break.spentFondness 10 12 1 2 11 7 6 3 -12 4 -4 -3 7 -8 -10 0 0
profiteer break.lastingFondness 1 -36 19 -5 7 3 3 -13 -6 11 -22 -42 6 1 8 0 0
profiteer break.geologist -18 4 3 7 8 2 0 5 2 -5 -6 6 1 -22 10 0 0
profiteer break.thief 8 13 3 -30 7 0 1 7 -13 36 36 -3 34 -8 14 0 0
profiteer trap.fondness -17 8 1 -8 9 9 -1 -2 -7 -11 -6 -15 -2 3 -1 0 0
profiteer trap.sureness -10 4 2 -2 5 5 -2 1 -4 -4 -3 -8 1 0 -1 0 0
profiteer trap.suspicion -13 7 7 -5 10 9 6 2 -7 -5 -5 2 10 5 2 0 0
profiteer trap.decisive 9 -23 3 4 2 -2 -12 20 -8 15 14 18 17 -7 16 0 0
profiteer trap.decisiveFondness -19 11 -1 -5 7 8 -2 -8 -8 -11 -6 -13 1 5 -11 0 0
profiteer trap.soonFondness -1 -15 53 1 0 3 14 13 4 30 15 5 16 -12 13 0 0
profiteer trap.spentFondness -1 -2 -1 1 -6 -8 -2 0 5 2 0 1 1 -1 3 0 0
profiteer trap.lastingFondness -8 3 0 6 -1 -5 3 -8 0 -9 -3 -1 4 2 1 0 0
profiteer trap.geologist -8 -3 -1 1 2 3 -7 3 0 6 3 -7 -3 5 2 0 0
profiteer trap.thief 3 -2 47 -4 -9 -5 9 1 16 -1 3 13 19 8 5 0 0
profiteer repair.fondness -1 -3 8 3 -7 -3 -2 -7 -3 -2 4 3 18 4 1 0 0
profiteer repair.sureness 0 -1 3 1 -3 -1 -1 -3 -1 -1 2 2 7 2 0 0 0
profiteer repair.suspicion -14 -1 11 9 -8 -4 3 1 -1 4 -5 3 16 2 4 0 0
profiteer repair.decisive -32 8 5 14 -1 -2 9 17 3 5 -8 -3 6 -6 10 0 0
profiteer repair.decisiveFondness 0 -1 7 2 -6 -3 -1 -5 -3 -3 4 3 18 1 2 0 0
profiteer repair.soonFondness -1 1 6 0 -4 -1 -5 -4 5 0 4 4 10 2 -3 0 0
profiteer repair.spentFondness -5 3 -1 2 -5 -1 -1 -4 0 1 3 -2 5 1 1 0 0
profiteer repair.lastingFondness -3 2 2 3 -7 -4 -3 -6 1 0 2 5 14 2 0 0 0
profiteer repair.geologist -1 0 0 -2 2 2 2 6 -2 -1 3 -4 3 1 2 0 0
profiteer repair.thief 2 2 2 0 6 3 7 8 6 9 -5 -25 5 1 2 0 0
profiteer free.fondness 1 -13 2 5 -9 -13 -4 0 5 12 0 4 4 0 1 0 0
profiteer free.sureness 0 -5 0 2 -3 -5 -2 0 2 5 0 1 2 0 0 0 0
profiteer free.suspicion -10 -25 -1 9 -22 -33 -7 -6 22 26 2 5 1 1 3 0 0
profiteer free.decisive -20 -19 -7 10 -25 -35 -4 -12 33 25 3 2 -8 2 1 0 0
profiteer free.decisiveFondness 1 -14 2 4 -9 -13 -4 0 5 12 0 3 4 1 2 0 0
profiteer free.soonFondness 1 -5 1 1 -2 -3 -1 0 -1 4 -2 2 2 0 2 0 0
profiteer free.spentFondness -2 -9 0 3 -8 -13 -3 -2 8 11 2 0 1 -2 2 0 0
profiteer free.lastingFondness 1 -8 1 3 -6 -9 -3 0 4 7 1 2 3 -1 0 0 0
profiteer free.geologist 0 -2 -1 1 -1 0 0 -1 0 1 0 0 0 0 0 0 0
profiteer free.thief -3 2 -1 -1 1 0 1 0 4 0 -4 -2 -5 2 -2 0 0
profiteer hats.fondness 7 -3 -14 -4 13 13 -3 8 -6 -11 4 -2 -16 14 -11 0 0
profiteer hats.sureness 2 -2 -5 -2 4 5 -1 4 -2 -4 0 0 -5 4 -4 0 0
profiteer hats.suspicion -7 -10 -14 -3 7 2 -13 3 1 -6 4 -3 -20 9 -3 0 0
profiteer hats.decisive -4 -40 30 -14 2 -18 -26 1 13 -11 15 -11 -18 -18 -10 0 0
profiteer hats.decisiveFondness 4 0 -14 -3 13 14 -1 11 -3 -8 5 1 -14 14 -9 0 0
profiteer hats.soonFondness 6 -11 3 -6 6 6 -3 6 -2 4 -3 -6 -8 6 2 0 0
profiteer hats.spentFondness 3 0 -1 -3 9 11 -2 1 -3 -3 4 0 -1 -1 2 0 0
profiteer hats.geologist 12 -21 9 -9 23 11 -13 21 2 -14 16 -3 -31 5 -28 0 0
profiteer hats.thief -12 1 -24 -2 8 2 -1 -4 -7 6 0 7 -22 25 12 0 0
geologist findsGold -13 16 -36 3 1 2 -5 17 0 -1 5 6 2 10 -13 0 0
geologist detour -12 4 -2 0 -4 -4 0 1 1 -3 4 1 11 -2 17 0 0
geologist aside -4 12 -19 12 4 -1 3 -11 -21 7 9 3 15 -15 5 0 0
geologist cutsTunnel -9 -20 -73 -6 17 0 8 -36 6 18 30 -28 10 -14 12 0 0
geologist news -8 -12 -27 9 7 2 -9 5 2 4 10 -19 -8 -15 32 0 0
geologist likelyGoal 28 2 -20 15 9 -6 7 42 7 14 -31 -24 33 -25 -3 0 0
geologist outerGoal 35 -11 22 -4 2 3 9 -4 15 9 1 -29 4 0 10 0 0
geologist reportedGoal -27 9 14 -22 -22 1 -24 2 -14 -20 18 17 3 19 16 0 0
geologist mendSelf 5 -7 -7 -5 5 2 -8 9 -16 8 2 -5 4 15 9 0 0
geologist mendSelfFully 1 -5 -3 -4 2 1 -7 10 -8 9 -2 4 33 24 8 0 0
geologist mendSelfWithPaths 0 -1 -1 0 0 0 -1 -3 -1 1 -4 -4 -4 3 3 0 0
geologist mendSelfAtRisk 6 -5 -7 -7 -2 -1 -4 6 -5 1 4 0 14 9 7 0 0
geologist freeSelf 3 -4 11 0 -1 -1 -2 0 4 -8 -3 7 21 3 -1 0 0
geologist freeSelfAtRisk 2 -1 7 -3 0 0 1 -2 5 -1 0 3 0 2 -1 0 0
geologist shedTool -23 26 -129 47 18 16 -47 -10 14 -12 -24 32 52 32 -43 0 0
geologist shedTrap 64 -47 130 20 -43 -24 68 141 -9 89 95 21 537 108 -116 0 0
geologist theftAtRisk -46 -21 -22 21 13 4 -16 2 -29 -26 -6 -10 14 8 10 0 0
geologist theftTrapped 0 1 0 3 0 0 -1 3 2 2 1 -1 11 1 -4 0 0
geologist handsoffTrapped -38 13 -61 5 19 6 -35 -25 51 1 -10 -6 -104 39 20 0 0
geologist handsoffCrystals 85 -23 -3 -17 -30 -13 -29 12 -4 27 9 -7 36 22 -10 0 0
geologist inspectDoubt -10 23 -4 6 3 -3 3 -16 -24 6 22 20 7 16 -16 0 0
geologist swapMoreCards 68 4 18 -65 -57 -32 37 34 36 35 18 -37 -32 -17 66 0 0
geologist swapGoodHand -53 -14 23 24 30 3 -55 -10 6 -29 38 -18 -73 1 23 0 0
geologist swapFondness 3 20 -27 -31 0 -1 20 19 -3 -3 15 1 29 45 16 0 0
geologist swapGeologist -19 17 3 1 5 1 2 -4 -7 3 9 5 -21 14 -16 0 0
geologist ownHat -14 10 -13 -56 -8 -4 50 39 -29 18 0 20 -4 -4 34 0 0
geologist ownHatForCrystals -25 -1 -13 -21 -7 -1 13 3 -5 8 0 5 4 4 28 0 0
geologist ownHatMates -2 -1 -3 -1 1 0 6 5 -1 0 -2 9 -1 2 -1 0 0
geologist ownHatCrystals -39 3 -19 -47 -8 -1 37 9 -8 25 -2 18 7 13 43 0 0
geologist playTwin 9 0 0 -5 -4 -1 -4 -2 6 6 2 -15 12 -2 -13 0 0
geologist discardTwin 2 1 -7 -6 -7 0 -4 -12 -1 -12 -1 0 0 3 -3 0 0
geologist discardCrystal -73 -16 -48 -24 -51 -35 -6 -21 9 -3 24 4 -113 -23 5 0 0
geologist discardStale 11 19 22 -21 13 -11 22 19 -10 -18 -3 7 7 11 22 0 0
geologist discardCure 27 -8 42 -11 -3 -2 6 45 1 -31 14 6 117 11 26 0 0
geologist discardWanted 2 -4 3 0 -1 -3 -2 -4 -1 -7 -2 1 5 1 -7 0 0
geologist idle 0 -8 7 7 -3 -1 -2 13 3 -13 4 -12 33 -22 1 0 0
geologist discardTwo -25 9 13 5 -12 0 5 11 6 -2 -4 -2 -24 19 11 0 0
geologist discardThree -17 -9 10 17 -8 8 5 18 -3 5 -10 -1 -23 15 20 0 0
geologist lie 24 -6 20 10 -12 -2 -3 -31 26 27 25 14 -7 -21 -4 0 0
geologist lieOfGold 0 -2 13 3 9 1 -2 22 2 -9 -13 24 12 14 3 0 0
geologist lieAgainstWitnesses -13 3 -26 -11 -3 0 -1 5 -5 -15 -16 -5 18 0 0 0 0
geologist lieWithOthers -14 14 5 -1 2 -3 -16 -9 3 3 7 -14 -32 13 3 0 0
geologist play.cross 3 -2 16 1 0 0 -4 0 -9 -2 7 -24 30 -9 -10 0 0
geologist play.eastTee -17 -6 38 14 -16 -2 -9 1 -6 -12 -3 1 18 -6 -6 0 0
geologist play.east -4 -16 23 15 -7 -6 -12 1 -21 -8 2 -11 18 -9 -11 0 0
geologist play.northTee -13 1 7 17 -1 1 0 22 -9 -9 1 0 15 -16 -3 0 0
geologist play.north 0 6 35 3 -12 3 -5 25 -2 -4 -7 -9 35 1 -19 0 0
geologist play.bend -1 -2 -7 7 -5 0 3 7 -12 -6 -10 -15 27 -2 -6 0 0
geologist play.deadEnd -5 -11 14 -2 -8 -1 3 11 -8 0 15 -4 27 -9 7 0 0
geologist play.ladder 7 -10 2 9 10 2 2 7 -19 -13 -1 0 15 1 -9 0 0
geologist play.break -10 -20 49 10 12 0 22 39 -6 20 8 -1 17 9 -6 0 0
geologist play.repair 14 -13 -11 0 -13 -5 3 40 7 -19 -5 -9 10 -24 20 0 0
geologist play.doubleRepair -17 -6 -18 -8 1 5 -11 -26 20 13 -3 -14 14 29 -7 0 0
geologist play.map -8 -19 -11 24 -6 4 5 -3 2 -16 11 34 14 10 -36 0 0
geologist play.rockfall -46 44 -22 41 -23 -15 4 -3 -5 16 -15 17 -3 -5 3 0 0
geologist play.theft 96 -13 82 -31 -28 -8 13 6 28 30 16 10 27 9 5 0 0
geologist play.handsoff 45 8 6 35 -2 1 9 12 29 -3 -1 -6 21 -5 16 0 0
geologist play.swap 5 -4 -40 5 -17 -5 -7 56 31 -21 -24 -6 -42 -65 -18 0 0
geologist play.inspect -27 25 -10 0 5 -3 1 -25 -33 -1 35 20 -9 25 -10 0 0
geologist play.hats 61 -16 -55 -16 -16 -6 34 32 49 -19 -23 -5 104 33 10 0 0
geologist play.trap 15 -21 81 -10 22 8 56 10 -48 5 2 9 29 -33 65 0 0
geologist play.free -14 -12 5 10 -6 -2 -11 -23 27 -13 -14 -16 1 4 -37 0 0
geologist discard.cross 10 2 5 -4 -2 1 -1 13 -5 7 13 6 11 27 3 0 0
geologist discard.eastTee -12 14 -16 10 2 5 -17 -15 -6 -11 -4 16 -3 9 -18 0 0
geologist discard.east 13 -10 -13 0 7 0 -7 -6 6 22 4 6 15 12 0 0 0
geologist discard.northTee 11 -1 -28 2 -1 -1 -10 20 -22 -12 2 -10 49 16 -9 0 0
geologist discard.north 14 12 -8 -2 0 -4 -2 -3 -1 3 3 -3 15 22 -17 0 0
geologist discard.bend 7 -1 -6 5 7 -4 -4 -7 5 12 1 -2 13 9 -5 0 0
geologist discard.deadEnd 10 9 -18 -1 0 -4 5 -2 -7 2 9 9 21 -2 -4 0 0
geologist discard.ladder 9 15 4 -7 -2 -2 -18 -10 9 -5 1 7 31 9 -3 0 0
geologist discard.break -14 -5 -10 -11 12 1 -3 -27 -25 21 -4 -15 -28 13 0 0 0
geologist discard.repair -11 -10 -11 13 16 7 -5 15 0 7 -7 -1 1 -6 9 0 0
geologist discard.doubleRepair -12 -7 21 -14 6 8 3 15 4 14 0 0 8 14 11 0 0
geologist discard.map 5 -10 -22 -5 5 5 -4 11 -3 13 10 -9 16 18 -13 0 0
geologist discard.rockfall -15 0 -7 3 3 15 -8 12 -2 -8 22 2 -6 20 8 0 0
geologist discard.theft -58 -7 -28 3 -52 -23 5 5 14 17 2 -7 -7 6 -1 0 0
geologist discard.handsoff 0 -8 -4 7 9 2 -19 -18 0 1 14 10 -18 -7 5 0 0
geologist discard.swap 10 18 14 7 4 1 1 0 19 -7 -4 6 20 27 -27 0 0
geologist discard.inspect 1 10 -20 -16 -2 -4 -11 0 10 8 4 15 -21 36 7 0 0
geologist discard.hats -47 50 -19 -7 27 17 36 -14 6 48 -5 32 15 23 1 0 0
geologist discard.trap -19 7 9 14 7 2 2 -11 -9 -4 0 11 10 -14 7 0 0
geologist discard.free 14 -18 14 -11 12 19 0 12 -4 15 -6 3 11 16 -8 0 0
geologist lay.gain -33 31 13 9 -3 -3 -25 -33 6 -1 5 -15 11 -14 -1 0 0
geologist lay.loss 4 -8 -11 -8 12 11 19 -2 -11 -5 12 -2 -3 25 -5 0 0
geologist lay.secondEnd -8 8 7 -6 -8 -3 -7 -1 -1 0 7 -2 8 3 -1 0 0
geologist lay.thirdEnd 0 -11 5 2 -2 1 -5 -10 -2 1 -5 8 -2 -7 6 0 0
geologist lay.looksHelpful 4 -22 -6 -24 -9 -3 2 36 -8 0 4 7 6 20 15 0 0
geologist lay.looksHarmful 6 -12 30 10 -15 -11 -9 8 -7 -10 -2 6 8 4 -1 0 0
geologist lay.looksWrecking 26 1 12 18 -11 -18 1 34 38 -13 -13 10 5 -11 7 0 0
geologist lay.oneAway -16 20 -52 -60 -7 -2 -5 -91 -58 40 102 28 -2 -13 136 0 0
geologist lay.twoAway -35 34 14 -31 19 8 -11 -63 -17 -32 37 15 3 34 5 0 0
geologist lay.canGoOn 7 -5 -12 -3 5 4 7 -13 -11 6 -1 5 -6 -12 2 0 0
geologist lay.crystal 80 -8 8 23 2 -1 2 -1 13 7 -6 7 -11 16 -7 0 0
geologist rockfall.gain 9 -33 19 -14 11 9 18 4 -5 -5 -3 -14 3 -8 -2 0 0
geologist rockfall.loss 42 -23 79 -30 -14 -3 50 -4 -29 -20 21 -69 54 44 -60 0 0
geologist rockfall.secondEnd -15 -3 33 22 -5 -3 -18 28 9 -13 -14 46 -43 8 7 0 0
geologist rockfall.thirdEnd -2 8 -4 -24 4 14 3 -58 -13 18 21 -8 23 -15 -1 0 0
geologist rockfall.looksHelpful 13 -9 -37 -63 -7 -7 -34 -58 -17 10 -8 -67 -10 16 63 0 0
geologist rockfall.looksHarmful -1 -1 -1 9 10 0 18 16 1 -5 -7 5 3 13 -2 0 0
geologist rockfall.looksWrecking 23 -51 -27 13 0 5 -38 36 15 -5 -2 -17 -7 -23 -17 0 0
geologist rockfall.oneAway -6 24 9 -54 -14 -1 -1 8 11 -23 16 -29 -31 38 43 0 0
geologist rockfall.twoAway -37 47 -75 16 -14 -24 44 -69 16 20 31 -13 -17 -41 -41 0 0
geologist rockfall.canGoOn -9 17 -72 7 -3 3 -35 -23 33 -6 39 -116 -20 -87 -19 0 0
geologist rockfall.crystal -97 -1 -86 -12 -8 -1 6 5 22 -36 13 18 -28 29 -29 0 0
geologist break.fondness -10 6 -18 -7 -5 4 -13 -11 10 -4 6 -4 1 -2 3 0 0
geologist break.sureness -1 1 -2 -1 0 0 -1 -1 0 0 1 0 -1 0 0 0 0
geologist break.suspicion -8 3 -24 -10 4 19 -35 -24 32 -30 -9 -2 -10 -15 13 0 0
geologist break.decisive -5 0 -13 13 2 -6 3 -5 -17 -27 -10 -1 15 -5 0 0 0
geologist break.decisiveFondness -11 5 -22 -4 -6 -2 -12 -18 5 -10 6 -1 -3 -8 2 0 0
geologist break.soonFondness -10 4 11 12 -10 -1 4 -4 -1 -2 -7 8 15 -1 -4 0 0
geologist break.spentFondness 23 -2 6 -16 26 9 -6 11 -1 -4 7 -2 3 -3 -5 0 0
geologist break.lastingFondness -1 -13 -5 -4 0 3 0 -13 3 5 -2 6 -8 18 6 0 0
geologist break.mate -25 6 -37 1 11 2 -8 -7 20 10 -3 2 0 14 -14 0 0
geologist break.geologist -25 6 -37 1 11 2 -8 -7 20 10 -3 2 0 14 -14 0 0
geologist break.thief -2 3 -5 -13 32 6 -19 -34 11 -16 -1 -8 5 -9 6 0 0
geologist trap.fondness -1 -4 15 -2 3 2 -8 1 6 -9 -3 1 6 -6 -11 0 0
geologist trap.sureness 0 0 2 -1 0 0 -1 0 1 -1 -1 0 1 -1 -1 0 0
geologist trap.suspicion -12 12 47 -22 27 -3 -37 -12 53 -12 -13 8 10 -24 12 0 0
geologist trap.decisive -20 23 -42 30 15 -6 -31 -4 18 -22 -9 -32 1 17 -85 0 0
geologist trap.decisiveFondness 6 -3 26 -3 0 -1 -5 4 5 -3 1 7 0 -14 -12 0 0
geologist trap.soonFondness -5 -1 8 -1 -8 -2 1 -4 -4 -1 -1 15 -5 5 -2 0 0
geologist trap.spentFondness 9 -1 6 -5 16 8 -2 2 8 -1 -3 1 0 -4 -3 0 0
geologist trap.lastingFondness -5 8 -12 0 -1 -1 -1 -6 4 -3 -5 8 3 6 5 0 0
geologist trap.mate 51 -7 35 -3 -14 0 21 19 0 -31 -13 -6 44 -70 -27 0 0
geologist trap.geologist 51 -7 35 -3 -14 0 21 19 0 -31 -13 -6 44 -70 -27 0 0
geologist trap.thief 33 -50 137 -31 -12 -10 3 -48 -17 3 39 7 68 -33 47 0 0
geologist repair.fondness 18 -4 11 -3 -3 -2 9 -5 -10 -2 11 -3 5 2 -1 0 0
geologist repair.sureness 1 0 1 0 0 0 1 0 -1 0 1 0 0 0 0 0 0
geologist repair.suspicion 27 -6 9 -7 -14 -6 5 -17 -6 0 16 -30 25 -5 -4 0 0
geologist repair.decisive 47 6 34 2 -24 -1 43 -7 -3 -31 13 -12 -7 -22 -34 0 0
geologist repair.decisiveFondness 24 -4 15 -4 -4 -3 11 -8 -10 -5 15 -5 6 1 -4 0 0
geologist repair.soonFondness 15 2 8 -5 -1 -2 7 -2 -4 -5 10 1 2 0 4 0 0
geologist repair.spentFondness -3 0 -2 -1 1 0 0 4 4 6 -5 0 0 2 4 0 0
geologist repair.lastingFondness 7 -2 4 -2 -2 -1 0 2 1 1 3 -1 5 -1 0 0 0
geologist repair.mate 3 -5 15 -1 -6 -3 5 -4 -1 8 10 2 -11 12 8 0 0
geologist repair.geologist 3 -5 15 -1 -6 -3 5 -4 -1 8 10 2 -11 12 8 0 0
geologist repair.thief -19 -6 -15 17 -9 -8 1 20 -18 3 12 33 10 18 30 0 0
geologist free.fondness 5 -5 2 1 1 0 0 -2 -3 -4 -6 0 2 4 -6 0 0
geologist free.sureness 0 -1 0 0 0 0 0 0 0 0 -1 0 0 0 -1 0 0
geologist free.suspicion 17 -33 9 8 6 4 -5 -20 -5 -22 -31 -9 9 15 -48 0 0
geologist free.decisive 22 -4 -9 -1 -23 -9 17 12 20 -7 5 -16 -9 -41 -22 0 0
geologist free.decisiveFondness 8 -5 2 0 -1 -1 3 1 -2 -5 -4 1 3 1 -5 0 0
geologist free.soonFondness 5 -4 2 0 0 0 2 -1 -1 -5 -3 1 2 1 -3 0 0
geologist free.spentFondness 0 0 0 0 0 0 0 1 0 0 0 0 0 0 1 0 0
geologist free.lastingFondness 5 -4 2 -1 0 0 1 -1 -3 -3 -5 0 2 4 -4 0 0
geologist free.mate -14 9 4 5 -20 -15 2 12 17 9 -5 -2 -45 5 12 0 0
geologist free.geologist -14 9 4 5 -20 -15 2 12 17 9 -5 -2 -45 5 12 0 0
geologist free.thief 2 -11 10 0 -11 -1 -14 -11 -3 0 13 -7 1 9 -13 0 0
geologist hats.fondness 12 1 9 -3 -13 -3 -16 10 -3 13 16 3 -13 5 -14 0 0
geologist hats.sureness 1 0 0 0 -1 0 -1 1 0 1 1 -1 -1 1 -1 0 0
geologist hats.suspicion -11 22 6 9 -17 -1 -57 50 25 43 55 -46 -1 4 -77 0 0
geologist hats.decisive 79 -26 -40 24 -12 -3 -17 7 83 -16 -12 -9 111 46 -19 0 0
geologist hats.decisiveFondness 11 1 10 -4 -13 -3 -16 10 -1 15 17 5 -14 5 -13 0 0
geologist hats.soonFondness -1 6 1 5 -3 -1 -8 4 0 2 5 -2 -4 7 -16 0 0
geologist hats.spentFondness 2 4 1 -4 -2 -1 0 5 -2 8 3 -2 -3 3 1 0 0
geologist hats.mate 144 -9 22 -18 -72 -22 -66 -1 13 -23 6 17 -3 34 22 0 0
geologist hats.geologist 144 -9 22 -18 -72 -22 -66 -1 13 -23 6 17 -3 34 22 0 0
geologist hats.thief 8 -15 -38 12 0 -7 -32 24 -54 -25 43 4 53 75 -40 0 0
forecast always -6 224 115 -211 278 28 -265 -169 -97 -144 143 -105 -18 -208 -11 -143 -190 1 261 134 119 -54 -31 -168
forecast distance 324 253 21 -282 67 -15 -99 -66 -182 53 218 -320 11 49 243 -232 -44 38 69 292 103 -79 -398 -227
forecast near -375 -42 70 227 -37 85 -169 0 142 -217 -236 330 -63 -163 -126 203 -177 -62 264 -134 33 0 208 -93
forecast secondEnd 114 122 -16 -118 49 -90 -132 2 42 51 118 -117 9 56 26 -83 -7 15 66 57 16 -63 -56 -213
forecast thirdEnd 29 93 3 -144 127 12 -44 -16 -53 -40 51 -53 -132 0 24 27 -10 -4 259 78 44 -83 -8 -147
forecast wrongGoal 66 40 92 -47 -1 -20 -92 -9 58 -28 6 -48 49 55 -101 -53 42 41 122 97 130 62 83 -151
forecast goldSeen -73 -127 -88 44 15 90 -85 -4 14 26 -64 48 -168 177 4 30 39 -100 129 -12 82 -36 43 -113
forecast goldReported 32 -11 20 -5 85 47 -98 -92 -31 -53 50 31 -128 -157 21 73 -96 -43 203 1 9 -60 -24 -180
forecast goldDenied -44 179 -63 -50 52 9 -46 18 -35 -24 159 -64 -113 -45 31 -55 -29 -67 65 62 108 -79 -188 -41
forecast pile -125 53 -5 29 47 -54 -21 -45 73 -93 -148 50 204 23 51 -80 215 42 53 18 0 -26 -17 -122
forecast cards 11 52 -121 -67 116 55 -169 -79 90 -71 -57 105 129 -210 15 -135 1 70 238 161 224 -97 76 -128
forecast seats 136 107 -74 -153 18 -106 -117 -63 -108 8 148 -156 31 -72 54 -73 -27 -5 178 -21 115 -89 -87 -153
forecast diggers 24 49 -159 139 -20 158 -127 -56 75 -111 -99 95 87 -134 -104 -29 -64 -52 142 -63 70 -121 48 -100
forecast freeDiggers 61 10 12 90 -20 -19 -154 -38 -72 -111 -76 -58 10 -115 23 105 -79 -106 166 21 31 30 162 -187
forecast saboteurs 101 190 -180 -223 -172 -192 -13 -109 -62 179 162 -263 104 96 122 -89 70 6 83 199 92 47 -110 -71
forecast freeSaboteurs -32 97 -46 -142 -156 -194 -50 -86 148 167 106 -277 148 106 92 -19 133 -45 165 209 196 -67 -134 -162
forecast diggersSuspected 247 -36 -204 -6 -160 101 -9 115 -106 -33 91 -38 -56 19 132 -104 -78 -127 143 -11 23 6 -129 -112
forecast saboteursSuspected -21 197 -129 -45 -185 -114 -64 -155 151 108 144 -8 148 201 -105 -8 133 -52 -2 174 187 -57 -35 -181
forecast extenders 54 -28 -165 42 -21 73 -23 143 3 -120 -95 91 102 -16 -79 29 0 -90 -22 82 119 -42 149 -37
forecast extenderNext -126 95 -75 107 -50 50 -174 -6 -55 85 10 100 166 -93 13 30 65 70 96 202 35 -3 34 -135
forecast blockerNext -38 119 -92 -100 3 38 -60 29 37 -5 136 -45 -52 -24 -69 -25 39 -21 106 189 164 12 -25 -204
forecast walledIn -96 17 171 139 -1 -125 -99 40 115 43 -55 27 52 43 -114 173 68 -33 45 190 -14 -4 243 -7
forecast curableDiggers 10 -79 -133 21 -22 37 -73 -8 9 -39 -48 13 50 -13 -29 -8 -50 -18 107 12 23 -23 87 -116
forecast curableSaboteurs -20 46 -36 -1 -49 61 -111 4 -3 22 66 -42 42 -4 50 39 20 51 14 56 153 -13 -82 -85
forecast hindered 45 -4 -11 22 55 -28 -87 16 47 66 -41 -26 9 -81 -80 61 156 -107 120 -28 -85 -169 -55 35
forecast suspected 5 -31 95 -88 83 185 -80 -57 -205 -112 151 -214 97 -97 47 -76 -95 -21 124 255 160 -133 -45 -152
forecast hand -66 168 0 52 149 112 -195 -107 64 -56 -52 -31 82 -98 92 -22 -109 22 226 65 50 -68 61 -198
forecast canExtend -235 81 12 83 40 -196 41 -121 8 144 63 -124 189 83 -365 146 -72 -8 -121 243 67 111 -36 -67
forecast mates 1 -224 86 -15 86 -539 201 -322 4 159 121 55 -328 258 -257 45 103 -163 -227 -56 -70 -413 159 57
forecast rivals 131 -150 -286 -66 -403 50 -23 126 183 -236 97 19 -19 -153 -220 192 -51 -142 -119 -99 -40 -151 -72 47
forecast bosses 236 -220 -7 14 -1 79 -134 122 -51 -106 88 -28 89 49 -18 74 80 -115 139 -36 82 -89 19 -42
forecast profiteers 271 -85 30 27 -347 -133 128 140 27 38 122 -83 242 199 -82 57 152 -203 -84 32 -16 -31 60 -69
forecast shutOut 834 -397 -237 -213 -188 -11 -15 209 -26 -239 27 124 -3 -117 293 -122 438 -100 24 -313 -110 -467 134 315
forecast rivalsShutOut -184 358 92 2 -137 -118 43 -117 -70 118 139 -131 -65 191 -157 35 -205 51 162 200 99 252 5 -75
forecast crystalShare 358 433 -251 -324 -503 301 -232 639 476 -506 -488 153 240 -442 425 -496 -395 377 312 371 209 551 -325 -237
forecast crystalsToCome 119 -25 -132 -270 -168 257 -227 287 255 -266 -421 -158 249 -244 177 -141 -234 103 269 67 244 137 -244 -150
forecast crystalsHeld -12 132 42 -49 -60 -68 -110 136 83 98 -36 -1 -84 44 160 -49 -87 140 51 163 45 296 -104 -153
forecast trapped -85 -62 -26 -113 -124 15 -58 6 64 46 -41 11 -143 -19 -73 15 75 1 97 -98 -41 -8 33 21
forecast thief -61 675 151 -85 233 339 -442 -238 372 -433 -95 50 623 -515 194 -395 -221 313 455 578 407 111 -43 -379
forecast otherThieves 71 -151 -313 49 -82 6 -31 -46 1 -7 77 -19 -176 118 57 -74 97 -315 -151 -174 -165 -428 104 108
forecast theftHeld -80 474 67 61 115 194 -254 -166 236 -298 27 3 439 -516 109 -39 -300 197 268 336 214 132 -95 -228
forecast freeHeld 58 -27 -85 -1 21 54 -120 21 -47 -4 18 8 -61 -36 1 14 2 -16 105 56 7 -39 0 -11
forecast hatsHeld 114 -118 42 -25 231 98 -250 -154 286 -25 -263 64 271 -178 132 -201 -144 160 125 73 106 -108 204 -195
forecast handsoffs 130 160 -285 -1 -161 43 -84 28 -26 -35 -38 -82 33 -81 -3 -31 121 -137 -11 163 36 -18 -85 -21
forecast traps 72 114 -62 -10 0 79 38 -23 -21 111 -7 -24 101 -110 -9 -2 62 -12 -6 19 47 -45 2 -28
forecast freeDiggers.eastward -105 -152 -136 222 -93 97 44 146 131 -66 -199 295 55 74 -112 114 14 -62 81 -47 0 92 159 43
forecast freeDiggers.turning -64 -165 -66 195 -176 84 -43 55 60 -66 -87 214 71 -21 -132 13 97 -171 136 78 113 49 88 34
forecast freeDiggers.deadEnd 57 -180 -176 141 -62 32 -102 93 86 -166 -108 121 61 -52 -103 95 5 -127 123 -82 111 -10 189 21
forecast freeDiggers.ladder -20 -156 -109 380 -74 -3 -2 116 150 -64 -158 287 104 -99 -179 119 18 -57 50 42 52 -40 236 13
forecast freeDiggers.attack 75 -78 -17 211 -119 73 -87 168 -15 -68 -233 244 -24 -93 -154 108 87 -126 -79 32 7 -8 260 -28
forecast freeDiggers.rescue -39 -72 -238 132 -4 144 -26 51 -94 -105 -69 96 -104 -52 38 51 58 -56 44 18 169 11 75 -74
forecast freeDiggers.rockfall -14 -105 -81 453 -203 -38 60 98 158 -151 -321 281 127 74 -208 238 67 -61 -28 -76 98 -60 295 41
forecast freeDiggers.other 8 -100 -177 205 -17 44 61 76 -48 -112 -13 91 33 -121 -2 112 134 -89 58 46 -22 -116 47 -10
forecast hinderedDiggers.eastward -68 -52 -26 175 -143 93 -54 145 5 -132 -93 215 8 -16 -103 23 19 -86 33 114 -37 34 41 -35
forecast hinderedDiggers.turning -13 -73 -63 151 -134 11 -60 86 10 -105 -45 141 100 -78 -90 44 55 -31 79 32 105 -9 66 -57
forecast hinderedDiggers.deadEnd 23 -71 -158 158 5 65 -20 98 -51 -97 -42 164 104 -77 -38 61 143 -39 -49 -77 -76 -19 124 10
forecast hinderedDiggers.ladder 7 -24 46 260 -97 18 75 35 51 -90 -39 229 28 -42 -137 69 135 -65 20 -24 -42 23 139 111
forecast hinderedDiggers.attack 20 -170 -70 204 -184 -2 -117 76 -72 4 -122 231 143 -87 -34 114 9 -116 30 -28 8 -110 54 -77
forecast hinderedDiggers.rescue 15 5 -36 127 25 12 -89 49 -25 27 -70 57 -18 -151 -12 110 89 -27 34 44 -7 33 53 -132
forecast hinderedDiggers.rockfall -48 -125 -104 227 -60 121 85 207 137 54 -134 255 39 -124 -95 134 177 -128 -131 6 40 12 254 13
forecast hinderedDiggers.other -15 -95 -79 141 -72 -86 -48 91 -17 -95 -62 123 20 -35 -81 130 16 -80 33 4 58 -72 4 52
forecast freeFoes.eastward 58 27 -204 -31 -26 -86 -35 -33 -106 86 34 -80 -22 48 89 30 93 -35 188 74 111 -14 -47 -91
forecast freeFoes.turning 122 69 -199 -92 -70 -33 -52 6 -77 131 49 -177 8 22 6 -78 -45 -43 39 21 33 -45 21 -49
forecast freeFoes.deadEnd 161 64 -267 -108 11 -50 -10 5 -98 81 120 -177 -9 139 74 -53 98 113 78 37 31 -30 -161 -213
forecast freeFoes.ladder 164 125 -161 -107 -103 22 -114 -9 -177 20 137 -114 -106 37 96 -173 36 -99 75 -13 89 -58 -114 -87
forecast freeFoes.attack 236 75 -269 -104 8 -102 -33 -40 -136 144 204 -103 -43 161 119 -56 72 -36 103 19 43 3 -175 -144
forecast freeFoes.rescue 80 12 -272 8 -30 -126 38 -14 11 34 29 -123 153 68 69 -110 119 12 135 206 32 18 -94 -215
forecast freeFoes.rockfall 130 53 -93 -126 -54 -130 -20 -118 -270 166 216 -234 -28 32 85 -78 29 -175 34 103 -30 -141 -210 -51
forecast freeFoes.other 82 -90 -182 36 -29 -63 136 -48 18 68 24 -57 55 -12 -131 5 154 -93 -28 40 -6 -111 21 -8
forecast hinderedFoes.eastward 148 80 -218 77 -32 -9 -45 -44 -62 80 95 -101 30 119 -50 41 53 -106 70 -24 14 -12 -51 43
forecast hinderedFoes.turning 50 61 -107 -25 -176 46 7 38 -14 82 70 -75 -80 101 94 -18 66 -160 109 122 -5 -116 8 -11
forecast hinderedFoes.deadEnd 10 41 -259 -147 -59 16 -76 -49 -41 89 67 -129 66 135 109 90 174 -75 105 9 100 -112 -62 -30
forecast hinderedFoes.ladder 10 3 -205 -76 -91 -85 18 110 -115 5 -10 -130 -39 -17 70 -24 141 21 -33 78 -64 -63 -76 -104
forecast hinderedFoes.attack 173 145 -266 -122 -165 -21 -56 -14 -154 125 73 -164 -79 168 51 12 156 -131 105 -44 29 -9 -125 -38
forecast hinderedFoes.rescue 35 0 -192 -82 -39 -103 46 -3 9 129 10 -83 -68 108 -11 -52 98 -85 47 84 86 16 -40 -158
forecast hinderedFoes.rockfall 88 95 -224 -145 -100 -220 126 -122 -246 130 250 -194 -179 68 140 -27 37 -86 -114 -38 -30 -239 -81 105
forecast hinderedFoes.other 29 15 -119 -11 -114 -117 -10 35 18 94 115 23 -164 48 -49 -32 31 -97 51 -90 -76 -140 -13 60
forecast pile.eastward -48 -84 23 -17 -86 19 -34 -12 160 -3 -94 41 223 78 -124 0 -21 88 109 101 127 59 104 -126
forecast pile.turning -5 -3 194 54 -82 106 -140 11 118 46 1 111 29 -107 17 41 69 53 142 13 79 -46 54 -85
forecast pile.deadEnd 61 -12 154 21 34 32 -109 28 -1 -2 36 -33 125 -83 -65 31 -44 118 90 183 55 -22 44 -143
forecast pile.ladder -11 53 145 82 44 -66 -175 124 -1 -54 -139 6 164 -92 93 71 -13 -16 204 179 153 -31 -23 -69
forecast pile.attack 31 10 129 74 -6 120 -62 136 61 -66 31 -5 73 -8 -94 21 44 -88 68 81 182 -6 62 -103
forecast pile.rescue 0 21 111 45 -13 -3 -20 -7 -51 6 -17 61 149 -142 39 -58 -54 93 240 32 200 -44 -53 -74
forecast pile.rockfall 5 -66 145 101 -38 -126 37 -1 -20 104 -85 169 238 -38 -103 112 -17 -11 150 141 -11 71 37 -49
forecast pile.other 53 -43 204 40 30 98 -189 33 -8 -111 61 74 203 -55 59 53 -39 56 186 169 225 -20 24 -34
forecast digger -302 201 187 81 117 7 -132 -179 132 -95 -88 163 171 -75 39 -64 -88 43 97 180 91 54 118 -124
forecast saboteur 102 122 126 -343 265 118 -174 -112 -50 -175 109 -211 55 -250 102 -79 -225 99 192 158 145 -60 -174 -163
forecast boss -190 131 131 95 175 33 -56 -260 137 -90 -116 167 201 -3 17 -232 17 80 51 130 107 51 61 -21
forecast profiteer -20 70 171 -74 302 214 -154 -176 -31 -164 -68 -73 120 -199 88 -152 -147 55 29 116 -44 92 -2 -134
forecast geologist 173 224 -6 -242 -242 219 -158 329 297 -146 -236 -29 195 -102 240 -252 -129 228 189 138 134 570 -300 -200`;
