// Written by learn/saboteur.mjs. The form is that of `makeWeights`.
export const LEARNED: string = `digger habit 90 -14 28 -3 1 -8 -4 -2 3 -4 1 3 11 8 0 10 -34 -9 -7 -8 -3 -47 17
digger keep 8 -36 28 -62 -28 -4 -37 -35 -6 -1 -17 -1 -30 3 -9 9 -35 2 -12 -17 -4 -31 -15
digger exposure -34 -1 23 9 22 -16 -29 -21 6 -36 23 8 30 -8 7 -9 7 -3 2 21 11 -3 39
digger findsGold 344 -189 121 -103 -1 82 77 36 73 -22 -90 -14 8 -119 -20 -200 -90 -69 -23 -26 -72 39 265
digger findsGoldShutOut -1 -2 3 0 -2 2 0 0 0 0 0 0 -3 2 -1 -3 0 2 -3 1 0 -1 0
digger detour 0 -2 -16 -3 10 -4 4 6 -6 -2 0 4 4 -2 2 -1 -21 3 19 8 0 -5 -1
digger aside 13 -6 -9 -17 14 -12 -7 3 -5 -8 15 -3 -2 -21 -1 -6 -22 8 14 -6 -3 -1 9
digger atBestEnd -2 19 4 8 7 0 0 -1 -2 5 3 1 7 -2 0 -3 3 3 4 9 6 3 -4
digger turnsBestEnd -1 3 8 -8 12 18 10 2 1 -6 1 4 -10 -9 -3 7 -7 -2 -17 -23 -20 -1 -2
digger closesLoop -10 4 7 0 -12 0 0 1 -2 5 8 -5 0 9 3 5 5 0 6 -3 -5 2 4
digger ownDoorOnWay -50 -8 7 24 14 -14 -7 -3 32 -24 38 -2 -39 3 5 -17 59 18 28 21 -12 32 -4
digger cutsTunnel 1 8 -3 -10 22 1 11 5 -18 5 4 13 20 -3 -7 20 19 -3 -1 -6 -7 -6 1
digger cutsFarBack -16 -3 -9 9 -35 1 19 5 46 -2 -28 7 3 23 -2 -18 4 15 -84 -8 2 -49 -26
digger news -34 1 -34 19 6 27 0 -2 4 -9 35 1 -16 -10 5 21 2 0 11 -4 -4 30 -13
digger likelyGoal -10 13 -22 -10 1 -11 2 3 -14 7 0 -20 13 14 -11 -10 1 7 -1 1 -6 7 4
digger outerGoal -1 -3 0 -6 -4 -2 4 -3 2 0 -5 -9 -3 -2 -5 1 5 -1 -8 4 5 8 1
digger reportedGoal -5 -9 -1 -5 -7 1 9 -10 2 -12 -3 -2 7 7 8 6 -10 -5 9 2 -3 -12 -4
digger mendSelf -20 11 -28 2 -27 25 -13 -6 16 3 2 -3 9 8 -11 -19 -1 -18 3 3 7 26 -3
digger mendSelfFully 18 -7 -10 0 12 14 -2 1 -7 2 -15 -22 -20 -16 4 -31 0 -10 11 0 -18 20 -14
digger mendSelfWithPaths 25 -28 -3 -34 8 13 9 5 -4 13 -1 2 -9 -5 -3 16 39 -26 1 -22 11 -2 5
digger mendSelfAtRisk -6 15 -21 8 9 -12 5 7 17 13 4 5 -2 -28 -9 13 -16 13 8 6 4 14 -8
digger freeSelf 14 0 13 16 16 21 18 11 12 -16 -26 0 -27 12 1 -6 -9 -11 7 -6 -10 -14 -21
digger freeSelfAtRisk 2 14 -19 7 -15 -1 4 0 -19 -6 5 -12 10 21 -15 13 -14 15 2 4 -5 -25 2
digger shedTool -17 -14 -15 19 -9 20 8 19 1 0 -19 -9 -19 -4 2 1 -38 -21 -7 5 5 27 -5
digger shedTrap 45 -5 -13 2 -8 28 49 39 -39 -25 -13 -23 -11 -4 -9 8 -61 -8 5 -6 11 -52 -21
digger theftAtRisk -124 -6 17 8 32 21 25 13 -10 -16 22 -49 4 -37 -26 13 19 6 -16 -18 5 72 -36
digger theftTrapped 40 -1 -55 -3 -16 -26 0 3 30 26 -9 -2 13 -2 16 -5 41 19 3 -21 -10 39 41
digger handsoffTrapped 32 6 14 3 2 10 -8 -6 5 -7 -6 -19 -27 2 0 8 -15 5 12 -5 8 -32 -3
digger handsoffCrystals -20 25 -14 -13 -30 17 4 5 -1 -11 13 18 -28 2 -10 -35 2 13 3 1 3 2 16
digger inspectDoubt -23 4 9 5 15 -7 12 10 -4 2 1 -19 -24 13 3 -7 19 -1 -2 -10 -9 18 10
digger swapMoreCards 121 -30 -25 -19 -13 58 -11 -4 -61 10 -41 -47 -24 -23 -11 33 -45 -34 -40 14 1 -14 -22
digger swapGoodHand -74 0 -20 -9 24 -6 -21 4 13 -3 3 -48 23 32 11 -8 21 40 30 -59 36 58 -2
digger swapFondness -21 4 -12 -6 -14 7 -3 2 17 -1 -12 6 1 12 16 8 15 -3 -16 5 -24 0 -2
digger swapGeologist 15 -25 2 -9 -15 21 9 1 0 -1 -33 11 23 0 -2 -4 37 -31 -9 45 40 1 -19
digger swapWaiting 5 17 -33 -3 -2 -22 -7 4 -9 0 -19 8 -23 2 5 7 13 32 -23 -6 -29 6 9
digger ownHat 129 60 -16 25 -59 7 16 9 -4 -4 -16 -15 1 22 -4 -4 -27 44 7 17 15 50 -64
digger ownHatHabit 58 15 -6 72 -45 -15 25 44 -52 38 63 55 -126 17 76 24 -1 60 -32 32 63 -16 -61
digger ownHatForCrystals 255 26 -85 -8 -7 48 -51 -8 40 -2 -64 -80 68 56 174 58 68 152 -121 2 76 22 36
digger ownHatCrystals 124 12 -12 -80 69 -21 46 -15 -72 -37 29 -16 -111 -110 53 69 -94 -114 -16 -22 24 -9 26
digger playTwin 13 -6 -4 0 6 -1 -1 -3 2 -1 0 -4 -10 6 -1 -2 3 4 -1 3 5 0 0
digger discardTwin 2 -2 2 0 0 -1 -4 -2 0 0 -1 -1 -2 2 -3 1 1 0 -1 -1 -1 0 0
digger discardCrystal -11 0 5 3 -3 2 -1 -1 1 -4 7 3 8 5 5 1 6 1 -7 -4 -4 7 2
digger discardOwnDoor 0 -2 11 -9 -2 2 28 14 3 -11 5 4 -4 5 -2 -14 -1 -10 1 -5 -5 6 2
digger discardRivalDoor -10 -7 13 -10 -11 6 -6 -11 7 -11 7 0 -9 9 1 4 5 2 8 -7 -8 2 -5
digger discardStale -19 7 11 -20 17 -30 20 24 4 0 4 -13 -15 13 19 16 -9 13 4 18 -18 7 -18
digger discardCure -15 10 28 12 -1 -11 1 -2 11 15 17 7 12 -3 -5 -34 14 -41 -6 -5 13 -3 8
digger discardWanted 0 -1 6 0 -3 -10 7 5 4 2 8 2 4 0 0 -4 5 12 2 2 -4 -1 -2
digger idle -3 1 -8 2 8 -2 3 0 0 11 -16 1 0 1 7 4 -80 3 6 0 4 -4 9
digger discardTwo -24 5 -3 38 -3 5 30 45 48 2 7 8 9 3 12 -7 -11 -9 -4 3 7 -3 9
digger discardThree -48 12 -17 50 1 6 28 24 60 7 8 13 21 8 15 -6 -14 8 6 8 9 -3 15
digger lie 0 -2 -4 -1 6 -3 -3 3 6 4 -16 -1 0 -5 -4 1 0 4 -7 0 0 3 -8
digger lieOfGold 0 0 4 2 -16 5 0 -7 -3 -1 -13 2 2 1 -4 7 3 0 7 -1 -1 -4 3
digger lieAgainstWitnesses 3 -3 -2 -3 1 -3 2 3 -9 1 17 5 0 6 6 -5 -7 -3 2 0 0 1 9
digger lieWithOthers -9 6 -9 7 13 7 1 12 18 1 -5 -3 -1 -10 -1 4 -7 -4 2 0 0 3 -4
digger play.cross -7 17 4 20 7 -1 6 14 22 10 -2 -4 21 0 4 -3 -38 20 0 6 -6 -5 20
digger play.eastTee -21 19 -5 23 10 3 -1 8 26 10 5 -5 15 -1 2 7 -29 15 16 3 13 -2 15
digger play.east -15 9 -8 12 -20 1 7 8 2 3 -2 -6 11 13 -6 -4 -33 6 3 -11 -1 -6 16
digger play.northTee -9 5 -2 7 -11 17 -4 1 9 7 6 -7 3 7 3 -1 -34 -8 -2 -7 10 -1 9
digger play.north -2 5 10 0 -20 6 6 -4 14 7 -11 1 -6 2 2 -2 -40 -7 -11 -8 -2 0 -1
digger play.bend -7 3 -3 9 -6 11 -1 3 10 9 -5 -5 -5 -5 0 -5 -41 6 -9 1 1 -3 4
digger play.deadEnd 1 5 -15 -11 -27 -5 3 -3 15 3 0 -11 -19 7 3 4 -47 -1 -19 -18 -7 -5 -12
digger play.ladder -2 2 -1 4 -7 -10 15 12 -4 15 -4 -1 8 2 11 5 -38 4 0 -1 9 -9 10
digger play.break -2 15 -8 14 -10 -17 -6 3 0 1 -34 14 14 7 16 16 3 -7 2 10 -10 -23 -5
digger play.repair 31 -6 -8 4 -6 -16 25 16 2 -8 0 -5 -28 5 -6 4 -44 6 2 -9 5 0 2
digger play.doubleRepair 33 -15 -2 7 -2 7 24 12 -20 -15 -4 -10 -20 17 11 16 -23 23 -33 5 23 3 17
digger play.map 8 -3 11 9 8 14 10 17 7 7 -11 3 -2 -5 7 -3 -5 7 7 6 6 7 2
digger play.rockfall 23 -11 31 25 -5 -4 7 3 -12 -10 -29 12 20 11 4 -2 -38 33 -11 -2 -19 13 -3
digger play.theft 66 26 1 26 0 16 6 11 -23 15 2 28 -39 23 14 -29 7 -23 10 50 4 25 -37
digger play.handsoff -64 -29 -42 10 17 19 21 11 -6 14 16 -31 -18 -14 5 9 27 -11 2 -2 9 75 -36
digger play.swap 13 0 4 2 -24 -1 14 -1 -27 -18 6 15 4 5 -16 -10 -41 -37 6 -7 12 4 -12
digger play.inspect 22 -9 -7 -12 -8 5 7 -1 -4 -3 2 16 1 -12 -1 -2 -23 23 3 -7 24 -3 -13
digger play.hats -95 32 9 24 -28 -3 -12 1 58 2 -9 45 65 9 10 -8 -2 -11 3 0 -22 -24 23
digger play.trap -6 25 -22 -2 5 -3 -15 -1 -13 2 4 18 15 3 18 0 -2 11 1 4 -14 3 -11
digger play.free 36 9 -18 18 11 19 -3 5 20 -22 -18 2 -9 5 -15 17 -23 1 9 8 -4 -22 -5
digger discard.cross 0 12 18 12 16 1 11 10 -3 7 14 4 22 -7 8 -5 26 0 4 -1 -1 -3 7
digger discard.eastTee -2 16 -11 11 21 3 -5 3 5 -6 7 5 11 -6 -5 -7 29 -4 2 8 8 -5 7
digger discard.east 1 3 3 5 11 9 0 1 7 -1 5 -1 2 -5 0 4 29 -7 3 3 8 -3 1
digger discard.northTee 1 9 1 9 14 13 -1 3 8 1 7 4 -8 -15 1 2 23 2 -1 4 -4 -7 2
digger discard.north 18 2 4 -9 8 3 -6 -4 0 2 6 -7 -5 -4 -4 5 11 -6 4 2 -2 0 -8
digger discard.bend 12 3 -7 -7 6 2 -1 -3 4 2 8 -7 -2 -5 -3 -4 13 2 -1 -1 -2 -2 -3
digger discard.deadEnd 19 -8 -3 -22 -1 7 -7 -9 -2 -1 0 -10 -14 -6 -5 2 1 4 -5 -2 -4 -1 -7
digger discard.ladder 13 -7 0 5 5 -9 9 4 6 7 13 -14 7 -1 -2 6 20 -3 -5 -2 -4 0 0
digger discard.break 6 4 0 0 -3 2 1 0 1 3 -3 3 -2 -9 -2 -1 20 -7 1 -7 6 -14 11
digger discard.repair 37 -5 -2 -6 1 0 9 3 -3 0 2 -7 -7 -6 -5 2 11 -5 7 1 2 -5 -6
digger discard.doubleRepair 30 -7 -5 -6 0 7 17 16 -5 -13 7 -11 1 4 0 -2 10 4 6 -3 -5 4 2
digger discard.map 9 -2 -1 3 5 2 6 4 11 1 1 -11 1 10 -4 -5 7 0 -3 -3 0 1 -6
digger discard.rockfall -7 -1 6 28 0 6 0 6 19 10 -9 -8 6 -12 -10 2 21 -9 -26 13 0 -2 26
digger discard.theft -134 -2 1 20 44 -1 8 19 -3 -10 17 -3 -2 -13 0 -3 40 -20 22 -14 -20 5 -11
digger discard.handsoff 6 -14 -4 -23 1 7 -3 -7 0 -1 -17 -14 -3 -2 -6 -3 17 2 -7 -13 6 -1 2
digger discard.swap 4 -4 4 -21 -3 -7 -5 -9 -4 -6 5 -16 -3 9 -6 -13 5 2 6 9 3 8 -9
digger discard.inspect 5 -10 16 -12 0 12 -6 -7 -11 -11 -6 4 -18 -15 -4 -2 15 -5 9 -8 6 4 1
digger discard.hats -162 -84 10 -41 -34 -57 -9 -7 25 -33 11 29 -5 4 20 -2 -6 -19 0 13 -4 -30 30
digger discard.trap 11 13 -18 13 10 4 11 7 -7 11 18 5 6 5 2 -7 11 6 9 3 5 -1 -9
digger discard.free 37 -6 2 1 -1 7 -4 0 5 0 3 -11 1 3 -2 10 23 0 4 0 8 -12 2
digger lay.gain -6 -8 -31 -10 7 9 -8 0 -12 -14 28 -28 4 -19 -11 -23 59 11 -5 13 -6 44 -6
digger lay.loss 27 5 -3 14 20 -37 12 36 14 -13 -26 48 4 -25 -15 2 -45 24 14 -32 -9 -19 -17
digger lay.scarceGain -1 -27 12 -7 -17 21 18 -5 10 -3 8 31 -31 4 -3 15 2 -20 4 -12 -5 6 -25
digger lay.scarceLoss -13 -1 -9 5 6 -5 2 8 -16 8 6 2 24 18 1 -9 2 26 -20 23 4 -3 4
digger lay.secondEnd -1 -8 5 -3 -10 9 -5 -4 -1 0 0 1 -16 -5 0 -3 17 -6 -10 1 2 13 -8
digger lay.looksHelpful 4 -1 -10 -1 15 -3 -11 -3 7 3 0 7 5 3 11 -11 -2 -8 -7 -13 8 7 -7
digger lay.looksHarmful 8 -28 0 -4 -3 -6 8 -5 -25 13 10 -13 11 12 18 -2 -20 -1 8 15 3 -9 13
digger lay.looksWrecking 2 -6 -11 7 -36 1 -11 0 27 -19 -7 -21 14 19 -5 8 -23 17 -3 21 -4 -13 41
digger lay.oneAway 104 55 -32 -17 -15 -92 37 17 -53 -48 30 -69 76 71 -41 -17 -38 -35 -26 39 104 -3 -29
digger lay.twoAway 55 29 15 12 24 -15 19 -1 -14 -35 28 -16 -1 17 6 -17 -28 -4 21 27 18 -5 -33
digger lay.oneAwayForTeam 110 -85 67 -114 66 -5 -98 -48 -85 89 -113 15 48 41 -27 -58 -54 -60 -27 -3 -64 -10 -147
digger lay.twoAwayForTeam 41 5 -9 -4 4 -44 -1 -30 -40 -11 34 12 50 118 -9 -6 -24 -60 24 -10 44 -9 -21
digger lay.canGoOn 4 -2 -4 6 -6 0 20 14 -2 -5 -7 -8 -15 -7 -1 9 -8 0 9 1 -1 -2 7
digger lay.crystal -3 0 21 -6 0 -3 3 -1 -11 5 2 8 -2 -2 -3 0 2 6 -4 -7 6 4 12
digger lay.ownDoor 1 -2 10 -7 -8 -1 12 11 16 7 -8 3 11 4 -9 4 6 -10 -15 -14 14 7 -7
digger lay.rivalDoor -12 -7 9 -12 -13 12 -8 -6 -9 2 9 -5 -7 9 9 6 8 -5 -14 -2 -4 4 -11
digger lay.gainShutOut -19 -37 -19 -12 -41 -2 -10 -7 52 2 29 -11 2 -6 -18 25 13 -2 20 42 -7 2 7
digger lay.shutsOutRivals 9 -45 72 -2 -29 -3 -19 -13 5 48 -2 5 -8 12 9 22 -5 -14 3 -21 5 0 -37
digger rockfall.gain -43 3 -38 0 -2 23 1 16 34 -9 26 -8 -14 -15 -1 -40 2 -30 -16 15 7 62 -9
digger rockfall.loss 16 -1 -25 3 23 -15 15 8 -7 -9 -43 23 -14 -2 14 15 -47 30 6 24 -9 -46 40
digger rockfall.scarceGain 42 -23 -2 -2 -6 6 7 -15 -15 22 -3 0 -3 9 17 12 27 -5 7 -9 -2 -24 -9
digger rockfall.scarceLoss -23 -11 -2 18 -12 6 0 -9 14 1 0 -15 18 -17 -11 -3 8 22 2 8 10 -8 15
digger rockfall.secondEnd -23 7 0 -4 -15 14 -8 -2 6 7 3 -7 -3 -3 13 -8 2 -16 -8 15 7 16 -2
digger rockfall.looksHelpful 6 -9 22 -28 26 13 12 5 -29 -14 10 -4 -16 -15 -12 38 -8 5 14 -17 20 -20 7
digger rockfall.looksHarmful -6 8 15 -15 -16 -4 -3 9 -7 28 11 -16 -22 -13 8 16 14 -12 16 10 2 15 14
digger rockfall.looksWrecking 12 -16 -26 2 -22 -8 16 14 19 18 -26 14 2 17 -18 6 -1 3 -16 -1 -21 -7 5
digger rockfall.oneAway 133 -24 66 -40 -8 -13 101 18 4 -110 37 3 64 69 -58 -44 -2 -87 -100 -5 51 -20 -121
digger rockfall.twoAway 67 -49 57 -3 -14 18 39 18 0 -51 -6 -26 -43 -67 -4 5 -6 9 -2 86 7 -49 -4
digger rockfall.oneAwayForTeam 26 -41 -32 58 101 78 -46 -30 57 9 -63 -3 -54 36 87 64 -53 23 4 30 96 -40 -6
digger rockfall.twoAwayForTeam 25 22 -117 47 21 39 -50 -18 11 2 -20 -5 -6 6 -7 39 36 16 -24 -70 31 -33 28
digger rockfall.canGoOn -6 6 25 11 -10 -4 21 -6 5 -6 15 -5 -15 23 -22 -5 10 -27 18 4 0 1 -6
digger rockfall.crystal 2 -3 -8 -11 9 -9 10 14 2 4 8 1 7 1 20 32 2 29 2 -16 -3 -19 2
digger rockfall.ownDoor -43 -7 5 13 12 19 16 10 30 15 20 -32 -8 -2 -23 5 -38 6 27 3 -9 13 -11
digger rockfall.rivalDoor -29 2 -40 -5 -27 25 -6 0 -13 -17 -33 26 -16 -14 -5 19 14 -24 -18 7 -3 -14 33
digger rockfall.gainShutOut 6 10 -62 24 -52 -41 7 3 4 -26 9 -8 -52 -77 -43 -32 26 34 68 91 -23 23 -31
digger rockfall.shutsOutRivals -17 -34 110 34 33 -25 22 5 54 20 0 -16 -26 18 -2 33 25 67 49 24 -5 10 -55
digger break.fondness 12 -15 31 -3 0 1 -14 -11 0 -5 -24 5 -13 10 42 11 -11 -6 9 -20 2 -26 -46
digger break.sureness 39 3 15 -10 10 -13 8 3 -5 21 14 -16 29 -7 4 -5 -2 30 -5 -7 -8 -4 7
digger break.suspicion 46 -31 2 -18 14 34 11 -4 -11 15 49 -21 0 -9 17 -2 -29 12 21 -7 -15 3 -21
digger break.decisive -11 -5 16 -2 0 8 7 5 -10 7 -6 10 -16 -4 -15 0 -1 8 4 -22 22 16 -4
digger break.decisiveFondness 19 -4 36 8 -21 -13 6 6 -5 -16 -19 47 16 35 -28 15 -27 8 22 8 6 -44 49
digger break.soonFondness 9 -12 13 -1 6 11 -12 1 -3 4 -18 14 17 -46 -29 -11 -8 13 -6 11 15 -17 -14
digger break.spentFondness -35 26 -68 18 31 6 8 11 18 0 14 -4 3 27 -32 -30 26 19 -2 -20 0 7 4
digger break.lastingFondness 58 -18 24 27 -4 -23 -6 -3 35 -14 -25 9 20 -1 -14 -7 -12 36 -39 24 23 9 19
digger break.idleFondness 0 4 15 18 -2 -7 -5 -4 -7 9 -5 -3 -1 0 11 -4 5 -10 -1 8 11 -7 -6
digger break.waitingFondness 17 -10 12 13 -9 -18 -26 -19 -17 6 12 10 11 15 -1 -4 21 -42 18 24 12 11 -1
digger break.mate -14 8 -22 12 5 17 -8 -2 27 -8 11 11 -36 -30 22 4 6 -21 15 13 -16 -32 97
digger break.rival -43 -12 36 -3 28 12 28 7 -11 -18 38 -24 28 -2 12 3 -18 21 35 -13 22 25 30
digger break.geologist 9 -19 -8 13 19 23 8 7 -6 -15 7 -5 2 -3 -13 -22 -6 -16 -1 16 0 -9 7
digger break.thief 5 -2 -8 -13 9 -19 0 -2 -8 12 16 -6 9 -12 12 -17 -23 -5 2 2 -5 17 -10
digger trap.fondness -5 13 -11 4 20 -21 -7 -3 35 -10 -10 32 -14 22 -8 -13 12 34 8 15 -18 -24 -2
digger trap.sureness 32 -10 30 -9 -34 7 1 0 18 -9 3 21 26 9 -12 31 0 19 7 -13 18 -25 -1
digger trap.suspicion 30 -30 -13 8 20 15 18 15 39 -21 11 16 -44 -12 -48 12 -14 52 46 -10 10 4 -26
digger trap.decisive 5 16 4 14 2 10 12 3 12 22 3 -28 0 13 2 -22 2 -51 -3 7 12 7 21
digger trap.decisiveFondness 26 14 7 5 -1 -7 -9 -5 -19 24 -6 -14 16 3 20 -4 -36 -30 1 2 -17 -36 47
digger trap.soonFondness 7 -15 -11 -16 -8 18 -14 -11 11 -2 6 -6 7 -8 4 14 -36 23 -3 -5 -15 -6 -7
digger trap.spentFondness 15 -11 27 2 -23 -2 9 -3 -9 18 6 8 9 -1 0 16 -19 -13 -24 6 -2 -2 14
digger trap.lastingFondness 24 35 -26 38 4 13 -12 -7 20 -9 25 -1 2 14 12 15 -27 35 -7 -21 -12 -6 30
digger trap.idleFondness 20 13 25 21 -14 -30 -4 -6 -12 8 -24 -11 -5 17 -1 -21 -26 -13 1 -13 28 11 -5
digger trap.waitingFondness -4 -1 34 13 9 -26 -9 -2 3 3 -44 18 7 -6 37 8 -30 -9 -6 13 3 -3 26
digger trap.mate 20 35 -12 7 4 7 8 -1 -10 -24 0 2 28 15 -1 -19 -42 -12 -9 -7 -10 4 40
digger trap.rival -22 -28 80 -3 -11 -7 9 9 -17 -3 -14 11 -2 -27 -12 -9 -53 46 -46 25 -23 24 -17
digger trap.geologist -8 -10 -4 -5 8 34 4 -12 -16 -11 -7 17 6 -26 -3 29 5 38 -17 12 10 -9 21
digger trap.thief -34 5 -26 -15 -24 5 -2 3 5 16 -14 -25 -10 4 -3 2 27 0 -26 -20 1 3 -6
digger repair.fondness -24 9 -1 1 0 18 -6 4 6 5 28 -6 14 -21 -1 -8 29 -9 10 11 -12 20 -22
digger repair.sureness 6 -10 39 -7 3 -7 10 -1 -11 3 7 6 3 3 4 21 5 -8 -8 -1 -8 12 -12
digger repair.suspicion -8 20 -25 13 -9 -6 5 10 -25 -13 -4 31 21 30 -3 13 -10 9 11 12 17 0 -2
digger repair.decisive 2 3 -30 -11 4 -7 -2 6 -5 1 -6 16 10 6 -14 -8 -7 17 -2 -8 -3 -11 -8
digger repair.decisiveFondness 5 5 5 -2 19 22 -4 -10 5 -6 20 -12 -19 -23 12 11 7 -19 -7 12 -8 13 19
digger repair.soonFondness 7 9 2 -8 -29 -3 -8 -12 0 9 24 20 10 -36 -5 -1 19 -31 11 15 2 5 2
digger repair.spentFondness 32 7 18 10 22 -10 26 30 -21 7 3 1 -2 -9 24 5 -19 -7 -4 -8 3 -11 29
digger repair.lastingFondness 4 -7 21 -2 16 4 -22 -15 10 22 5 -8 -5 15 3 -52 20 -16 18 4 3 -2 -6
digger repair.idleFondness -6 -7 -6 5 -6 -13 12 8 -23 -12 9 4 10 11 15 -21 17 7 -13 16 9 3 0
digger repair.waitingFondness 31 17 -39 -4 41 16 7 2 8 -20 -2 10 -18 8 2 15 -8 -12 -21 9 -1 -6 -13
digger repair.mate 1 11 -28 -1 4 6 -7 -4 8 3 -3 4 8 -1 -37 -19 15 11 -6 3 -11 -1 -26
digger repair.rival 2 0 -19 12 8 20 1 -2 3 -15 -15 5 -8 -39 -12 -5 2 -4 -3 -18 1 17 10
digger repair.geologist 12 -19 29 -25 17 -18 28 19 -29 -9 -4 8 -12 -1 25 7 9 5 -18 -5 6 -16 -20
digger repair.thief -33 23 -35 -8 -42 -4 12 22 14 -12 14 -5 23 -4 12 -2 -19 0 10 -22 -5 4 -20
digger free.fondness -11 0 -16 -15 15 1 13 12 15 -19 9 -15 -15 10 -9 -10 9 11 5 -4 5 17 11
digger free.sureness -2 -1 -8 -11 13 -1 11 8 15 -9 11 -25 -12 0 -3 6 2 14 4 -8 13 13 2
digger free.suspicion -1 4 -9 6 5 12 -34 -24 13 18 1 -2 0 -9 2 33 -8 2 0 2 3 -20 9
digger free.decisive 26 -2 -30 2 -11 -5 -23 -9 19 3 14 4 21 3 -4 9 -16 16 -5 13 5 -6 19
digger free.decisiveFondness -8 7 -8 -9 24 3 12 12 13 -17 16 -11 -14 16 -5 -15 12 4 0 -3 9 13 8
digger free.soonFondness -5 -2 5 -10 25 3 8 9 0 -3 10 -5 -4 24 -12 -13 5 -4 8 -13 -4 10 -20
digger free.spentFondness 5 -4 10 -6 6 -1 1 -4 -4 5 1 -5 -4 -4 -14 -6 4 6 -3 0 -2 0 1
digger free.lastingFondness -10 -7 -1 -23 11 -4 13 5 9 -23 -14 -8 -14 -2 -12 1 13 16 -5 3 4 14 6
digger free.idleFondness -30 10 -3 10 4 8 16 17 20 -12 12 1 -1 -31 -13 -7 19 26 -8 -21 -6 12 -8
digger free.waitingFondness 10 5 2 -15 4 -1 -4 -8 6 -6 1 1 -12 -8 16 5 20 17 5 9 4 8 9
digger free.mate -6 14 -32 -15 1 -3 -10 -7 34 -5 -1 -15 -11 3 -14 26 -4 25 -4 -9 12 7 -18
digger free.rival 14 0 1 4 -3 -6 4 2 -13 -11 -7 16 11 6 -5 -20 -1 -2 2 20 -13 1 5
digger free.geologist -7 -7 5 -14 2 -6 -5 -6 0 2 0 13 3 -3 6 4 13 0 -11 -2 3 0 3
digger free.thief -1 -1 0 12 -9 -1 8 13 -14 -21 1 -25 -5 22 3 -22 -7 15 -26 -15 7 8 -7
digger hats.fondness 1 -51 13 -16 31 -12 -23 -17 28 3 -6 -25 9 28 -34 47 -39 -26 -23 1 10 -68 -11
digger hats.sureness 18 4 31 -15 62 24 13 7 19 3 -17 -20 30 17 -24 13 -10 -14 -5 -6 3 -38 18
digger hats.suspicion -111 17 -22 4 29 -45 25 30 6 16 45 -6 -2 -36 -8 -59 -9 -1 45 14 -29 14 -29
digger hats.decisive -81 -5 -26 5 -25 19 -5 -31 36 -19 76 -89 -56 10 -47 -33 53 -22 31 1 -69 -43 -11
digger hats.decisiveFondness -42 -71 19 6 13 -75 -6 -16 19 33 -6 29 40 -1 2 41 -99 -7 -22 -6 31 -68 58
digger hats.soonFondness 0 57 -30 -13 63 1 -11 7 18 -8 -39 -1 7 23 41 8 -5 25 7 9 20 14 24
digger hats.spentFondness 31 13 -17 -10 22 -5 20 32 30 -3 69 -34 1 -23 -40 8 -3 14 -1 1 -25 8 -11
digger hats.idleFondness -37 22 -24 26 -36 26 -8 -29 -32 35 -41 -65 15 10 -14 -54 -22 17 44 2 28 37 80
digger hats.waitingFondness 66 -17 27 9 42 -32 23 36 15 45 -1 20 16 -10 4 2 -47 -16 -41 -10 -6 -42 18
digger hats.mate 123 1 -10 40 -20 -52 3 18 7 10 -57 -4 -67 36 -38 1 -70 52 77 -6 -38 -53 -69
digger hats.rival -27 -12 -28 14 -9 34 -32 -25 10 -9 38 104 46 13 9 9 36 -53 -19 -29 15 -50 9
digger hats.geologist 25 -18 29 -26 32 49 -2 -11 -13 -72 -107 51 123 -1 -34 -17 -68 -41 -23 -16 -26 -1 32
digger hats.thief -150 -29 -4 -39 55 -13 12 15 -13 21 83 38 -54 68 -18 -62 48 24 88 19 14 -12 -27
saboteur habit 97 -18 7 -5 7 -14 3 3 0 -1 -16 11 4 0 0 -3 -19 -17 -10 -1 0 -39 -9
saboteur keep 11 13 0 5 -3 1 -10 -7 6 -8 -2 6 6 3 1 -7 -13 5 -5 -1 -1 -13 2
saboteur exposure 1 15 -15 10 -11 -7 5 4 -3 -24 -3 5 -1 3 -6 -7 -9 5 1 -1 2 -6 22
saboteur findsGold 120 -25 -1 26 -8 32 52 35 11 -45 -3 -28 -20 -21 -10 -85 -18 -5 -3 1 -21 25 163
saboteur findsGoldShutOut 0 -1 1 0 0 1 0 0 0 0 0 0 -1 0 0 -1 0 0 0 0 0 0 0
saboteur detour 3 -3 -15 9 6 1 -6 -5 -4 -6 -4 -3 0 4 -7 0 -9 2 4 4 1 3 0
saboteur aside -4 -2 -19 5 7 -6 -8 -7 0 -30 0 -3 0 1 -1 -2 -3 8 9 0 0 4 6
saboteur atBestEnd 17 -7 20 -10 7 6 1 -8 -5 1 9 4 1 2 -10 6 -15 2 -7 3 1 -2 4
saboteur turnsBestEnd 0 -2 24 0 7 10 3 1 1 10 13 -7 11 -1 2 9 2 -16 -15 0 -3 5 -1
saboteur closesLoop 0 10 1 0 0 1 -1 -8 -8 -5 -4 7 -2 4 -2 7 7 1 5 0 -1 5 4
saboteur ownDoorOnWay -16 -5 6 8 5 -6 -4 -3 9 -10 18 3 -7 1 3 -2 16 7 9 6 -5 8 -9
saboteur cutsTunnel 22 -19 -1 -25 -6 -4 8 6 -4 -8 10 6 5 11 -8 -4 1 4 -1 -2 2 3 11
saboteur cutsFarBack -21 17 -20 24 -6 3 25 5 17 -8 -17 2 -12 -17 4 -6 27 0 10 1 0 4 -7
saboteur news -7 3 -15 -9 -22 1 -5 1 -11 -6 9 12 -2 11 -1 61 -4 -6 1 -5 -4 9 5
saboteur likelyGoal -11 -3 -8 2 16 1 -4 -5 -4 -6 1 -18 -3 1 4 -12 3 2 4 -1 -1 10 -9
saboteur outerGoal 6 9 -8 -3 12 -10 -2 -5 -8 9 2 -3 -4 -7 -4 -4 5 -2 10 0 0 5 1
saboteur reportedGoal -8 -3 8 -2 4 5 1 -3 -1 -11 -8 2 11 6 -2 1 -7 -5 -2 0 -1 -6 -6
saboteur mendSelf -15 15 -28 0 -15 7 -7 -7 1 -14 -1 4 2 20 -15 -2 8 -19 7 0 1 31 -1
saboteur mendSelfFully 16 5 -11 11 -2 22 -13 -5 4 -4 -11 -6 -13 -2 9 12 2 17 17 0 -4 9 -1
saboteur mendSelfWithPaths 8 -10 -18 -16 -8 2 2 -1 -12 7 3 9 11 12 1 6 -11 3 4 -6 4 -15 12
saboteur mendSelfAtRisk -12 -3 -6 -13 14 -7 -1 1 16 8 -11 -6 9 -13 -13 15 -14 17 9 4 1 14 12
saboteur freeSelf 27 12 10 14 -3 21 0 -2 2 -18 2 -3 4 -6 -1 -10 -3 -3 -2 0 -1 -19 -6
saboteur freeSelfAtRisk 20 3 1 -1 -24 -3 0 0 -13 -6 16 5 13 8 -9 -14 7 -20 0 2 -2 2 19
saboteur shedTool -5 -13 -25 -20 -14 13 11 17 -8 6 -16 -10 -20 4 -3 5 -20 -14 1 0 0 15 -9
saboteur shedTrap 57 -5 21 7 -11 41 16 14 -8 -20 -11 7 -1 -8 10 0 -58 -8 14 -4 1 -43 -5
saboteur theftAtRisk -110 -10 8 -1 16 9 11 8 -10 -35 -13 -20 3 -20 -7 20 -9 -9 -1 -7 1 61 -18
saboteur theftTrapped 42 34 -72 6 -14 -9 -9 -3 4 8 1 14 16 12 13 -15 25 26 -6 -4 -2 9 24
saboteur handsoffTrapped 22 -3 12 -12 3 9 -9 -5 5 -5 2 -14 -11 1 -10 -12 -12 -7 9 0 3 -20 -11
saboteur handsoffCrystals 3 31 -4 2 -21 6 8 5 7 8 -15 13 0 3 -3 -21 4 5 9 -1 -1 10 -4
saboteur inspectDoubt -10 2 8 4 -6 4 7 2 -4 7 4 -9 0 16 -4 9 6 -2 -11 -1 -3 10 11
saboteur swapMoreCards 75 -5 -7 -12 -7 21 9 2 -33 31 2 3 32 11 13 36 -1 -14 -23 1 1 29 11
saboteur swapGoodHand -13 -8 -33 19 1 -18 -34 -11 -13 -11 1 -26 -16 -15 -10 -65 4 44 46 -18 9 27 -24
saboteur swapFondness -51 21 -29 -7 -26 39 -21 5 32 1 -32 71 43 -2 41 24 61 13 -12 2 -6 -20 0
saboteur swapGeologist -20 0 -26 -14 -11 44 -14 10 57 -22 -22 63 33 19 8 39 8 -27 -37 14 10 -5 49
saboteur swapWaiting -7 16 -17 -16 -6 -2 -1 8 -5 -4 -21 2 19 11 16 -5 5 17 -12 0 -6 16 30
saboteur ownHat 46 -16 11 -13 -56 -7 20 7 -23 33 5 3 5 38 -8 -15 -25 27 26 5 0 -15 -12
saboteur ownHatHabit 121 41 1 70 -81 71 12 27 -38 -19 26 54 -92 -7 -53 53 90 60 -18 3 10 -18 17
saboteur ownHatForCrystals 115 -21 -29 -33 -68 22 9 19 -5 36 -62 26 49 -5 22 43 3 52 -10 0 29 -4 -46
saboteur ownHatCrystals -4 8 -8 -50 4 24 41 11 -24 -55 -46 1 -43 -55 21 100 -79 -46 7 -4 3 7 8
saboteur playTwin 10 -1 0 4 1 6 -4 -2 0 -1 7 0 -7 -2 -2 3 4 5 -3 -1 0 -5 -1
saboteur discardTwin 1 0 -1 5 -2 6 -5 -4 5 0 1 -1 -3 2 1 0 2 -2 -1 0 -1 -3 4
saboteur discardCrystal -16 0 6 4 3 9 -10 -9 10 -2 -5 -4 -3 2 -1 1 0 -1 -4 -1 -1 2 -6
saboteur discardOwnDoor -4 0 2 -3 0 -1 10 4 2 -5 0 1 1 0 0 -9 -4 -3 -1 -1 -1 0 7
saboteur discardRivalDoor -4 1 5 3 -1 3 1 -3 4 -4 3 -2 2 3 2 -1 3 0 3 0 -2 1 4
saboteur discardStale -7 14 9 -4 -13 -25 15 16 5 -12 7 -10 -15 -6 4 14 -5 3 -2 2 -2 -4 -8
saboteur discardCure -15 21 -12 4 2 -3 -14 -10 0 6 2 2 16 -2 10 11 18 11 -2 1 1 -1 13
saboteur discardWanted 1 -3 -5 -4 1 3 5 2 -2 2 3 -2 1 -1 -4 2 0 6 -1 0 0 5 3
saboteur idle 14 -8 1 0 -4 -2 -1 -3 -4 -8 -13 -1 -1 3 0 1 -67 3 9 1 2 6 4
saboteur discardTwo -10 -23 1 -8 3 -4 13 23 15 -2 1 0 -7 4 0 -3 -9 -13 2 0 1 1 -7
saboteur discardThree -29 -26 -2 -11 0 -1 6 16 23 11 -3 -2 -7 6 0 9 -14 -10 12 -1 3 6 0
saboteur lie -7 3 -12 -3 11 -5 -7 3 10 6 -22 2 -4 -14 -1 0 7 1 -10 0 0 3 -16
saboteur lieOfGold 4 -2 14 5 -14 13 -1 -8 6 -4 -35 -5 9 7 -10 5 0 -1 13 -1 -1 -1 3
saboteur lieAgainstWitnesses 1 -11 7 -18 4 4 2 2 -8 3 23 12 0 12 22 -11 -13 -8 -13 0 0 2 36
saboteur lieWithOthers -17 19 -25 28 29 14 -6 21 27 18 -13 -6 -17 -35 -7 4 1 9 11 0 0 2 -12
saboteur play.cross 11 -9 15 -10 -17 1 6 6 -2 4 -7 -7 3 4 7 -5 -34 -2 0 0 -2 3 1
saboteur play.eastTee 22 -10 10 -7 -7 -4 5 -2 0 3 8 2 8 -4 4 2 -39 -6 0 1 3 6 3
saboteur play.east 9 2 -4 -8 -18 4 12 14 -8 4 10 12 9 2 3 -4 -43 -3 -4 -3 0 -5 14
saboteur play.northTee 6 1 -8 1 -26 1 4 6 4 -2 5 -1 4 11 3 -3 -34 -2 3 -2 2 0 2
saboteur play.north 22 -3 11 -6 -14 0 12 5 -4 -3 -6 2 -1 -2 6 -1 -41 4 -1 -3 0 -2 3
saboteur play.bend 20 -9 11 -14 -3 -3 3 7 -2 3 1 3 0 5 3 -2 -52 4 1 1 0 -5 9
saboteur play.deadEnd 12 -5 6 -13 -2 2 15 14 1 -8 4 4 -2 1 6 13 -55 -9 0 -4 -3 -11 -1
saboteur play.ladder 7 -1 0 -8 -6 -6 8 9 2 7 12 -2 1 -11 5 3 -21 -2 5 -1 1 7 5
saboteur play.break 15 5 -13 -3 -1 -8 0 4 -1 -2 -19 1 -1 12 10 -5 -10 -10 10 3 -2 -12 -17
saboteur play.repair 37 -9 10 0 15 -7 6 6 -14 -1 7 -18 -9 -3 -6 8 -23 -1 -12 0 0 14 8
saboteur play.doubleRepair 28 -12 -6 0 -21 -2 26 22 -26 -5 -5 -25 -16 15 -3 6 -12 -1 -25 2 6 2 2
saboteur play.map -3 -7 9 8 3 17 7 10 9 2 -1 -2 -1 7 10 -30 4 6 12 4 3 20 7
saboteur play.rockfall 14 0 9 18 3 4 1 -1 -5 -22 -11 8 3 1 -8 3 -29 -6 -9 0 -6 -10 -17
saboteur play.theft 60 19 32 11 -10 8 -2 -1 -5 21 25 11 -2 16 0 -5 17 -10 -1 13 0 24 16
saboteur play.handsoff -46 -18 -16 16 7 10 1 0 -7 -7 8 -37 -6 -23 14 16 2 -6 11 -1 1 67 2
saboteur play.swap 1 23 -17 -21 -17 17 15 7 -27 -22 -19 33 21 21 -1 15 -17 -5 2 -2 1 7 17
saboteur play.inspect 24 0 -3 -5 7 7 -8 -3 -3 -11 -11 13 -6 -10 0 -6 -16 4 17 -1 8 3 0
saboteur play.hats -98 -26 -8 -2 6 5 -31 -2 36 37 -47 13 31 -4 9 -8 -8 -6 -18 -1 3 -15 -12
saboteur play.trap 16 1 -3 -12 1 -16 -5 -1 2 4 -5 8 -2 8 -5 5 -14 5 -6 3 -3 -1 -12
saboteur play.free 23 -1 2 2 11 12 2 1 5 -11 -5 -5 7 -7 -26 -3 -30 10 10 5 1 -20 -12
saboteur discard.cross 7 8 5 2 -4 -1 -2 -1 8 4 6 3 4 5 3 -9 12 -5 -7 0 0 6 0
saboteur discard.eastTee 13 5 -2 3 1 -2 -4 0 -1 -4 7 3 3 1 5 -1 11 1 -5 1 1 6 4
saboteur discard.east 9 7 2 7 -1 -1 3 -1 2 -1 9 5 3 -2 2 2 21 0 5 1 1 -8 -1
saboteur discard.northTee 7 4 -5 -7 1 5 -9 -6 3 -8 9 6 6 6 3 -4 16 -3 -8 -1 -1 -10 6
saboteur discard.north 5 7 0 2 1 -3 -1 -2 6 2 4 -1 -1 3 2 6 20 2 0 1 0 2 -5
saboteur discard.bend 2 9 -4 0 2 -2 2 2 2 0 6 1 3 0 -2 -1 19 5 0 0 0 -3 -3
saboteur discard.deadEnd 2 0 -6 6 0 2 13 12 1 -4 3 -1 2 -1 -4 9 16 -7 -1 1 -1 -5 -11
saboteur discard.ladder 8 2 -1 4 1 -9 -7 -6 6 7 4 -5 6 -1 9 -5 23 4 -5 -1 -2 9 2
saboteur discard.break 5 -1 -3 12 6 -2 8 5 8 -2 11 1 2 3 -1 11 18 0 0 -2 1 -7 -9
saboteur discard.repair 13 3 -4 -5 9 6 5 5 2 -10 16 2 -14 -1 0 3 12 -5 -3 0 1 -2 -4
saboteur discard.doubleRepair 14 -9 -1 4 -7 11 -4 3 0 -10 15 9 -10 -1 -10 16 13 -6 3 -1 0 1 2
saboteur discard.map 5 0 -12 2 9 9 3 4 3 -3 6 0 -3 8 4 -9 29 -4 11 -1 0 -11 -1
saboteur discard.rockfall -13 -7 2 8 11 -5 2 1 5 1 -1 2 -2 -8 -9 7 0 -6 -10 -2 -1 -7 -15
saboteur discard.theft -159 -16 -15 -28 31 11 -19 -3 25 18 -60 -19 -10 -23 -3 8 6 -5 5 -3 -4 11 8
saboteur discard.handsoff -4 1 -4 -1 14 -12 -1 -3 8 12 -6 0 -3 -3 3 -1 25 7 8 -1 2 6 14
saboteur discard.swap 0 10 -5 3 -9 7 -5 -8 0 -5 10 -16 -20 8 -10 6 23 6 7 1 0 -14 -3
saboteur discard.inspect 9 4 1 9 -9 12 7 -1 -10 -2 10 11 -9 1 -6 -6 23 1 1 -3 1 -3 9
saboteur discard.hats -137 -58 10 -27 -4 -12 -37 -17 35 41 -49 -22 -26 -41 -21 2 16 10 59 4 -1 -24 2
saboteur discard.trap 5 -4 -8 4 4 -10 4 -3 5 -2 7 -4 -5 17 -4 -16 24 -17 0 1 0 -14 -22
saboteur discard.free 20 -3 -2 0 6 2 17 8 -7 -9 14 1 -5 4 6 6 23 2 -9 0 1 -16 -3
saboteur lay.gain 6 -2 1 -22 -14 -6 0 -4 3 0 10 14 12 8 -14 1 19 12 7 0 -1 22 -10
saboteur lay.loss 27 1 27 12 24 -8 7 3 1 8 8 11 2 -22 -7 17 -51 11 -8 -1 -3 -35 25
saboteur lay.scarceGain 15 -11 17 -3 -1 20 -3 -7 0 -1 -11 1 -13 8 -1 -3 2 -9 -12 -2 -3 6 18
saboteur lay.scarceLoss -7 -3 -23 0 1 7 5 11 -3 -27 -2 -10 8 6 1 -7 6 4 -3 -1 1 1 -6
saboteur lay.secondEnd -5 -3 -1 0 -9 3 -8 -5 3 1 4 -2 -7 -2 -4 2 8 2 -1 1 0 9 -4
saboteur lay.looksHelpful 0 6 -14 16 -5 4 -6 -3 -4 -12 -1 -5 5 3 -3 -5 -3 -1 4 0 3 4 2
saboteur lay.looksHarmful 14 -17 2 -6 14 -7 -11 -7 -6 11 2 -5 3 0 -1 -2 -16 0 -8 3 1 -1 -3
saboteur lay.looksWrecking 9 -19 1 8 24 13 -8 6 -6 23 0 1 2 -19 4 19 -9 17 -3 1 -1 1 6
saboteur lay.oneAway 70 -16 62 -24 22 -13 35 31 -55 -30 60 -39 -15 97 25 6 -61 -75 -19 11 30 -6 -16
saboteur lay.twoAway 50 31 -12 16 -3 4 19 -7 -15 -71 25 4 -25 46 -7 24 -31 -60 6 6 2 -2 -10
saboteur lay.oneAwayForTeam 34 -33 26 -31 17 11 -30 -16 -25 26 -45 -8 17 10 0 -20 -21 -22 -6 -2 -23 -4 -26
saboteur lay.twoAwayForTeam 14 4 -5 1 0 -10 3 -8 -6 -13 11 5 16 44 3 1 -12 -27 6 -3 15 -4 2
saboteur lay.canGoOn -4 -4 7 -1 5 7 -3 5 0 5 -7 -7 -10 1 1 5 0 -1 2 -2 -1 -1 -4
saboteur lay.crystal -18 7 0 4 7 -2 8 13 4 -15 -2 -12 -1 6 2 1 8 8 -3 -1 2 3 -3
saboteur lay.ownDoor 1 2 -1 0 -6 1 5 4 9 -1 -4 0 3 4 -5 2 4 -3 -5 -5 4 5 2
saboteur lay.rivalDoor -6 1 2 3 -2 4 -1 0 -2 -3 6 1 -1 4 1 2 5 0 -4 1 -5 2 -1
saboteur lay.gainShutOut -2 -16 0 -1 -12 2 -6 -3 19 7 8 3 -2 -1 -7 11 1 -4 9 25 0 -2 -2
saboteur lay.shutsOutRivals 3 -14 26 1 -10 1 -9 -5 4 17 -1 -2 -4 6 4 8 -3 -4 2 -8 1 -1 -14
saboteur rockfall.gain 1 0 -17 1 9 9 -15 -8 12 -2 -2 13 -6 11 7 14 2 -10 -2 -1 -1 42 -9
saboteur rockfall.loss 26 -13 -21 -3 -4 -21 7 3 -9 -19 -7 21 19 16 -12 10 -27 25 -8 1 -5 -23 30
saboteur rockfall.scarceGain 24 -10 1 8 -11 -4 -8 -11 -10 6 -13 4 8 10 6 9 -2 2 4 -2 4 7 -8
saboteur rockfall.scarceLoss -3 -5 8 18 -5 15 2 6 21 -23 8 -6 0 -18 0 4 8 -11 0 3 3 -15 -14
saboteur rockfall.secondEnd -4 -2 0 -4 16 7 9 7 3 2 10 7 -3 -4 5 -10 5 -3 -3 1 2 28 -5
saboteur rockfall.looksHelpful -12 10 12 -8 -1 8 15 8 5 -27 1 -3 -13 10 1 3 -1 -11 -3 1 6 -15 -12
saboteur rockfall.looksHarmful 1 -9 9 -11 -7 -21 2 8 -11 6 -10 -6 -12 3 -8 -29 9 -14 11 2 1 9 10
saboteur rockfall.looksWrecking 15 -28 -2 -19 -15 2 8 8 15 7 -2 6 8 6 -6 31 -7 9 -14 4 -3 -5 16
saboteur rockfall.oneAway 62 -44 83 -43 -26 2 55 43 -1 -15 71 16 60 17 -67 15 -24 -32 -17 -10 14 -13 -30
saboteur rockfall.twoAway 81 -2 28 -5 13 -12 11 16 -98 -8 30 11 -5 -4 -5 -14 31 -25 -55 26 4 3 34
saboteur rockfall.oneAwayForTeam 7 -17 -8 19 30 27 -13 -9 21 7 -22 0 -22 9 22 22 -25 1 1 15 34 -16 6
saboteur rockfall.twoAwayForTeam 2 9 -41 16 12 11 -14 -2 0 8 1 -1 -2 1 -4 8 10 -1 -8 -29 6 -17 11
saboteur rockfall.canGoOn 5 7 8 -4 -6 -8 17 8 0 8 2 2 -8 -3 1 12 -5 -8 -9 4 3 -10 -6
saboteur rockfall.crystal -5 -1 -10 -2 13 -9 -3 -4 7 -3 -5 -7 7 9 6 -2 -14 1 6 -1 1 -12 -3
saboteur rockfall.ownDoor -17 -3 0 4 8 2 7 3 9 9 10 -12 -4 0 -10 1 -15 3 9 3 -2 5 -9
saboteur rockfall.rivalDoor -13 2 -13 -2 -8 3 -1 1 -5 -5 -2 12 -8 -4 -10 -1 10 -13 -3 -3 -5 -2 12
saboteur rockfall.gainShutOut -6 0 -11 5 -10 -9 5 1 9 -3 7 -4 -20 -23 -17 -11 7 9 27 25 -15 8 -11
saboteur rockfall.shutsOutRivals -7 -7 21 15 7 -15 5 0 19 2 -4 -13 -7 4 0 13 10 22 24 13 -5 1 -11
saboteur break.fondness 7 -4 12 9 7 -11 -7 -7 -5 -8 -28 2 -6 4 15 -4 -12 -15 3 -5 1 -30 -27
saboteur break.sureness 27 -1 5 1 13 -3 4 7 -3 11 26 8 -10 5 3 7 -14 8 7 -4 -2 -13 3
saboteur break.suspicion 12 -9 -1 14 6 16 -2 -5 -1 -1 40 -20 17 -6 -6 11 -17 4 0 -7 -7 -7 0
saboteur break.decisive 0 7 2 1 0 -2 3 1 -11 0 -15 2 4 1 -6 7 5 13 7 -4 7 8 -2
saboteur break.decisiveFondness 21 10 8 2 -13 -17 10 6 -13 -19 -4 26 12 2 -18 -17 -11 23 12 4 3 -28 12
saboteur break.soonFondness -7 4 -22 12 -13 5 -12 -4 20 -21 -6 7 16 12 3 -10 -8 3 7 2 5 -22 -12
saboteur break.spentFondness -17 23 -44 6 38 -6 16 19 10 7 -3 -2 22 0 -31 -15 20 16 -17 -6 -1 0 -10
saboteur break.lastingFondness 61 -3 -2 32 -9 -9 -6 4 21 -39 26 26 -3 -15 9 2 -20 17 -22 8 6 -15 6
saboteur break.idleFondness 5 -7 19 4 7 -7 -3 -1 -3 21 9 -3 18 1 30 8 4 -17 -4 4 4 -5 -16
saboteur break.waitingFondness 4 -9 8 14 -1 -1 -42 -34 -7 6 -1 -23 29 0 -2 20 13 -11 -12 5 4 7 8
saboteur break.mate 5 2 0 3 -1 4 4 3 2 9 15 6 -10 -29 16 -6 -6 -4 33 5 -3 -14 57
saboteur break.rival -22 -8 9 0 3 10 11 3 -3 -9 13 -4 2 1 5 2 -3 -3 3 -5 5 9 13
saboteur break.geologist 4 -6 14 11 9 7 3 4 -4 -14 -6 -2 -9 7 -2 -2 5 -6 16 5 1 -4 3
saboteur break.thief 3 -1 -3 -4 -1 -5 4 7 -10 -3 8 -1 5 6 -5 -7 2 -9 6 -1 -3 2 -2
saboteur trap.fondness -7 10 -10 1 8 -17 -1 1 9 3 -8 24 -11 13 -8 -10 -4 20 6 5 -5 -19 -4
saboteur trap.sureness 22 -4 19 -3 -6 -5 -1 1 14 3 14 26 3 -6 -3 18 -11 12 10 -4 6 -26 17
saboteur trap.suspicion 17 -15 -2 21 6 7 4 3 -4 -24 27 3 -4 -15 2 18 -20 13 4 -7 3 1 -15
saboteur trap.decisive 3 22 0 9 -6 9 2 5 2 -3 -9 -17 11 8 10 -10 0 -18 21 3 2 8 13
saboteur trap.decisiveFondness 14 8 -5 9 -13 -2 5 -1 -12 1 0 -14 18 0 13 0 -24 -6 -3 0 -4 -30 10
saboteur trap.soonFondness -13 -16 -7 -15 -22 2 -3 -6 12 -17 -15 -10 2 14 -5 22 -27 22 0 -1 -6 -3 -4
saboteur trap.spentFondness 23 5 11 24 -7 -1 7 5 0 5 14 3 11 -4 6 1 -8 -9 -16 2 0 -4 10
saboteur trap.lastingFondness 24 17 -21 30 14 8 -6 -4 -15 -29 22 -10 -1 -5 5 -2 -35 33 10 -8 -4 -3 19
saboteur trap.idleFondness 19 -15 20 20 1 -24 -6 -6 3 6 16 -9 13 -3 29 -11 -30 -5 -4 -1 9 6 -13
saboteur trap.waitingFondness 8 -3 13 3 -5 -7 -2 3 6 -7 -14 1 19 -2 21 10 -8 -10 -18 5 2 6 7
saboteur trap.mate 40 20 6 -2 -16 2 20 8 -16 -16 -28 -6 35 9 -21 -6 -35 21 0 -5 -5 2 23
saboteur trap.rival -10 -13 26 1 -5 -3 2 -1 -18 -1 -14 1 0 -12 0 -10 -19 12 -23 11 -6 7 -4
saboteur trap.geologist 12 -4 3 -20 0 4 8 -3 -20 -23 6 15 -1 2 -7 12 -6 15 1 1 1 4 9
saboteur trap.thief -20 -5 -10 16 16 -12 1 4 8 19 -6 -26 -12 18 7 -2 -11 -10 -13 -6 -1 9 -17
saboteur repair.fondness -11 4 -2 -2 -2 6 7 17 -2 -5 12 3 -5 8 4 3 11 6 13 3 -3 16 5
saboteur repair.sureness -1 -4 14 -14 2 -2 3 1 -9 -3 -15 19 -9 13 12 21 2 -3 7 -1 -2 12 4
saboteur repair.suspicion -3 14 -9 6 -3 5 -6 -5 -8 14 3 11 11 3 -8 12 -2 14 7 1 7 12 20
saboteur repair.decisive -5 15 -19 -10 -8 9 -10 -12 4 1 16 15 9 -18 -6 2 -2 -5 4 -2 0 -16 -16
saboteur repair.decisiveFondness -1 -5 -17 -2 11 22 -1 -7 11 -17 1 -1 3 -11 -14 2 5 -14 3 2 -3 11 7
saboteur repair.soonFondness 1 2 -7 1 -11 4 -11 -15 5 8 21 35 13 -14 -25 -12 32 -37 -3 4 -2 1 0
saboteur repair.spentFondness 11 0 19 6 22 -19 37 53 -5 -2 4 -12 -18 2 31 9 -16 12 21 0 2 -10 11
saboteur repair.lastingFondness -5 -15 14 -9 17 4 -18 -22 5 -2 -7 -10 2 16 13 -23 23 1 20 0 3 -15 -23
saboteur repair.idleFondness 10 -35 8 -20 -4 -7 14 14 -2 -8 2 -5 10 26 15 -1 0 9 -16 3 0 4 14
saboteur repair.waitingFondness 16 -1 -36 -1 16 -13 39 34 1 5 24 6 4 15 1 8 -7 6 6 3 4 -26 -17
saboteur repair.mate -1 12 -31 -5 -19 15 -25 -21 -1 32 -2 -1 4 -11 -12 -10 39 -21 -5 0 -1 12 11
saboteur repair.rival 0 -6 -4 4 3 8 0 -1 4 -6 -5 4 -4 -14 -5 -4 3 7 -3 -5 0 5 5
saboteur repair.geologist -3 -20 26 -42 27 -8 13 24 -22 -18 1 -3 -14 18 19 -4 12 5 -14 0 2 -14 13
saboteur repair.thief -23 3 1 -5 -23 -8 22 35 24 -9 14 -9 9 5 19 -10 18 -20 20 -3 1 10 -19
saboteur free.fondness -11 9 -13 -4 10 7 1 -1 9 -5 8 -6 -8 0 -9 18 6 6 3 -1 2 6 2
saboteur free.sureness -6 8 -10 2 15 0 0 -2 9 -6 9 -9 -4 -10 -6 22 3 11 4 -2 4 4 -11
saboteur free.suspicion -4 1 3 3 11 7 -12 -15 4 9 2 -6 -15 2 0 23 -8 7 13 0 1 -6 -4
saboteur free.decisive 10 -22 -3 -1 9 -13 -6 -6 5 20 4 12 15 16 -3 -7 -18 8 1 5 3 5 1
saboteur free.decisiveFondness -10 7 -5 -2 11 12 -3 -1 2 -5 19 -7 -6 4 1 9 8 -1 -9 -1 3 -1 9
saboteur free.soonFondness -1 0 3 -1 14 9 1 3 0 5 17 -11 -10 11 3 -7 11 -3 10 -2 -3 9 -4
saboteur free.spentFondness 3 6 4 -2 9 2 -12 -16 3 3 7 1 5 -9 -19 -4 4 5 -3 0 0 0 -7
saboteur free.lastingFondness -13 8 -7 -8 12 4 -4 -10 13 -10 -7 1 -2 -7 -12 21 5 16 3 2 1 10 0
saboteur free.idleFondness -19 1 -3 5 13 11 3 6 13 -10 3 0 3 -16 -2 -2 5 14 -4 -6 -2 9 0
saboteur free.waitingFondness -2 8 0 -11 18 -4 -13 -17 -3 1 8 7 8 -4 2 0 16 20 9 5 3 16 -8
saboteur free.mate -17 7 -18 -20 19 -2 -10 -13 19 4 -8 2 -6 -1 -22 27 -6 23 4 -3 5 5 -20
saboteur free.rival 5 3 -3 4 -3 -4 3 2 -5 -5 -5 4 2 6 -3 -9 3 -1 1 9 -5 2 7
saboteur free.geologist -11 -9 8 -14 10 -7 -4 -4 0 7 -2 10 1 0 -2 -4 4 -5 -16 -1 1 0 0
saboteur free.thief -7 -8 5 15 -8 8 11 13 -10 -16 2 -5 4 4 6 -19 14 3 -15 -5 4 11 2
saboteur hats.fondness 13 -17 10 27 -3 9 10 22 -8 1 7 -26 3 -5 -9 -8 36 -36 -26 0 3 -34 -36
saboteur hats.sureness -7 5 12 26 43 15 17 19 -16 -1 -3 -39 10 -22 -12 -16 20 -23 -23 -1 2 -20 13
saboteur hats.suspicion -18 63 -26 38 20 -9 24 51 -21 -31 -7 -48 7 -68 -27 -26 -2 -40 31 4 -6 -11 -56
saboteur hats.decisive -50 -26 -2 35 25 -6 6 4 17 39 -21 -56 -12 28 -12 41 2 29 -20 1 -8 34 22
saboteur hats.decisiveFondness -31 -31 18 12 5 -4 19 17 -9 1 4 29 21 1 -29 5 -51 -26 -23 -4 3 -35 3
saboteur hats.soonFondness -34 31 -34 -39 27 12 33 54 2 -35 -45 15 1 77 27 -35 17 9 -1 4 4 13 -18
saboteur hats.spentFondness 78 42 -32 10 77 -35 52 77 -8 -6 94 -26 -20 -55 -11 9 -8 19 8 0 -7 -6 21
saboteur hats.idleFondness -5 10 -17 23 -15 8 -9 -20 -18 29 -59 -59 -5 55 20 12 -41 46 29 2 12 57 33
saboteur hats.waitingFondness 57 14 4 50 -10 -13 55 65 -3 51 40 -35 1 -56 21 -38 11 -48 -32 -1 -3 -45 41
saboteur hats.mate 158 15 -29 66 27 -52 17 50 -11 10 -83 -23 -70 -8 -1 -12 -35 58 59 -11 -22 -11 -89
saboteur hats.rival -24 1 -12 0 -13 16 -10 -10 7 -7 31 41 16 3 3 2 21 -23 -7 -8 0 -20 -13
saboteur hats.geologist 16 -51 4 -52 -32 68 -72 -97 -19 -42 -137 72 120 48 3 -32 -74 -53 -53 -13 -18 -2 44
saboteur hats.thief -53 1 -12 19 20 9 10 30 -14 41 22 -32 -53 24 -20 -28 12 17 65 3 5 37 20
boss habit 105 -8 14 1 0 -6 -2 -1 3 -7 1 2 6 3 -1 4 -21 -7 -5 -3 -2 -35 16
boss keep 7 -16 15 -33 -16 -1 -20 -19 -2 -7 -6 1 -17 5 -4 6 -22 2 -4 -9 0 -21 -5
boss exposure -15 8 4 7 11 -7 -16 -11 4 -29 16 8 13 -3 -2 -9 3 4 6 12 5 -5 27
boss findsGold 179 -19 -82 19 12 90 63 34 67 -115 -5 -59 -20 -73 -18 -176 -3 -22 1 4 -43 60 379
boss findsGoldShutOut 0 -2 1 1 -2 1 0 0 0 0 0 0 -2 2 0 -2 -1 0 -2 1 0 0 0
boss detour -1 -1 -11 -1 8 -3 2 1 -2 0 -1 1 2 1 0 -1 -12 2 8 4 0 -2 -1
boss aside 7 -6 -6 -8 7 -6 -4 0 0 -5 9 2 -1 -13 0 -6 -10 5 11 -2 -1 0 4
boss atBestEnd -1 11 0 6 5 1 1 0 -2 1 4 0 3 -2 -1 -1 2 2 4 6 5 4 -2
boss turnsBestEnd -1 1 11 -6 6 8 5 0 -3 -4 2 -1 0 -5 1 6 -1 -7 -11 -11 -12 1 3
boss closesLoop -8 4 3 0 -9 1 0 -1 -4 2 6 -2 -1 5 0 5 5 1 3 -2 -1 2 -1
boss ownDoorOnWay -33 -6 6 13 11 -11 -9 -4 19 -13 27 3 -23 5 3 -7 39 12 20 11 -8 20 -16
boss cutsTunnel -1 5 -6 -9 13 1 7 5 -10 4 2 11 14 0 -1 15 12 0 0 -2 -5 -1 0
boss cutsFarBack -16 7 -20 14 -26 6 13 0 33 -6 -14 1 -1 10 7 -17 10 6 -40 -10 7 -26 -14
boss news -22 -3 -22 10 -3 18 -4 -1 2 -8 23 2 -6 -4 2 31 1 -3 6 -4 -4 19 -12
boss likelyGoal -9 8 -14 -4 3 -7 4 3 -6 5 0 -17 7 9 -7 -7 1 9 5 0 -3 5 1
boss outerGoal 0 -3 4 -5 -1 -2 1 -4 1 1 -3 -6 -4 -1 0 0 3 0 -2 3 3 2 1
boss reportedGoal -7 -5 2 -2 -3 1 5 -4 0 -7 -1 0 9 7 3 2 -6 -5 4 1 -1 -8 -3
boss mendSelf -17 6 -19 -1 -20 19 -11 -6 12 0 6 -3 10 6 -12 -10 -4 -17 6 -2 3 22 2
boss mendSelfFully 10 -6 -3 -1 6 13 -5 -1 -3 5 -12 -12 -15 -9 3 -15 1 0 9 -2 -10 14 -11
boss mendSelfWithPaths 17 -16 -1 -19 4 7 6 1 -5 10 4 4 -3 0 0 11 26 -15 -1 -16 8 3 2
boss mendSelfAtRisk -9 9 -16 5 12 -14 3 4 11 10 -4 2 6 -21 -7 11 -16 13 6 5 2 9 -7
boss freeSelf 13 -2 12 11 10 17 9 6 6 -10 -17 2 -14 10 1 -3 -9 -5 1 -4 -5 -16 -13
boss freeSelfAtRisk 6 9 -7 5 -14 -2 0 1 -16 -3 2 -2 12 15 -8 6 -8 5 0 2 -4 -20 7
boss shedTool -16 -10 -11 6 -6 14 5 14 0 1 -10 -5 -12 -3 -1 1 -37 -14 -2 1 3 23 3
boss shedTrap 39 -11 8 1 -9 19 32 25 -24 -7 -10 -10 -9 -3 -7 8 -53 -5 1 -6 5 -49 -24
boss theftAtRisk -97 -9 14 3 27 15 16 8 -8 -20 11 -40 1 -28 -14 16 8 0 -11 -12 4 53 -9
boss theftTrapped 36 7 -50 0 -16 -16 0 1 18 16 -8 1 12 0 12 -5 27 19 5 -15 -8 20 23
boss handsoffTrapped 26 4 11 0 2 6 -6 -3 0 -5 -1 -13 -18 1 -4 1 -12 6 11 -3 6 -23 -5
boss handsoffCrystals -14 18 -2 -9 -18 13 4 4 1 -2 10 13 -14 4 -7 -24 1 11 1 1 2 1 4
boss inspectDoubt -15 5 6 3 5 -5 8 6 -2 6 0 -16 -12 8 -1 1 12 -1 -1 -5 -7 12 10
boss swapMoreCards 93 -19 -10 -8 -1 34 -1 -4 -48 11 -23 -28 -6 -9 -9 24 -23 -24 -27 6 2 2 -12
boss swapGoodHand -47 -3 -15 -4 20 -6 -19 2 12 -1 1 -29 14 18 12 -6 5 29 22 -39 25 32 -12
boss swapFondness -18 4 -9 -6 -13 4 -6 1 10 3 -10 6 4 18 9 5 18 -3 -14 2 -18 2 -6
boss swapGeologist 10 -18 -3 -9 -3 20 3 1 6 -4 -29 11 17 1 4 -1 24 -26 -11 29 23 -5 -7
boss swapWaiting 5 14 -22 -2 -9 -15 -4 1 -4 6 -15 3 -12 -4 -2 2 5 26 -13 -1 -18 5 7
boss ownHat 90 43 -7 18 -55 5 15 11 -5 13 -4 -2 14 15 -12 -13 -26 32 15 9 8 31 -54
boss ownHatHabit 58 0 18 53 -28 1 11 31 -39 29 38 47 -79 3 25 24 25 60 -18 10 40 -14 -61
boss ownHatForCrystals 178 20 -60 -10 -14 25 -33 -6 14 22 -54 -30 35 54 100 65 53 113 -85 -4 43 15 -3
boss ownHatCrystals 63 15 -11 -46 54 -22 28 -10 -52 -43 5 -16 -89 -79 34 60 -72 -65 -4 -17 11 5 23
boss playTwin 9 -4 -2 2 4 0 -2 -2 1 0 -1 -1 -5 3 -2 0 0 3 -1 2 3 0 -1
boss discardTwin 1 -1 0 2 -1 0 -4 -2 1 1 -2 -2 -1 3 -1 2 2 -1 0 -1 -2 1 0
boss discardCrystal -8 -2 3 -1 -1 4 -3 -3 1 -1 0 -1 2 3 -1 -1 3 -3 -6 -4 -2 5 -1
boss discardOwnDoor -4 -3 7 -6 -1 3 20 10 -2 -7 5 4 -2 1 -1 -10 -2 -8 0 -4 -3 5 7
boss discardRivalDoor -6 -4 9 -3 -6 5 -3 -6 4 -6 5 -4 -6 6 0 4 4 0 5 -4 -7 0 2
boss discardStale -13 6 5 -14 6 -17 13 17 -1 -1 3 -10 -11 2 9 13 -4 7 3 10 -10 4 -14
boss discardCure -13 9 16 7 2 -10 -2 -3 5 8 5 4 11 -4 -1 -19 7 -15 -2 -3 5 0 7
boss discardWanted 3 0 1 1 -2 -5 3 1 2 1 3 -1 1 3 0 -1 4 9 3 1 -3 0 0
boss idle -1 0 -7 0 1 0 1 1 2 8 -11 0 1 3 3 3 -59 2 4 1 1 -1 7
boss discardTwo -15 0 -3 18 -2 2 19 30 32 3 4 4 6 1 5 -6 -8 -7 -1 2 5 -1 7
boss discardThree -30 5 -10 25 1 0 17 15 41 8 1 6 13 4 8 -5 -13 3 6 5 6 2 7
boss lie 0 -2 -4 -1 6 -3 -3 3 6 4 -16 -1 0 -5 -4 1 0 4 -7 0 0 3 -8
boss lieOfGold 0 0 4 2 -16 5 0 -7 -3 -1 -13 2 2 1 -4 7 3 0 7 -1 -1 -4 3
boss lieAgainstWitnesses 3 -3 -2 -3 1 -3 2 3 -9 1 17 5 0 6 6 -5 -7 -3 2 0 0 1 9
boss lieWithOthers -9 6 -9 7 13 7 1 12 18 1 -5 -3 -1 -10 -1 4 -7 -4 2 0 0 3 -4
boss play.cross -3 10 2 11 0 0 3 8 14 7 -4 -2 13 2 2 -2 -33 11 1 4 -6 -4 8
boss play.eastTee -12 9 -4 11 3 3 -1 6 15 8 4 -2 10 1 2 5 -29 6 10 3 8 -2 6
boss play.east -8 3 -4 7 -14 2 7 6 2 2 0 -1 7 7 -4 -1 -30 3 3 -5 -2 -4 11
boss play.northTee -4 4 -2 5 -11 12 0 1 7 4 4 -3 2 5 1 -1 -29 -5 0 -3 5 -2 9
boss play.north 0 3 3 0 -14 3 4 -2 8 3 -7 -1 -3 3 3 -2 -33 -4 -6 -2 0 1 -3
boss play.bend -4 1 -3 4 -4 8 0 3 9 6 0 -2 -3 0 -1 -3 -35 5 -1 1 0 -1 4
boss play.deadEnd -1 3 -9 -7 -16 -2 3 0 8 0 2 -6 -8 4 3 3 -39 -2 -12 -10 -6 -3 -2
boss play.ladder -1 1 -2 -2 -9 -8 10 8 -2 12 -2 -2 4 -1 8 1 -31 2 -1 0 5 -4 3
boss play.break -2 12 -5 6 -6 -16 -6 -1 -1 4 -27 7 9 9 9 6 -1 -7 0 3 -7 -17 -15
boss play.repair 27 -8 1 0 -4 -10 20 14 -1 -5 4 -6 -21 2 -1 8 -32 -3 -2 -3 2 2 3
boss play.doubleRepair 26 -12 0 7 -4 5 18 11 -10 -12 -4 -14 -16 14 6 6 -21 14 -23 1 15 1 14
boss play.map 2 1 5 6 7 10 8 14 5 5 -7 1 -1 -1 3 -12 -2 4 2 5 4 8 6
boss play.rockfall 23 -4 18 18 -5 -3 2 1 -9 -6 -19 9 11 5 -1 -3 -28 20 -9 -1 -11 6 -8
boss play.theft 54 15 9 16 -2 12 3 6 -13 18 4 21 -21 18 6 -16 4 -16 5 29 1 18 -31
boss play.handsoff -46 -24 -22 9 12 14 13 7 -6 7 13 -27 -12 -11 5 12 15 -10 2 -5 5 57 -15
boss play.swap 9 1 3 -1 -17 0 10 0 -21 -11 6 8 1 11 -8 -5 -28 -21 2 -6 7 5 -6
boss play.inspect 16 -3 -7 -8 1 6 1 -1 -4 -5 2 9 -1 -6 -1 -4 -16 12 3 -4 15 0 -8
boss play.hats -73 12 8 7 -12 0 -14 -4 37 3 -20 31 50 5 8 -1 -7 -12 0 -2 -4 -20 14
boss play.trap -1 19 -18 -6 3 -7 -11 1 -3 4 1 16 8 4 3 -1 -1 9 0 2 -9 1 -14
boss play.free 23 2 -5 8 11 8 3 5 6 -10 -12 2 -3 2 -17 10 -25 2 6 6 -1 -21 -7
boss discard.cross 0 8 11 7 11 2 4 4 -1 2 10 4 13 -2 6 -4 16 -2 1 -2 0 -3 2
boss discard.eastTee 1 7 -5 2 13 3 -3 0 3 -2 7 5 8 -3 1 -2 19 -5 -1 5 5 -3 5
boss discard.east 1 4 2 4 6 2 1 -1 5 -2 6 4 5 -3 2 2 21 -6 3 2 5 -3 -1
boss discard.northTee 4 8 -1 5 9 11 -2 1 5 -1 7 4 -5 -9 1 1 18 2 1 2 -3 -5 2
boss discard.north 12 2 1 -5 4 0 -6 -2 2 2 2 -3 -3 -2 -3 3 8 -3 1 1 1 -2 -7
boss discard.bend 7 4 -3 -5 5 2 -2 -2 1 2 6 -4 -1 -3 -1 -2 10 1 -2 -1 0 -3 -3
boss discard.deadEnd 11 -5 -2 -12 -1 4 -1 -4 -1 -1 1 -4 -7 -4 -2 3 3 4 -4 -2 -2 -1 -4
boss discard.ladder 12 -1 -3 4 3 -7 4 1 4 5 6 -7 4 1 2 -1 17 0 -1 1 -4 2 -2
boss discard.break 1 6 -1 4 -4 -1 1 0 2 0 0 4 -2 -5 -1 1 15 -4 -1 -5 4 -11 8
boss discard.repair 22 -1 -1 -5 4 0 4 3 -1 -1 3 -4 -6 -4 -1 2 9 -3 1 -1 3 -3 2
boss discard.doubleRepair 19 -6 -3 -1 -2 6 11 10 -3 -8 6 -2 -1 2 0 3 8 2 4 -1 -3 4 2
boss discard.map 6 -4 -3 4 3 4 2 2 11 1 1 -7 -1 8 1 -4 9 -1 1 -2 -2 -1 -2
boss discard.rockfall -4 1 8 18 -2 4 1 6 14 7 -3 -2 6 -13 -5 2 16 -6 -15 6 -3 -3 11
boss discard.theft -101 -9 -4 13 28 -7 5 14 0 -4 2 -17 -9 -16 -3 -7 36 -7 24 -7 -12 13 -1
boss discard.handsoff 0 -8 -3 -13 -1 4 -2 -3 -1 0 -10 -7 0 -3 -1 1 17 4 -4 -9 4 -2 4
boss discard.swap 3 -4 4 -13 -1 -4 -2 -7 -6 -5 1 -13 -2 8 0 -2 6 2 3 5 0 4 -7
boss discard.inspect 5 -3 8 -8 0 10 -2 -5 -9 -7 -1 3 -14 -9 -3 -3 13 -4 2 -7 5 1 -4
boss discard.hats -113 -52 5 -27 -19 -36 -10 -2 22 -21 -14 12 -2 -15 -1 -4 6 -15 11 8 -10 -17 31
boss discard.trap 7 7 -13 5 8 3 6 2 -4 5 8 -1 2 3 -1 -6 12 1 4 -1 3 -4 -11
boss discard.free 25 -5 0 4 0 6 -1 0 2 0 6 -6 2 1 -4 8 18 1 -2 0 6 -10 3
boss lay.gain -5 -7 -15 -7 6 5 -5 2 -6 -7 20 -19 2 -12 -5 -15 43 10 -7 6 -4 29 -2
boss lay.loss 22 2 7 10 20 -19 10 18 4 -3 -8 27 -2 -13 -8 2 -36 11 7 -15 -6 -19 -9
boss lay.scarceGain -1 -15 7 -2 -10 14 10 -5 8 0 0 19 -18 3 -4 11 1 -14 5 -7 -4 3 -14
boss lay.scarceLoss -6 1 -9 0 11 1 0 4 -10 1 5 -2 19 7 2 -6 0 16 -15 13 5 -3 8
boss lay.secondEnd -2 -5 3 1 -10 7 -5 -3 3 0 3 -1 -11 -4 1 -1 12 -5 -5 1 0 9 -1
boss lay.looksHelpful 0 1 -9 2 8 -2 -8 -3 2 -5 6 -1 4 0 5 -6 0 -6 -3 -9 4 5 -1
boss lay.looksHarmful 4 -15 -6 -3 -4 -9 3 -2 -10 7 3 -11 10 10 8 -4 -14 1 1 12 3 -5 8
boss lay.looksWrecking 3 -7 -5 8 -19 5 -5 4 13 -8 -5 -4 1 14 -6 7 -16 5 7 11 -4 -6 21
boss lay.oneAway 80 26 -6 -21 -10 -54 25 12 -38 -27 21 -48 54 52 -19 -2 -34 -29 -28 22 64 -5 -48
boss lay.twoAway 39 21 11 7 9 -4 12 0 -10 -27 25 -4 -4 21 4 -5 -23 -12 10 14 8 -5 -25
boss lay.oneAwayForTeam 68 -57 44 -68 37 6 -64 -34 -47 55 -82 -2 38 16 -16 -46 -34 -45 -18 2 -45 -2 -79
boss lay.twoAwayForTeam 26 3 -8 -1 -1 -28 0 -20 -21 -11 20 10 35 79 -1 2 -18 -39 13 -5 27 -7 4
boss lay.canGoOn 1 -3 0 1 -3 -1 10 9 2 0 -8 -1 -10 -3 -1 5 -7 -2 4 -1 -1 -2 1
boss lay.crystal -3 0 12 -2 1 -1 2 0 -4 2 1 1 1 -1 -3 -1 2 7 0 -4 4 4 8
boss lay.ownDoor 3 5 4 -2 -8 2 10 8 11 0 -6 -1 8 2 -5 5 7 -6 -10 -9 9 6 1
boss lay.rivalDoor -12 -2 4 -5 -5 9 -5 -2 -6 -2 6 -5 -2 6 5 4 8 -4 -12 1 -4 4 -3
boss lay.gainShutOut -14 -24 -14 -8 -27 -3 -8 -4 33 7 22 -5 0 -4 -14 19 8 -4 12 32 -2 1 6
boss lay.shutsOutRivals 9 -31 53 -1 -16 -3 -13 -9 2 34 -4 1 -10 10 5 14 -7 -12 3 -13 5 -1 -32
boss rockfall.gain -27 3 -23 1 0 17 -3 11 20 -2 19 -5 -14 -14 -1 -16 2 -21 -8 7 2 43 -5
boss rockfall.loss 14 2 -21 4 11 -10 5 5 -6 -7 -21 21 -5 -4 10 10 -23 23 4 19 -2 -30 24
boss rockfall.scarceGain 28 -23 2 -9 -7 3 6 -12 -12 17 -1 -4 4 11 14 4 14 0 4 -8 1 -19 -7
boss rockfall.scarceLoss -4 -7 -3 13 -9 1 8 1 13 -8 -5 -11 8 -10 -9 5 2 11 0 2 7 -7 4
boss rockfall.secondEnd -16 3 0 -3 -9 11 -5 0 3 10 9 -6 -4 2 4 -6 7 -11 -1 4 -1 18 0
boss rockfall.looksHelpful -6 -5 16 -18 12 16 14 8 -7 -15 14 -7 -12 -2 -7 15 -6 -3 8 -4 9 -11 8
boss rockfall.looksHarmful -2 2 13 -12 -17 -9 4 10 -7 18 -4 -15 -15 -9 6 5 2 -9 15 8 0 13 13
boss rockfall.looksWrecking 11 -13 -19 -1 -10 -2 8 9 10 14 -15 12 -2 10 -12 7 5 6 -15 5 -10 -9 7
boss rockfall.oneAway 101 -18 44 -26 -8 -15 77 24 -3 -79 22 11 71 52 -44 -14 -7 -55 -56 -6 36 -13 -94
boss rockfall.twoAway 54 -27 34 1 -7 5 23 12 -15 -31 -5 -12 -24 -33 2 -3 -2 -2 -13 58 5 -29 -8
boss rockfall.oneAwayForTeam 10 -23 -21 44 60 55 -33 -19 44 6 -42 -5 -47 21 51 38 -40 12 7 24 61 -26 7
boss rockfall.twoAwayForTeam 8 24 -88 34 19 26 -38 -12 11 5 -12 -5 -1 -1 -9 22 23 13 -15 -55 18 -24 23
boss rockfall.canGoOn -5 6 15 4 -3 -10 13 -4 -1 0 6 2 -9 12 -10 -3 3 -16 6 1 -1 -3 -3
boss rockfall.crystal -3 -3 -6 -8 7 -10 11 12 6 1 6 0 6 8 8 18 -1 16 0 -7 -1 -15 0
boss rockfall.ownDoor -28 -8 5 8 6 10 11 6 18 12 18 -25 -5 -1 -16 6 -27 7 19 2 -7 9 -8
boss rockfall.rivalDoor -23 5 -27 -1 -21 16 -6 0 -3 -11 -15 19 -12 -4 -11 8 17 -17 -9 1 -7 -7 21
boss rockfall.gainShutOut -5 9 -34 13 -23 -23 8 0 5 -14 7 -9 -37 -49 -36 -21 14 19 43 49 -21 13 -19
boss rockfall.shutsOutRivals -17 -10 52 25 13 -22 12 3 44 6 4 -22 -13 7 1 26 20 42 37 10 -11 7 -30
boss break.fondness 3 -9 19 4 3 -3 -12 -8 0 -3 -22 1 -8 8 31 4 -11 -4 5 -11 1 -20 -34
boss break.sureness 32 2 11 -7 5 -12 5 3 -7 15 18 -3 15 -2 3 -1 -5 17 -3 -6 -7 -7 -2
boss break.suspicion 30 -18 4 -3 4 24 4 -6 -7 4 49 -8 4 -4 8 2 -22 7 13 -7 -11 -2 -17
boss break.decisive -4 -6 14 -2 3 4 6 5 -5 8 -7 6 -8 -5 -8 1 -3 8 4 -11 14 11 -3
boss break.decisiveFondness 17 5 19 3 -12 -9 3 5 -5 -12 -12 35 13 20 -20 5 -19 9 16 5 4 -30 23
boss break.soonFondness 6 -7 2 -3 -2 6 -8 0 0 -1 -13 11 11 -32 -16 -10 -5 9 -8 4 6 -13 -11
boss break.spentFondness -21 17 -46 10 23 -1 11 12 10 4 4 -1 2 18 -25 -19 21 11 -5 -12 0 5 -3
boss break.lastingFondness 48 -10 13 23 -5 -15 -7 -1 27 -17 -5 10 10 -10 -9 -1 -12 19 -32 15 15 5 20
boss break.idleFondness 2 2 11 13 0 -7 -3 -2 -2 11 -4 -4 4 0 10 1 0 -10 -1 8 7 -6 -6
boss break.waitingFondness 10 -7 9 10 -4 -11 -21 -16 -11 9 5 2 7 6 1 4 13 -28 8 15 7 9 1
boss break.mate -18 7 -20 14 6 13 -4 0 16 -13 16 4 -20 -24 17 4 1 -16 19 11 -7 -19 91
boss break.rival -37 -5 17 4 15 17 18 6 -1 -20 33 -23 14 -2 4 3 -12 6 21 -5 14 15 39
boss break.geologist 5 -10 -9 12 8 15 5 3 -3 -16 9 -9 2 -4 -9 -16 0 -9 2 11 0 -5 12
boss break.thief 4 -3 -5 -8 2 -12 1 -1 -7 8 10 -2 6 -7 6 -11 -13 -4 0 1 -5 10 -11
boss trap.fondness -2 11 -13 4 14 -15 -5 -1 23 -6 -8 28 -10 14 -10 -11 5 29 8 8 -13 -16 -4
boss trap.sureness 23 -4 17 -3 -23 4 -1 0 16 -10 10 16 14 0 -10 23 2 15 4 -4 13 -17 7
boss trap.suspicion 22 -22 -5 11 11 12 11 8 27 -18 19 14 -30 -7 -32 9 -11 40 33 -5 6 5 -12
boss trap.decisive -1 15 0 12 2 10 8 3 7 13 0 -21 3 8 7 -14 -1 -33 2 4 8 7 17
boss trap.decisiveFondness 20 16 -3 4 -3 0 -3 -1 -17 15 -2 -11 15 3 18 -8 -22 -18 2 3 -12 -29 30
boss trap.soonFondness 3 -14 -5 -13 -5 6 -6 -6 10 -6 -5 -3 3 -5 1 11 -31 17 2 -2 -13 -7 -9
boss trap.spentFondness 13 -6 19 8 -17 0 6 -1 -4 11 4 4 6 0 1 8 -12 -10 -19 5 -1 -2 13
boss trap.lastingFondness 16 27 -18 31 9 11 -6 -5 10 -17 20 -8 2 5 11 7 -19 26 -5 -13 -9 -5 30
boss trap.idleFondness 15 5 19 16 -7 -22 -4 -5 -4 9 -14 -10 -1 11 5 -17 -18 -10 5 -5 18 8 -1
boss trap.waitingFondness 3 -4 21 6 3 -15 -8 -2 1 3 -34 8 12 -4 27 6 -23 -8 -11 11 3 0 11
boss trap.mate 20 26 0 4 -2 8 10 2 -10 -19 -10 -3 24 10 -9 -11 -34 -1 -5 -6 -6 4 41
boss trap.rival -18 -20 52 0 -4 -2 4 4 -16 -3 -11 3 2 -23 -6 -9 -38 27 -33 18 -14 17 -1
boss trap.geologist 0 -6 -1 -10 3 23 4 -8 -16 -14 -4 11 6 -14 -5 18 0 22 -11 7 5 -6 14
boss trap.thief -14 4 -14 -11 -20 -1 0 3 2 15 -8 -16 -8 6 1 3 13 -2 -17 -20 -1 2 -12
boss repair.fondness -17 5 -1 2 1 14 -7 1 7 2 20 -3 8 -11 2 -2 19 -6 6 4 -7 14 -11
boss repair.sureness 2 -6 25 -6 3 -4 3 -6 -5 2 1 4 -3 4 9 20 4 -8 -4 -4 -5 7 -2
boss repair.suspicion -5 13 -15 1 -9 -8 8 10 -21 0 -6 22 19 20 -2 6 -9 0 8 9 13 1 -1
boss repair.decisive 5 5 -18 -8 0 -6 -1 4 -7 4 0 13 6 -2 -11 -7 -8 5 1 -4 -1 -7 -12
boss repair.decisiveFondness -2 3 -2 -1 15 19 -4 -9 13 -10 12 -8 -13 -15 9 8 9 -16 -4 7 -4 9 23
boss repair.soonFondness 2 5 5 -5 -28 -1 -8 -10 -1 10 18 17 11 -30 -11 -4 21 -25 6 9 3 4 9
boss repair.spentFondness 22 4 16 8 16 -12 22 29 -15 6 2 -2 -4 -7 19 5 -15 -2 2 -4 4 -8 19
boss repair.lastingFondness 0 -9 15 -4 15 6 -20 -15 11 19 -2 -9 -4 8 4 -38 13 -11 17 3 3 -6 -4
boss repair.idleFondness -1 -15 -3 -5 -7 -9 11 5 -14 -7 7 -4 9 9 10 -20 14 11 -10 13 7 6 10
boss repair.waitingFondness 27 10 -29 -4 38 8 9 5 14 -13 -3 11 -16 20 15 18 -12 -9 -15 4 1 -12 -21
boss repair.mate 0 7 -25 -1 2 6 -7 -5 -1 7 -5 1 8 -5 -24 -16 14 5 -4 1 -7 0 -19
boss repair.rival 0 -4 -11 10 5 14 2 -2 3 -12 -7 7 -8 -28 -11 -8 4 4 -6 -12 -1 12 5
boss repair.geologist 9 -17 23 -24 14 -11 21 15 -24 -9 0 4 -10 -1 19 3 8 1 -15 -2 4 -15 -10
boss repair.thief -22 15 -17 -6 -23 -4 10 22 17 -9 7 -8 13 -2 11 6 -11 2 8 -12 -2 5 -6
boss free.fondness -14 1 -14 -8 8 8 3 2 8 -9 9 -8 -4 1 -5 -2 8 3 3 1 5 12 19
boss free.sureness -5 0 -8 -4 11 5 2 3 9 -4 9 -15 -4 -6 -1 8 -1 6 6 -3 9 6 8
boss free.suspicion -1 1 -3 2 10 8 -22 -16 4 13 1 -5 -9 -1 0 25 -5 4 3 0 1 -13 -2
boss free.decisive 17 -6 -16 2 -3 -10 -13 -4 9 8 9 4 16 4 -8 3 -15 9 -1 9 3 -1 6
boss free.decisiveFondness -10 6 -7 -4 15 9 5 3 7 -10 17 -4 -3 7 -1 -7 9 -3 -3 0 8 8 14
boss free.soonFondness -4 -3 6 -6 15 6 4 6 0 2 11 -6 -3 18 -5 -9 3 -5 7 -6 -3 8 -10
boss free.spentFondness 2 0 6 -4 5 1 -3 -7 -1 5 2 -3 0 -5 -10 -5 4 5 -2 -1 -2 0 1
boss free.lastingFondness -13 -3 -2 -15 8 3 3 -2 10 -16 -11 -1 -5 -7 -12 7 10 10 -1 5 3 10 12
boss free.idleFondness -28 6 -4 9 5 10 10 9 16 -12 10 1 2 -33 -7 -6 14 18 -7 -11 -6 9 4
boss free.waitingFondness 6 6 0 -11 6 -2 -5 -7 1 -4 1 3 -5 -4 10 6 14 14 3 5 3 6 5
boss free.mate -9 11 -25 -15 2 -3 -8 -7 25 -1 0 -6 -9 1 -11 24 -2 19 -3 -6 10 7 -18
boss free.rival 10 0 0 7 -5 -5 5 2 -8 -7 -6 10 8 6 -2 -13 1 -1 1 15 -8 1 5
boss free.geologist -8 -7 5 -12 2 -8 -5 -6 0 3 -1 13 2 -1 5 1 9 -1 -12 0 2 0 3
boss free.thief 0 -2 2 8 -5 1 8 11 -12 -16 3 -16 -2 10 3 -20 2 7 -21 -11 5 7 -5
boss hats.fondness 1 -41 11 -10 20 -9 -10 -7 11 -3 -1 -17 7 14 -18 30 -15 -31 -24 0 7 -47 -12
boss hats.sureness 9 -3 23 -8 47 14 16 10 3 -1 -10 -19 24 6 -14 5 3 -17 -12 -5 3 -26 16
boss hats.suspicion -71 22 -20 -1 22 -24 22 29 -6 -9 31 -11 2 -28 -12 -35 -6 -6 29 9 -18 3 -38
boss hats.decisive -59 -18 -17 9 0 1 -3 -23 21 -11 43 -73 -37 8 -29 -4 22 -12 14 0 -36 -31 15
boss hats.decisiveFondness -27 -52 18 3 7 -40 0 -9 4 8 -4 21 33 -6 0 32 -62 -18 -22 -6 17 -47 41
boss hats.soonFondness -6 43 -29 -17 41 -2 -2 12 5 -10 -34 5 3 25 37 -1 5 23 6 4 12 18 9
boss hats.spentFondness 34 17 -15 -2 26 -12 27 38 18 -2 68 -25 -6 -26 -25 6 -1 12 3 0 -17 5 1
boss hats.idleFondness -15 13 -13 15 -26 22 -5 -23 -24 17 -45 -63 23 12 0 -24 -14 17 23 2 19 40 54
boss hats.waitingFondness 53 -8 16 20 26 -25 26 35 6 40 15 7 4 -19 10 -8 -28 -24 -27 -4 -5 -32 25
boss hats.mate 147 2 -8 39 -14 -46 5 20 -13 -1 -68 -4 -56 27 -24 5 -58 49 65 -9 -30 -37 -60
boss hats.rival -29 -4 -24 8 -8 26 -23 -20 8 -6 38 72 30 9 4 9 27 -40 -13 -19 9 -37 1
boss hats.geologist 51 -28 27 -30 7 30 -5 -17 -23 -65 -107 50 94 20 -22 -20 -66 -33 -14 -14 -22 -2 18
boss hats.thief -100 -18 -6 -19 37 4 10 16 1 15 51 8 -32 38 -17 -32 21 15 58 10 10 0 -1
profiteer habit 82 -25 14 -2 12 -14 6 2 1 -6 -11 10 -6 -5 -7 -5 -17 -12 -11 -1 0 -35 6
profiteer keep 14 1 -1 4 1 -4 -13 -8 7 -6 -2 10 2 -1 -1 -7 -11 7 -12 -1 -1 -7 -5
profiteer exposure 10 -5 -13 2 5 -9 8 5 4 -14 -2 3 -2 1 -7 -12 -23 4 4 -1 2 -10 12
profiteer findsGold 128 -41 25 34 -18 23 65 49 0 -36 -6 -37 -29 -24 -13 -85 -25 -15 -4 1 -21 25 154
profiteer findsGoldShutOut 0 -1 1 0 0 1 0 0 0 0 0 0 -1 0 0 -1 0 0 0 0 0 0 0
profiteer detour 3 -15 -10 6 3 2 -7 -6 -3 -4 0 0 1 4 -4 6 -15 0 3 4 1 3 -2
profiteer aside -1 -5 -29 6 6 -10 -6 -11 -7 -26 13 4 -3 7 -7 -3 -11 10 9 0 0 6 5
profiteer atBestEnd 11 -8 24 -9 3 11 5 -6 -9 -1 11 -5 0 5 -4 5 -15 -2 -7 3 1 -1 9
profiteer turnsBestEnd 0 -1 28 0 -3 2 0 -1 -3 14 11 -4 16 -10 5 4 7 -6 -13 0 -3 8 0
profiteer closesLoop 1 10 5 2 6 4 4 -2 -4 -1 -5 1 -4 -1 2 9 5 -7 5 0 -1 5 2
profiteer ownDoorOnWay -16 -5 6 8 5 -6 -4 -3 9 -10 18 3 -7 1 3 -2 16 7 9 6 -5 8 -9
profiteer cutsTunnel 23 -15 -7 -17 -6 -5 10 9 -2 -17 15 5 1 18 -1 -21 -4 -5 -2 -2 2 13 11
profiteer cutsFarBack -19 18 -22 24 -22 6 25 7 6 -8 -16 4 -9 -16 13 -1 25 -6 21 1 0 4 -9
profiteer news -11 14 -21 -12 -20 3 -6 -2 -13 -12 1 12 -2 12 2 74 -13 -7 15 -5 -4 10 8
profiteer likelyGoal -13 -1 -7 1 15 6 -8 -7 -8 -4 3 -15 -2 0 6 -13 8 -11 -2 -1 -1 8 -6
profiteer outerGoal 2 12 -14 -3 9 -9 0 -5 -3 7 6 -3 -2 -6 0 -4 4 -3 10 0 0 2 4
profiteer reportedGoal -7 -2 16 -4 -2 10 2 -1 -1 -11 -8 7 11 9 -5 -3 -3 -7 -10 0 -1 -7 -5
profiteer mendSelf -11 14 -25 -2 -22 8 -10 -11 -3 -12 -5 -4 -3 23 -12 -2 12 -15 4 0 1 23 -6
profiteer mendSelfFully 24 2 -11 10 3 25 -12 -8 5 -6 -19 -4 -11 6 12 18 16 13 12 0 -4 9 -7
profiteer mendSelfWithPaths 9 -3 -21 -12 -10 0 -1 -1 -4 7 -3 3 17 9 11 12 -18 3 10 -6 4 -15 11
profiteer mendSelfAtRisk -13 1 -9 -6 9 -6 -2 -2 16 9 -11 -10 9 -15 -16 12 -13 18 10 4 1 8 11
profiteer freeSelf 36 6 13 16 10 25 -2 -2 6 -17 -6 -3 8 1 -5 1 5 -3 -9 0 -1 -3 -15
profiteer freeSelfAtRisk 21 1 0 0 -20 -1 -1 -1 -16 -9 12 4 13 12 -12 -13 5 -18 -2 2 -2 2 17
profiteer shedTool -9 -27 -23 -17 -7 22 10 19 -14 -5 -19 -2 -31 7 4 5 -16 -24 5 0 0 19 -6
profiteer shedTrap 67 -2 26 -5 -12 52 11 7 -6 -38 -12 9 0 13 7 -11 -65 -13 6 -4 1 -51 -14
profiteer theftAtRisk -122 0 8 0 -5 24 13 10 -13 -43 -7 -21 -1 -8 5 14 -2 -14 -6 -7 1 66 -4
profiteer theftTrapped 48 47 -92 4 -24 -19 -10 -3 13 8 15 11 17 9 7 -10 32 39 -11 -4 -2 24 19
profiteer handsoffTrapped 25 -10 15 -18 11 10 -8 -6 4 -7 4 -15 -10 3 -13 -17 -10 -12 11 0 3 -17 -13
profiteer handsoffCrystals 3 30 -4 2 -12 7 6 0 13 14 -16 12 -3 12 -4 -23 8 3 7 -1 -1 2 -5
profiteer inspectDoubt -14 -2 9 2 -7 3 9 3 -4 9 7 -8 -2 16 -3 12 4 -1 -13 -1 -3 10 12
profiteer swapMoreCards 61 -11 -3 -18 -17 32 4 5 -24 31 2 6 39 9 -3 36 -10 7 -21 1 1 47 22
profiteer swapGoodHand -10 -14 -34 3 -13 -24 -36 -15 -22 -19 9 -26 -15 -21 -4 -70 -6 46 51 -18 9 23 -25
profiteer swapFondness -50 23 -28 -9 -36 40 -22 4 43 -7 -27 71 44 -1 47 30 73 6 -11 2 -6 -21 -1
profiteer swapGeologist -22 4 -35 -14 1 45 -13 12 60 -19 -24 63 33 21 7 33 12 -23 -35 14 10 -5 50
profiteer swapWaiting -2 34 -28 0 -7 -8 2 9 -12 -12 -9 9 19 15 9 -7 29 26 -11 0 -6 17 27
profiteer ownHat 29 -16 -8 -37 -57 5 25 11 -39 65 -25 39 -3 64 -22 -25 -67 49 55 5 0 -34 4
profiteer ownHatHabit 122 42 9 88 -103 75 18 48 -36 -46 25 48 -134 -26 -65 74 82 39 -22 3 10 -40 16
profiteer ownHatForCrystals 133 -53 -40 -76 -56 22 28 9 -45 30 -46 73 68 2 4 58 -30 12 -18 0 29 -7 -66
profiteer ownHatCrystals -7 -15 -15 -94 23 30 56 7 -30 -66 -35 31 -43 -59 4 150 -121 -71 10 -4 3 5 11
profiteer playTwin 10 0 -3 4 7 8 -1 -1 3 -1 0 -1 -12 -4 -2 3 16 4 -7 -1 0 -6 -1
profiteer discardTwin 1 -1 -6 2 2 8 1 -4 3 -7 4 -2 -7 -1 1 -3 5 2 -2 0 -1 0 3
profiteer discardCrystal -12 3 8 10 8 5 -4 -8 6 -9 -1 -2 -8 0 1 0 8 -1 -2 -1 -1 3 -10
profiteer discardOwnDoor -4 0 2 -3 0 -1 10 4 2 -5 0 1 1 0 0 -9 -4 -3 -1 -1 -1 0 7
profiteer discardRivalDoor -4 1 5 3 -1 3 1 -3 4 -4 3 -2 2 3 2 -1 3 0 3 0 -2 1 4
profiteer discardStale -11 12 18 0 -18 -25 4 6 7 -16 5 -12 -13 1 22 15 1 15 6 2 -2 -7 -6
profiteer discardCure -19 24 -18 7 3 -1 -15 -11 2 12 9 -10 11 -1 18 13 19 23 -1 1 1 -13 15
profiteer discardWanted 1 -1 -9 -7 4 1 3 1 -6 -1 1 -2 -4 2 -3 -9 1 -4 -7 0 0 8 3
profiteer idle 13 -13 6 2 -1 0 -3 -5 -5 -6 -12 0 -1 7 4 9 -67 10 13 1 2 8 5
profiteer discardTwo -16 -27 0 -14 6 1 12 27 25 -3 -5 0 -7 7 -7 1 -16 -8 5 0 1 -2 -2
profiteer discardThree -34 -29 -6 -13 -1 -1 9 17 33 17 -6 0 -3 15 -2 13 -22 -6 16 -1 3 -6 9
profiteer lie -3 3 -10 -6 8 -11 -6 3 10 6 -14 2 -5 -12 -2 6 9 -1 -12 0 0 1 -20
profiteer lieOfGold 7 -5 14 9 -14 11 2 -7 1 -2 -31 -15 7 11 -10 13 1 -2 17 -1 -1 -3 -1
profiteer lieAgainstWitnesses 6 -15 12 -18 2 0 4 5 -16 4 25 16 3 18 24 -5 -10 -6 -15 0 0 0 31
profiteer lieWithOthers -21 12 -25 29 27 19 -7 20 33 25 -15 -9 -18 -42 -2 4 2 13 11 0 0 3 -6
profiteer play.cross 11 -16 21 -6 -20 1 4 6 4 3 -21 -9 0 3 14 5 -39 -8 -1 0 -2 1 -1
profiteer play.eastTee 26 -19 14 -8 0 -1 1 -7 -2 6 14 7 8 -3 2 3 -40 -5 -11 1 3 8 -1
profiteer play.east 14 -1 -2 -3 -20 5 15 21 -13 6 16 8 9 2 5 5 -51 0 2 -3 0 -6 9
profiteer play.northTee 6 -2 -7 2 -20 4 7 6 4 -4 15 7 -1 11 9 -5 -32 7 -6 -2 2 0 3
profiteer play.north 19 -4 14 -2 -9 1 10 4 -4 -1 -8 1 -7 1 1 -7 -48 2 11 -3 0 1 5
profiteer play.bend 22 -4 12 -12 -2 -3 1 4 -8 4 5 4 4 0 2 8 -57 10 0 1 0 -7 5
profiteer play.deadEnd 11 -6 8 -15 -13 0 19 9 1 -10 3 -1 1 8 5 2 -57 0 4 -4 -3 -9 0
profiteer play.ladder 6 7 -13 -2 5 -5 5 7 5 6 5 1 0 -15 5 8 -12 -1 3 -1 1 11 2
profiteer play.break 16 11 -20 -1 -3 -8 1 4 -6 -4 -4 -5 -5 15 12 -4 -3 -3 15 3 -2 -14 -19
profiteer play.repair 40 -14 15 2 21 -8 1 7 -22 4 6 -24 -4 2 -2 5 -25 8 -12 0 0 10 5
profiteer play.doubleRepair 24 -20 -10 -9 -19 1 19 21 -23 -9 -11 -28 -19 20 -1 3 -18 1 -28 2 6 -7 5
profiteer play.map -1 -9 12 10 1 11 13 13 9 2 5 1 6 13 6 -25 1 3 7 4 3 25 4
profiteer play.rockfall 17 2 -1 16 3 11 0 -1 -4 -36 -8 19 -3 11 -10 7 -24 -3 -17 0 -6 -8 -18
profiteer play.theft 63 16 47 4 -16 14 0 -2 -14 29 28 22 -7 13 1 -7 22 -21 -13 13 0 24 12
profiteer play.handsoff -49 -23 -13 15 9 9 5 0 -10 4 10 -39 -11 -9 19 17 5 -14 13 -1 1 65 4
profiteer play.swap 0 48 -40 -1 -5 9 19 10 -48 -27 -14 58 25 22 9 3 -13 0 14 -2 1 12 19
profiteer play.inspect 27 -9 2 -6 1 3 -6 -1 -1 -11 -8 14 -10 -11 4 -4 -22 4 11 -1 8 4 -2
profiteer play.hats -110 -21 -10 -12 28 31 -32 -4 24 57 -85 28 27 10 -12 -20 -36 2 -11 -1 3 -32 2
profiteer play.trap 18 2 8 -14 13 -15 -5 -2 10 9 -5 8 -11 12 -1 4 -6 -1 -7 3 -3 0 -15
profiteer play.free 25 -4 6 9 14 17 2 4 12 -17 -16 -11 15 1 -26 3 -30 6 5 5 1 -8 -14
profiteer discard.cross 10 8 4 1 -8 -6 -3 2 11 5 4 4 8 -2 0 3 8 -9 -7 0 0 7 -3
profiteer discard.eastTee 14 8 -2 -1 -11 -3 -5 5 1 3 7 0 7 -4 7 1 15 4 -9 1 1 5 2
profiteer discard.east 8 5 9 7 -2 -3 4 1 2 0 7 -2 0 -4 -7 6 31 -1 9 1 1 0 1
profiteer discard.northTee 4 13 -2 -6 0 12 -17 -10 12 -10 20 -1 2 13 2 -5 20 -3 -13 -1 -1 -15 8
profiteer discard.north 4 10 0 8 -2 -4 1 0 7 2 8 -8 2 7 -2 5 19 2 3 1 0 0 -3
profiteer discard.bend 4 19 -1 0 -2 0 -2 3 1 1 3 2 5 1 0 -1 19 1 -3 0 0 -10 -4
profiteer discard.deadEnd 1 -8 -1 3 -7 5 21 18 5 -12 3 11 -6 6 -4 9 13 -14 -2 1 -1 -12 -11
profiteer discard.ladder 12 4 -12 -1 1 -9 -13 -11 8 -3 6 -4 20 -2 4 2 27 10 -6 -1 -2 16 -1
profiteer discard.break 1 1 0 19 -4 3 15 6 12 -10 11 1 1 6 -2 3 17 7 4 -2 1 -17 -4
profiteer discard.repair 13 -7 3 -4 4 7 2 1 9 -13 13 -4 -15 4 0 -1 11 -5 -3 0 1 -4 -5
profiteer discard.doubleRepair 15 1 -4 18 -1 12 0 1 -6 -8 14 17 -6 -11 -1 3 7 -14 12 -1 0 1 2
profiteer discard.map 3 3 -11 1 10 9 1 4 4 -8 2 -3 -4 11 2 -12 23 -17 10 -1 0 -5 -1
profiteer discard.rockfall -8 -2 -7 20 14 -6 2 -6 10 -10 1 1 14 -6 -11 1 1 -3 -3 -2 -1 -5 -17
profiteer discard.theft -175 -27 -14 -36 35 20 -26 -6 34 17 -64 -24 -24 -33 -4 3 0 -7 -1 -3 -4 5 26
profiteer discard.handsoff 3 -5 -6 -6 21 -14 -6 -4 11 8 -6 2 2 -5 -3 5 29 7 13 -1 2 -2 7
profiteer discard.swap -4 9 -6 2 -17 6 -6 -9 0 -17 10 -18 -35 -2 3 9 22 1 12 1 0 -21 2
profiteer discard.inspect 5 9 -2 16 -12 10 5 -1 -12 3 14 19 3 1 -11 -3 14 -4 -2 -3 1 -7 12
profiteer discard.hats -134 -80 21 -58 -6 -36 -24 -2 37 42 -61 -25 -21 -56 -11 14 25 11 57 4 -1 -17 -1
profiteer discard.trap 3 -12 -6 -3 3 -15 3 -2 11 -7 15 -16 -8 23 -9 -15 20 -21 -3 1 0 -17 -23
profiteer discard.free 15 4 -5 -5 -5 0 18 5 -4 -6 17 -4 -9 -4 0 0 24 19 0 0 1 -19 2
profiteer lay.gain 10 1 -2 -20 -20 -6 0 -2 1 4 9 14 24 9 -18 4 20 14 9 0 -1 22 -13
profiteer lay.loss 25 3 28 11 29 -6 0 -3 12 5 4 4 -6 -22 7 11 -51 12 -9 -1 -3 -32 24
profiteer lay.scarceGain 21 -21 32 1 -3 19 2 -4 -5 11 -17 -6 -3 3 1 2 6 -12 -19 -2 -3 7 12
profiteer lay.scarceLoss -1 -9 -20 -6 8 -3 9 17 -13 -27 -4 -14 12 3 -2 -23 -1 14 3 -1 1 -1 -12
profiteer lay.secondEnd -5 -8 7 -1 -11 -3 -7 -2 -5 3 3 -1 -3 -1 -4 5 1 5 -7 1 0 6 -5
profiteer lay.looksHelpful 0 -4 -12 11 -6 10 -7 -4 -6 -7 3 -5 7 8 -7 -3 -9 1 2 0 3 2 3
profiteer lay.looksHarmful 15 -15 4 -7 12 -18 -15 -10 -4 11 -4 -6 1 -3 -7 6 -17 7 -12 3 1 -4 -6
profiteer lay.looksWrecking 6 -6 -16 13 29 18 -16 2 -5 21 1 5 5 -21 6 9 -3 25 -2 1 -1 1 9
profiteer lay.oneAway 49 15 15 -5 11 -3 39 32 -56 -52 69 -28 -21 83 29 -13 -37 -61 -19 11 30 -5 6
profiteer lay.twoAway 38 44 -24 23 -8 13 13 -16 -12 -73 -3 11 -20 49 3 22 -23 -56 18 6 2 0 1
profiteer lay.oneAwayForTeam 34 -33 26 -31 17 11 -30 -16 -25 26 -45 -8 17 10 0 -20 -21 -22 -6 -2 -23 -4 -26
profiteer lay.twoAwayForTeam 14 4 -5 1 0 -10 3 -8 -6 -13 11 5 16 44 3 1 -12 -27 6 -3 15 -4 2
profiteer lay.canGoOn 0 4 15 2 3 3 -6 -1 1 14 -9 -9 -2 -4 -2 0 -1 -15 -3 -2 -1 -2 -8
profiteer lay.crystal -16 9 -4 7 14 2 10 16 15 -16 -15 -14 -13 6 11 -2 4 13 4 -1 2 0 -4
profiteer lay.ownDoor 1 2 -1 0 -6 1 5 4 9 -1 -4 0 3 4 -5 2 4 -3 -5 -5 4 5 2
profiteer lay.rivalDoor -6 1 2 3 -2 4 -1 0 -2 -3 6 1 -1 4 1 2 5 0 -4 1 -5 2 -1
profiteer lay.gainShutOut -2 -16 0 -1 -12 2 -6 -3 19 7 8 3 -2 -1 -7 11 1 -4 9 25 0 -2 -2
profiteer lay.shutsOutRivals 3 -14 26 1 -10 1 -9 -5 4 17 -1 -2 -4 6 4 8 -3 -4 2 -8 1 -1 -14
profiteer rockfall.gain 7 20 -15 11 4 9 -28 -16 18 -26 -20 22 -22 22 21 27 -7 -11 0 -1 -1 32 -14
profiteer rockfall.loss 39 -21 -16 -12 -10 -20 9 5 -6 -24 0 30 13 16 -10 2 -24 15 -18 1 -5 -11 19
profiteer rockfall.scarceGain 23 2 5 24 -17 -11 -21 -17 -2 2 -19 5 10 13 5 10 2 7 13 -2 4 2 -7
profiteer rockfall.scarceLoss -7 -3 3 29 6 18 -5 -8 34 -25 -3 -11 4 -9 13 -4 5 -19 2 3 3 -15 -11
profiteer rockfall.secondEnd -4 -9 -9 -9 20 11 12 13 -22 9 9 5 -5 -10 8 -8 -12 -6 -1 1 2 33 -3
profiteer rockfall.looksHelpful -15 9 13 -10 10 12 18 6 8 -19 13 -10 -4 9 -13 1 9 -5 -1 1 6 -13 -9
profiteer rockfall.looksHarmful 0 -8 13 -8 -5 -24 1 7 -8 14 -12 -5 -12 -1 -12 -39 13 -23 8 2 1 15 10
profiteer rockfall.looksWrecking 14 -27 -14 -14 -18 3 11 9 13 -10 3 6 4 17 9 23 -23 4 -10 4 -3 -3 17
profiteer rockfall.oneAway 65 -46 90 -45 -30 8 58 51 -5 -15 71 22 80 6 -86 26 -23 -44 -21 -10 14 -12 -34
profiteer rockfall.twoAway 64 29 -20 20 3 0 14 24 -101 -42 32 12 -5 -9 3 -30 10 -51 -46 26 4 14 50
profiteer rockfall.oneAwayForTeam 7 -17 -8 19 30 27 -13 -9 21 7 -22 0 -22 9 22 22 -25 1 1 15 34 -16 6
profiteer rockfall.twoAwayForTeam 2 9 -41 16 12 11 -14 -2 0 8 1 -1 -2 1 -4 8 10 -1 -8 -29 6 -17 11
profiteer rockfall.canGoOn 2 19 5 0 -21 -15 21 9 -5 -2 -6 18 0 6 14 18 -4 3 -24 4 3 -10 -1
profiteer rockfall.crystal -7 7 -23 1 14 -5 -9 -8 20 1 5 -7 -2 -1 7 -2 -19 -4 10 -1 1 -15 -2
profiteer rockfall.ownDoor -17 -3 0 4 8 2 7 3 9 9 10 -12 -4 0 -10 1 -15 3 9 3 -2 5 -9
profiteer rockfall.rivalDoor -13 2 -13 -2 -8 3 -1 1 -5 -5 -2 12 -8 -4 -10 -1 10 -13 -3 -3 -5 -2 12
profiteer rockfall.gainShutOut -6 0 -11 5 -10 -9 5 1 9 -3 7 -4 -20 -23 -17 -11 7 9 27 25 -15 8 -11
profiteer rockfall.shutsOutRivals -7 -7 21 15 7 -15 5 0 19 2 -4 -13 -7 4 0 13 10 22 24 13 -5 1 -11
profiteer break.fondness 10 -12 20 7 13 -13 -5 -9 -9 -9 -24 3 -10 -4 11 -6 -12 -18 1 -5 1 -24 -30
profiteer break.sureness 28 -6 10 -1 14 -5 6 7 -4 10 28 11 -11 1 1 6 -14 4 7 -4 -2 -9 0
profiteer break.suspicion 13 -17 0 10 -1 20 1 -6 -3 -2 38 -21 16 -19 -11 13 -20 1 -2 -7 -7 -5 -2
profiteer break.decisive -1 9 0 -4 7 -3 6 0 -11 -6 -17 10 5 0 -10 7 2 14 10 -4 7 10 -2
profiteer break.decisiveFondness 27 -1 17 -5 -10 -18 10 3 -19 -20 -2 27 13 -5 -17 -18 -9 20 6 4 3 -21 6
profiteer break.soonFondness -6 2 -17 8 -3 5 -7 -5 20 -22 -2 7 14 9 6 -6 -7 -4 10 2 5 -20 -14
profiteer break.spentFondness -17 24 -42 7 38 -7 15 15 6 7 -2 0 21 4 -31 -14 19 14 -16 -6 -1 0 -11
profiteer break.lastingFondness 67 -5 0 30 -8 -12 -6 2 19 -37 29 30 -1 -15 9 9 -14 16 -20 8 6 -17 -1
profiteer break.idleFondness 4 -16 20 1 9 -4 -2 -2 -6 16 8 -6 27 2 23 5 4 -12 -6 4 4 -3 -14
profiteer break.waitingFondness 6 -17 8 12 2 -8 -41 -37 -15 7 5 -20 26 -4 -1 19 12 -14 -13 5 4 4 5
profiteer break.mate 5 2 0 3 -1 4 4 3 2 9 15 6 -10 -29 16 -6 -6 -4 33 5 -3 -14 57
profiteer break.rival -22 -8 9 0 3 10 11 3 -3 -9 13 -4 2 1 5 2 -3 -3 3 -5 5 9 13
profiteer break.geologist 3 -4 20 18 12 -1 1 1 2 -18 3 -6 -7 20 -7 -5 -1 -5 23 5 1 -1 5
profiteer break.thief 0 0 -6 -11 -1 -3 1 8 -11 0 16 4 4 9 4 -16 -3 -18 3 -1 -3 7 3
profiteer trap.fondness -5 17 -13 3 14 -18 -2 2 6 2 -4 23 -8 11 -3 -19 -2 18 4 5 -5 -13 -7
profiteer trap.sureness 24 -2 16 -1 -6 -5 -1 0 14 3 16 25 2 -8 -2 16 -9 13 10 -4 6 -23 16
profiteer trap.suspicion 20 -11 -3 23 9 9 7 0 -3 -25 33 -3 -15 -18 8 17 -14 7 -2 -7 3 3 -15
profiteer trap.decisive 3 26 6 16 -9 11 2 4 3 -1 -6 -18 6 6 14 -4 5 -21 22 3 2 6 13
profiteer trap.decisiveFondness 16 15 -11 16 -10 -1 4 -2 -16 -1 0 -15 20 -4 12 -7 -21 -4 -5 0 -4 -22 7
profiteer trap.soonFondness -10 -16 -7 -15 -24 1 -5 -5 15 -16 -15 -8 5 14 -7 21 -24 23 -2 -1 -6 -5 -9
profiteer trap.spentFondness 23 4 12 27 -6 -2 8 7 0 6 14 2 9 -5 4 0 -9 -9 -17 2 0 -3 8
profiteer trap.lastingFondness 25 14 -14 29 14 7 -7 -2 -20 -31 25 -10 4 -8 2 1 -38 28 12 -8 -4 -4 18
profiteer trap.idleFondness 20 -15 24 23 4 -25 -6 -6 -3 9 19 -9 7 -4 28 -15 -25 -6 -5 -1 9 6 -12
profiteer trap.waitingFondness 10 -2 15 3 -6 -8 -1 3 7 -8 -12 0 18 0 20 12 -8 -9 -18 5 2 8 5
profiteer trap.mate 40 20 6 -2 -16 2 20 8 -16 -16 -28 -6 35 9 -21 -6 -35 21 0 -5 -5 2 23
profiteer trap.rival -10 -13 26 1 -5 -3 2 -1 -18 -1 -14 1 0 -12 0 -10 -19 12 -23 11 -6 7 -4
profiteer trap.geologist 14 -3 4 -24 9 3 5 -5 -24 -21 4 11 5 3 -13 9 -6 15 3 1 1 11 6
profiteer trap.thief -25 -9 -10 13 6 -14 2 4 11 13 -5 -23 -24 19 21 3 -10 -14 -21 -6 -1 8 -13
profiteer repair.fondness -15 7 -6 2 -4 11 6 17 3 1 13 0 3 4 0 0 4 0 13 3 -3 19 7
profiteer repair.sureness -1 -3 14 -13 3 -1 2 0 -7 -1 -17 17 -9 12 13 19 0 -5 6 -1 -2 14 4
profiteer repair.suspicion -9 11 -11 1 2 11 -13 0 -2 15 -1 6 18 2 -12 6 -12 11 3 1 7 14 25
profiteer repair.decisive -7 20 -24 -5 -20 5 -10 -15 -4 -8 14 26 17 -12 -7 10 -7 -17 9 -2 0 -25 -16
profiteer repair.decisiveFondness -4 4 -20 -3 6 26 1 -6 14 -18 1 -1 6 -9 -22 3 3 -23 6 2 -3 13 10
profiteer repair.soonFondness 3 5 -8 0 -13 4 -10 -12 3 5 19 36 15 -12 -27 -11 29 -43 -2 4 -2 2 0
profiteer repair.spentFondness 14 0 18 7 19 -21 41 56 -5 -5 5 -9 -15 1 25 12 -15 11 23 0 2 -11 10
profiteer repair.lastingFondness -4 -13 13 -9 14 5 -20 -20 9 2 -6 -13 3 15 8 -26 23 -4 19 0 3 -13 -23
profiteer repair.idleFondness 6 -33 6 -18 -5 -6 13 11 -3 -7 1 -7 9 26 13 -2 -3 10 -14 3 0 4 16
profiteer repair.waitingFondness 14 5 -36 -3 18 -13 41 38 6 6 22 10 2 19 -2 7 -8 -1 12 3 4 -28 -16
profiteer repair.mate -1 12 -31 -5 -19 15 -25 -21 -1 32 -2 -1 4 -11 -12 -10 39 -21 -5 0 -1 12 11
profiteer repair.rival 0 -6 -4 4 3 8 0 -1 4 -6 -5 4 -4 -14 -5 -4 3 7 -3 -5 0 5 5
profiteer repair.geologist -14 -23 26 -58 42 -6 8 28 -18 -18 1 0 -14 27 20 -6 15 13 -11 0 2 -13 20
profiteer repair.thief -23 -3 5 -8 -19 -15 19 33 18 -6 17 3 14 11 26 -12 20 -24 22 -3 1 3 -18
profiteer free.fondness -14 9 -14 -3 8 7 2 0 13 -5 8 -6 -3 -3 -7 16 2 6 4 -1 2 5 4
profiteer free.sureness -7 8 -10 1 15 2 0 -1 7 -5 8 -9 -4 -8 -5 22 -2 11 4 -2 4 4 -10
profiteer free.suspicion -8 3 1 10 7 10 -10 -13 6 7 -1 -9 -11 -1 3 16 -14 5 15 0 1 -9 0
profiteer free.decisive 5 -25 -3 5 3 -12 -6 -2 12 19 2 13 19 21 -2 -11 -20 4 1 5 3 -2 5
profiteer free.decisiveFondness -10 8 -7 -3 9 12 -2 -1 6 -3 19 -7 -3 3 3 7 6 -3 -10 -1 3 -2 10
profiteer free.soonFondness 0 0 2 2 11 9 2 4 2 7 16 -11 -8 13 5 -9 9 -4 10 -2 -3 7 -3
profiteer free.spentFondness 2 5 5 -2 8 3 -11 -16 3 2 8 -1 4 -11 -20 -5 4 6 -4 0 0 0 -8
profiteer free.lastingFondness -17 9 -8 -6 9 6 -3 -8 14 -8 -8 0 2 -8 -11 19 3 14 4 2 1 10 3
profiteer free.idleFondness -19 2 -5 5 11 11 4 9 12 -12 3 -2 1 -17 0 -3 3 15 -4 -6 -2 10 1
profiteer free.waitingFondness -2 7 -1 -11 17 -4 -13 -15 -1 1 7 9 9 -3 3 -1 15 21 9 5 3 15 -8
profiteer free.mate -17 7 -18 -20 19 -2 -10 -13 19 4 -8 2 -6 -1 -22 27 -6 23 4 -3 5 5 -20
profiteer free.rival 5 3 -3 4 -3 -4 3 2 -5 -5 -5 4 2 6 -3 -9 3 -1 1 9 -5 2 7
profiteer free.geologist -10 -10 8 -13 10 -6 -3 -4 1 8 -1 9 -1 -1 -3 -6 2 -7 -17 -1 1 0 0
profiteer free.thief -8 -7 9 18 -9 8 10 12 -8 -17 2 -6 3 4 8 -23 16 5 -13 -5 4 10 2
profiteer hats.fondness 31 -7 17 38 -7 3 32 45 -14 -13 19 -31 0 -11 -14 -6 44 -56 -15 0 3 -35 -52
profiteer hats.sureness -1 8 12 32 42 15 25 28 -18 -6 1 -40 11 -25 -14 -12 24 -30 -18 -1 2 -20 6
profiteer hats.suspicion 4 78 -15 68 15 -7 40 69 -21 -50 -4 -64 9 -83 -40 -24 18 -63 32 4 -6 -11 -79
profiteer hats.decisive -44 -30 16 49 54 1 29 35 18 35 -43 -95 -12 23 -14 53 18 11 -17 1 -8 40 19
profiteer hats.decisiveFondness -19 -22 27 19 7 -9 41 43 -11 -6 10 33 23 1 -32 12 -43 -43 -12 -4 3 -34 -7
profiteer hats.soonFondness -32 35 -34 -32 24 10 40 61 -1 -38 -45 17 0 76 27 -33 20 4 5 4 4 12 -22
profiteer hats.spentFondness 82 38 -28 14 76 -44 66 92 -12 -11 95 -22 -26 -52 -12 7 -5 11 12 0 -7 -7 16
profiteer hats.idleFondness 3 20 -8 26 -8 2 11 6 -21 26 -51 -53 1 55 25 19 -28 35 34 2 12 58 23
profiteer hats.waitingFondness 57 12 4 51 -12 -18 60 69 -6 50 39 -38 -6 -55 19 -38 12 -50 -29 -1 -3 -44 41
profiteer hats.mate 158 15 -29 66 27 -52 17 50 -11 10 -83 -23 -70 -8 -1 -12 -35 58 59 -11 -22 -11 -89
profiteer hats.rival -24 1 -12 0 -13 16 -10 -10 7 -7 31 41 16 3 3 2 21 -23 -7 -8 0 -20 -13
profiteer hats.geologist 3 -47 1 -47 -13 76 -82 -106 -13 -34 -145 67 126 42 -4 -46 -81 -49 -49 -13 -18 5 59
profiteer hats.thief -50 7 -3 28 40 4 12 35 -24 34 17 -47 -62 23 -29 -34 5 24 59 3 5 40 17
geologist habit 95 -14 15 -8 1 -11 0 2 0 -4 1 8 3 -2 -6 1 -27 -14 -10 -1 0 -42 1
geologist keep 3 9 4 -8 0 5 -17 -10 -1 -25 -2 10 4 4 1 -2 -16 4 -1 -1 -1 -23 -8
geologist exposure -17 12 -9 1 -1 -25 -2 -1 -2 -19 -2 10 5 -2 0 -12 -5 4 19 -1 2 -8 34
geologist findsGold 142 -41 26 -21 21 17 61 34 10 -54 14 -26 18 -16 -13 -72 -28 7 -5 1 -21 24 164
geologist findsGoldShutOut 0 -1 1 0 0 1 0 0 0 0 0 0 -1 0 0 -1 0 0 0 0 0 0 0
geologist detour -3 0 -5 -4 7 -3 -7 -5 1 -2 -8 -5 3 -2 -1 -4 -2 1 -4 4 1 3 -7
geologist aside 0 -12 6 -7 -5 -5 -3 -1 11 3 -3 0 -2 -12 8 -4 0 8 13 0 0 3 5
geologist atBestEnd -4 -9 -3 -4 -2 17 2 6 3 1 -2 2 2 6 -8 6 6 10 0 3 1 3 14
geologist turnsBestEnd -5 7 11 -5 9 5 -1 -3 -15 1 4 -6 9 -7 5 -2 4 -13 -9 0 -3 5 5
geologist closesLoop -2 0 3 -1 -4 1 2 1 -9 2 7 -1 -1 -1 -1 -7 4 -1 6 0 -1 2 -1
geologist ownDoorOnWay -16 -5 6 8 5 -6 -4 -3 9 -10 18 3 -7 1 3 -2 16 7 9 6 -5 8 -9
geologist cutsTunnel -3 -12 0 -7 2 2 7 4 2 10 -5 6 0 22 -10 -4 -8 -5 4 -2 2 1 -5
geologist cutsFarBack -3 9 -18 6 -20 -5 32 10 18 -27 -7 -38 -1 2 10 -19 49 13 -21 1 0 10 13
geologist news 4 7 -27 10 -25 -6 6 7 8 -6 14 3 12 -3 9 84 -10 -3 8 -5 -4 2 -1
geologist likelyGoal -5 2 -9 -10 14 -1 -7 1 -3 12 5 -17 0 3 -8 5 -6 22 5 -1 -1 11 6
geologist outerGoal 7 -6 11 5 -6 -1 -6 -6 0 2 -7 -5 -12 -4 8 -8 1 -2 0 0 0 9 -12
geologist reportedGoal -6 -4 5 -7 -2 2 0 -2 -5 -4 12 -2 9 11 -4 -1 13 2 -4 0 -1 5 -4
geologist mendSelf -5 18 -24 8 -18 16 -11 -8 4 -6 -3 8 17 4 -12 -21 33 -28 1 0 1 19 -9
geologist mendSelfFully 27 25 -30 26 9 32 -5 -4 -11 -8 -37 -10 7 1 20 5 53 20 14 0 -4 12 4
geologist mendSelfWithPaths 22 12 -6 15 0 -14 9 5 -9 21 -17 -12 17 -7 -14 6 6 -18 -1 -6 4 -17 9
geologist mendSelfAtRisk -18 -4 -9 -14 22 8 -2 1 16 17 1 -4 2 -9 -12 0 -6 13 8 4 1 5 15
geologist freeSelf 21 20 -5 19 13 21 4 2 4 -26 -29 -9 1 8 -3 5 -4 15 6 0 -1 2 15
geologist freeSelfAtRisk 18 3 -5 -1 -19 0 0 -1 -14 -2 -1 -1 6 6 -3 -3 11 0 10 2 -2 19 13
geologist shedTool 5 3 -15 5 4 29 34 27 2 0 -2 -6 -13 -5 2 -2 67 -18 -9 0 0 1 -30
geologist shedTrap 34 23 2 8 -7 44 22 22 -23 -30 -13 -34 -16 -8 1 17 -45 0 -7 -4 1 -55 -37
geologist theftAtRisk -111 -7 19 25 22 17 17 5 1 -51 11 -18 -18 -11 4 56 29 -24 -2 -7 1 47 -12
geologist theftTrapped 44 20 -48 -3 -15 -20 -5 -2 4 18 3 1 1 2 -7 5 18 4 -12 -4 -2 16 1
geologist handsoffTrapped 27 1 9 1 -3 3 -7 -3 -4 -7 -5 -21 -22 -8 -8 -14 -7 4 9 0 3 -13 -10
geologist handsoffCrystals 12 -11 28 -17 -10 -13 -5 1 -20 28 -17 12 -2 28 -20 -1 8 16 -6 -1 -1 7 -31
geologist inspectDoubt -16 6 1 8 -1 -3 5 2 3 5 7 -12 -1 11 -6 -4 19 -7 -10 -1 -3 14 5
geologist swapMoreCards 98 -2 13 -13 7 3 18 -10 -60 31 -16 -9 4 16 -1 54 -13 -33 -55 1 1 19 -28
geologist swapGoodHand -41 -30 -2 -9 12 -1 -24 -3 20 1 8 13 26 -35 15 -31 -12 26 15 -18 9 1 -18
geologist swapFondness -2 9 -9 3 -11 -2 -9 1 2 1 -10 13 4 10 12 6 23 -1 -8 2 -6 -3 -13
geologist swapGeologist 7 -14 -11 -6 37 9 2 7 32 -6 -39 18 -1 2 16 12 7 -42 -7 14 10 -8 0
geologist swapWaiting 4 32 -31 2 -24 -47 -13 1 -16 10 9 -6 34 -23 5 -22 13 45 -12 0 -6 3 19
geologist ownHat 4 -61 9 -10 8 -92 7 0 -15 29 -23 -2 15 3 -18 -8 -55 -26 -1 5 0 -26 47
geologist ownHatHabit 63 25 9 53 -16 23 9 28 -9 -32 13 17 -18 13 -31 4 42 35 -7 3 10 -10 -37
geologist ownHatForCrystals 86 -8 -32 -19 -27 7 -13 4 -2 26 -37 -4 27 12 39 30 17 45 -27 0 29 -6 3
geologist ownHatCrystals 12 -1 -10 -29 27 -10 16 -2 -30 -24 -20 -5 -48 -40 21 47 -59 -43 6 -4 3 -4 22
geologist playTwin 13 -6 3 2 3 -2 -1 -1 1 -2 4 2 -7 1 3 7 1 4 -4 -1 0 -4 -10
geologist discardTwin 2 2 -1 6 -8 6 -2 -1 7 3 2 -2 -5 3 0 1 0 -5 -8 0 -1 0 4
geologist discardCrystal -124 -30 -31 -5 -17 18 -68 -20 40 9 -4 41 12 10 -33 -6 -99 -40 -35 -1 -1 -12 62
geologist discardOwnDoor -4 0 2 -3 0 -1 10 4 2 -5 0 1 1 0 0 -9 -4 -3 -1 -1 -1 0 7
geologist discardRivalDoor -4 1 5 3 -1 3 1 -3 4 -4 3 -2 2 3 2 -1 3 0 3 0 -2 1 4
geologist discardStale -12 18 -19 -17 8 -33 22 33 2 -24 10 3 -16 -16 4 17 -6 9 25 2 -2 -1 -14
geologist discardCure -22 -9 -2 -9 -1 7 -2 0 -4 -6 0 -5 -16 -1 2 -8 16 21 -3 1 1 19 -2
geologist discardWanted -2 -2 0 2 -1 -4 0 -2 -1 3 5 -1 -3 2 -5 5 -10 9 7 0 0 2 -5
geologist idle 6 -1 -3 -9 3 -1 -7 -5 4 9 -3 -4 12 5 -9 6 -38 -3 2 1 2 1 0
geologist discardTwo -4 -4 -11 1 0 -5 37 58 36 -1 7 -6 -5 9 1 -1 -4 -8 3 0 1 6 12
geologist discardThree -22 -13 -15 -5 0 -3 17 22 52 28 0 3 6 6 -2 0 -8 0 9 -1 3 9 7
geologist lie 1 -4 -1 1 12 -5 -4 6 22 13 -26 -4 0 -6 -7 1 -9 8 -11 0 0 4 -1
geologist lieOfGold 9 7 1 1 -34 2 5 -11 -19 -2 -8 8 3 0 0 30 10 6 15 -1 -1 -7 8
geologist lieAgainstWitnesses 7 3 -13 2 10 -13 0 -1 -20 1 30 5 -6 5 10 -16 -20 -2 17 0 0 -2 11
geologist lieWithOthers -34 14 -16 5 33 22 0 23 54 -5 -5 -8 -6 -18 -6 15 -15 -18 17 0 0 6 -3
geologist play.cross 3 4 -3 -1 -1 3 3 6 2 -3 2 8 7 7 -1 14 -20 6 2 0 -2 1 -4
geologist play.eastTee 0 -5 -16 3 8 9 -5 -2 3 2 -2 -7 6 8 -12 4 -14 15 -4 1 3 4 2
geologist play.east -9 -1 -18 4 -9 14 -6 0 9 -6 10 -6 6 19 -4 -6 -16 0 -6 -3 0 -1 8
geologist play.northTee 6 2 4 -8 -7 4 5 3 9 3 -4 -5 10 1 2 11 -24 -14 7 -2 2 -4 -7
geologist play.north -1 -7 -6 -11 -6 1 -2 -1 1 5 -2 -9 0 10 -3 -10 -25 5 -20 -3 0 -1 -7
geologist play.bend 3 0 1 -1 -2 3 -4 2 8 3 -2 8 5 3 -8 1 -24 4 8 1 0 1 -2
geologist play.deadEnd -7 3 -10 -15 -8 5 -4 -1 9 3 7 -2 8 0 -16 13 -22 1 -18 -4 -3 0 -10
geologist play.ladder -4 2 -2 -5 14 -2 9 9 7 5 7 15 -6 6 2 1 -18 7 1 -1 1 4 9
geologist play.break 10 14 -7 -10 -6 -11 -7 5 25 14 -14 -5 5 30 -5 -5 -7 -1 6 3 -2 -13 -4
geologist play.repair 62 -3 21 3 -8 -13 21 18 -16 10 12 -10 -21 -9 -9 37 -19 1 -15 0 0 1 -33
geologist play.doubleRepair 38 1 0 16 1 -1 18 11 -23 -24 1 -37 -19 20 5 -16 1 3 -26 2 6 8 7
geologist play.map -30 9 -8 9 16 15 6 5 6 14 -5 -6 15 11 -3 -44 13 -10 13 4 3 11 3
geologist play.rockfall 47 3 6 18 -14 5 -9 -5 2 -20 -12 10 -5 -2 -29 6 -42 12 -35 0 -6 -14 -26
geologist play.theft 27 12 16 5 -2 6 5 5 10 30 10 16 16 15 -1 -23 31 -14 -2 13 0 36 -4
geologist play.handsoff -39 -18 -22 28 12 23 7 0 -8 -10 1 -23 -12 -20 22 11 33 -24 8 -1 1 54 -19
geologist play.swap 3 22 -6 2 -31 15 18 4 -16 -19 10 5 0 11 6 -13 -32 5 -15 -2 1 -10 16
geologist play.inspect 6 2 -3 -1 1 2 1 0 3 -4 5 2 3 0 -2 -9 3 0 -1 -1 8 9 -7
geologist play.hats -63 -77 26 -28 37 -15 -37 -16 5 -4 -46 19 20 20 36 16 -30 -16 -13 -1 3 -30 139
geologist play.trap 0 26 -21 -16 5 -7 -10 -4 31 9 17 6 0 12 -30 13 -2 28 15 3 -3 -3 1
geologist play.free 40 -8 -8 -5 -2 -2 3 7 -30 1 1 -12 10 -14 -5 12 -29 15 10 5 1 -12 -33
geologist discard.cross 4 11 9 -1 10 2 5 -5 7 -13 7 5 -1 -4 10 -10 16 -4 0 0 0 6 -9
geologist discard.eastTee 10 8 -13 -1 -6 16 2 5 8 -13 6 0 -4 8 -3 -6 5 -15 -13 1 1 5 2
geologist discard.east 11 3 8 3 5 6 3 -2 3 0 -6 -6 3 -1 8 -1 7 5 7 1 1 -10 3
geologist discard.northTee 8 11 -3 -2 -5 6 -7 -6 15 -4 7 1 7 -1 6 6 4 3 2 -1 -1 -6 3
geologist discard.north 11 6 -2 -1 -1 0 -5 -9 -3 -1 -5 -4 -5 -1 4 -13 7 2 -4 1 0 -5 -3
geologist discard.bend 7 -1 2 1 0 -1 -7 -7 0 -5 -3 2 1 -1 11 -4 11 8 5 0 0 -2 -7
geologist discard.deadEnd 3 7 -3 -6 -5 8 -2 -5 -9 -10 1 6 1 -5 5 -4 5 7 -1 1 -1 0 -5
geologist discard.ladder 4 -10 -5 -5 11 -10 0 0 1 -2 -5 9 -3 16 3 -2 18 7 2 -1 -2 11 -6
geologist discard.break 17 9 1 13 -12 3 16 12 9 -7 9 9 -4 7 -5 2 13 -14 6 -2 1 -2 -9
geologist discard.repair 26 5 1 3 4 10 13 10 1 9 -1 -3 -6 -10 6 2 -2 2 -6 0 1 -10 0
geologist discard.doubleRepair 18 -7 3 1 -13 -1 23 25 14 -15 3 9 -11 -5 14 -4 -1 0 -12 -1 0 -10 -7
geologist discard.map 0 4 -13 14 12 9 6 4 4 3 -4 10 2 6 14 -14 7 -4 6 -1 0 -20 -3
geologist discard.rockfall 32 7 8 5 -13 -13 15 15 14 11 1 5 -9 -25 -3 20 19 0 -6 -2 -1 5 -4
geologist discard.theft -127 7 -6 -9 40 -15 14 32 27 27 -20 -39 -21 -31 -7 -15 51 -27 39 -3 -4 2 -10
geologist discard.handsoff -36 -22 8 12 -18 -15 5 -2 -3 12 -7 1 -6 -17 13 4 17 -13 8 -1 2 2 -10
geologist discard.swap -10 -7 7 -1 -15 7 -8 -13 -2 -10 -3 -4 -1 -19 1 24 -5 12 4 1 0 1 -3
geologist discard.inspect 0 0 -8 -6 1 9 8 -3 -18 -15 26 2 -3 -4 4 -18 15 2 -5 -3 1 -5 -6
geologist discard.hats -99 -25 25 -23 14 -22 23 46 14 12 -24 -5 -33 -40 -9 23 21 -21 85 4 -1 -19 32
geologist discard.trap -2 12 -21 -9 -4 -4 -7 -12 -2 10 3 9 -2 9 -10 -7 7 -8 5 1 0 -2 -20
geologist discard.free 28 -6 -1 19 -13 14 14 15 3 20 10 -13 5 5 -11 18 20 7 -31 0 1 -8 -10
geologist lay.gain -11 -21 -11 -15 -19 8 -17 10 15 6 -29 3 -18 -9 -21 5 19 18 7 0 -1 10 -13
geologist lay.loss 9 2 1 10 20 6 -4 -1 1 -1 18 6 -6 -14 -7 16 -24 5 8 -1 -3 -16 18
geologist lay.scarceGain 12 -9 -2 5 -11 9 14 -3 -10 6 -8 -1 -1 9 7 -4 1 -8 2 -2 -3 7 15
geologist lay.scarceLoss 4 -9 1 -9 3 2 13 7 -4 -22 -13 -2 16 3 -7 -7 3 2 2 -1 1 -2 -8
geologist lay.secondEnd -2 -9 11 -10 0 4 2 3 1 3 1 6 -3 0 0 -6 7 -6 -3 1 0 2 5
geologist lay.looksHelpful -14 2 -23 3 -6 -6 -19 -4 17 -12 -20 -6 -5 2 -1 -1 7 -1 8 0 3 5 4
geologist lay.looksHarmful -4 2 -5 -3 7 -12 2 -8 -5 5 -4 -25 15 19 -3 -1 -3 -3 0 3 1 3 2
geologist lay.looksWrecking 13 -30 13 -14 22 22 -5 3 -3 14 14 -4 11 3 -24 24 -17 -8 -1 1 -1 -12 4
geologist lay.oneAway 43 -32 43 -26 6 32 2 0 -47 -3 40 -14 79 30 16 -11 -30 -34 -20 11 30 -8 -78
geologist lay.twoAway 14 23 -38 20 -1 29 -10 -7 -14 -1 33 -30 10 64 14 22 -22 -43 -7 6 2 -5 -27
geologist lay.oneAwayForTeam 34 -33 26 -31 17 11 -30 -16 -25 26 -45 -8 17 10 0 -20 -21 -22 -6 -2 -23 -4 -26
geologist lay.twoAwayForTeam 14 4 -5 1 0 -10 3 -8 -6 -13 11 5 16 44 3 1 -12 -27 6 -3 15 -4 2
geologist lay.canGoOn -8 7 -3 7 -4 -6 -2 3 12 3 -1 3 -5 6 -2 -1 1 11 -4 -2 -1 2 1
geologist lay.crystal 18 -2 8 12 -5 -4 18 16 1 15 2 -11 -14 7 3 -3 19 -12 10 -1 2 39 18
geologist lay.ownDoor 1 2 -1 0 -6 1 5 4 9 -1 -4 0 3 4 -5 2 4 -3 -5 -5 4 5 2
geologist lay.rivalDoor -6 1 2 3 -2 4 -1 0 -2 -3 6 1 -1 4 1 2 5 0 -4 1 -5 2 -1
geologist lay.gainShutOut -2 -16 0 -1 -12 2 -6 -3 19 7 8 3 -2 -1 -7 11 1 -4 9 25 0 -2 -2
geologist lay.shutsOutRivals 3 -14 26 1 -10 1 -9 -5 4 17 -1 -2 -4 6 4 8 -3 -4 2 -8 1 -1 -14
geologist rockfall.gain 11 6 -16 19 19 22 -2 6 3 0 26 -19 11 37 -18 8 9 -9 -2 -1 -1 19 1
geologist rockfall.loss 16 5 -17 -3 -3 -7 -13 -5 -16 -18 -2 9 13 1 -12 15 -15 15 -6 1 -5 -14 15
geologist rockfall.scarceGain 22 -43 3 14 5 5 -18 -22 -13 13 -18 -39 2 44 -11 -5 -12 4 22 -2 4 -6 6
geologist rockfall.scarceLoss -2 -6 6 16 -2 14 22 10 22 -20 -2 -6 -13 1 -6 2 13 8 -8 3 3 -9 -6
geologist rockfall.secondEnd -20 -7 17 11 -22 4 9 7 1 15 2 5 9 -8 -3 1 4 -9 4 1 2 13 -7
geologist rockfall.looksHelpful -12 19 16 2 -14 25 2 -1 -1 -19 24 -28 -33 7 -15 -5 3 3 7 1 6 -15 10
geologist rockfall.looksHarmful -3 3 7 -8 -23 -17 10 12 12 8 -7 -27 -4 11 2 -17 -6 -6 26 2 1 1 22
geologist rockfall.looksWrecking 4 -25 -3 3 6 20 0 1 -2 25 -13 20 -4 14 -14 24 -2 2 -24 4 -3 0 -5
geologist rockfall.oneAway 19 -31 39 -9 -45 49 21 16 30 -47 58 21 54 39 -69 10 8 -38 -20 -10 14 -4 -75
geologist rockfall.twoAway 10 -11 22 0 -8 -7 -1 -6 -33 6 -13 8 -13 18 15 24 14 -2 -39 26 4 -22 -17
geologist rockfall.oneAwayForTeam 7 -17 -8 19 30 27 -13 -9 21 7 -22 0 -22 9 22 22 -25 1 1 15 34 -16 6
geologist rockfall.twoAwayForTeam 2 9 -41 16 12 11 -14 -2 0 8 1 -1 -2 1 -4 8 10 -1 -8 -29 6 -17 11
geologist rockfall.canGoOn -6 9 -4 6 20 2 9 -1 -14 9 4 13 1 -10 7 15 -34 -14 -18 4 3 -9 -8
geologist rockfall.crystal -42 -10 -7 -17 16 -25 -8 -3 17 18 20 17 12 13 -6 4 -22 -8 5 -1 1 -23 23
geologist rockfall.ownDoor -17 -3 0 4 8 2 7 3 9 9 10 -12 -4 0 -10 1 -15 3 9 3 -2 5 -9
geologist rockfall.rivalDoor -13 2 -13 -2 -8 3 -1 1 -5 -5 -2 12 -8 -4 -10 -1 10 -13 -3 -3 -5 -2 12
geologist rockfall.gainShutOut -6 0 -11 5 -10 -9 5 1 9 -3 7 -4 -20 -23 -17 -11 7 9 27 25 -15 8 -11
geologist rockfall.shutsOutRivals -7 -7 21 15 7 -15 5 0 19 2 -4 -13 -7 4 0 13 10 22 24 13 -5 1 -11
geologist break.fondness 12 -10 20 6 -10 -14 -4 -7 -6 -7 -28 -4 2 1 19 -3 -17 -5 5 -5 1 -14 -17
geologist break.sureness 20 3 2 -2 5 -5 2 2 -2 5 24 2 0 3 1 0 -2 9 0 -4 -2 -5 4
geologist break.suspicion 39 3 -9 17 -3 10 -4 -19 -27 -29 47 -5 12 6 18 8 -24 -3 -2 -7 -7 -8 -18
geologist break.decisive -10 7 -8 1 9 4 4 3 -6 3 -17 4 13 -18 1 0 2 -1 5 -4 7 12 7
geologist break.decisiveFondness 18 3 22 1 -12 -9 5 0 -15 -13 -15 20 18 -2 -12 -3 -15 8 10 4 3 -14 9
geologist break.soonFondness 2 0 -5 5 -12 1 -4 -2 3 -12 -10 6 4 -8 4 -6 -4 3 -2 2 5 -11 -2
geologist break.spentFondness -13 11 -30 5 16 -2 6 3 4 -1 2 -3 8 7 -17 -12 9 9 -10 -6 -1 3 -5
geologist break.lastingFondness 35 -7 6 17 -10 -9 2 1 18 -15 10 6 -2 -7 -9 -1 -14 5 -22 8 6 -3 8
geologist break.idleFondness 2 2 11 9 -8 -6 -4 -6 1 6 -13 -7 12 4 6 -4 0 -4 -3 4 4 -6 -8
geologist break.waitingFondness 11 -10 12 8 -1 -4 -15 -12 -10 11 -1 -10 21 0 -4 1 7 -15 0 5 4 4 10
geologist break.mate -17 -10 -2 9 6 -1 -2 4 -8 1 29 19 -11 -33 27 2 -2 5 30 5 -3 -7 31
geologist break.rival -22 -8 9 0 3 10 11 3 -3 -9 13 -4 2 1 5 2 -3 -3 3 -5 5 9 13
geologist break.geologist -9 -10 3 12 5 5 2 4 -14 -9 28 8 -5 -14 8 -4 3 5 19 5 1 1 -12
geologist break.thief 2 -14 3 0 1 0 -3 -2 0 -4 8 -16 -7 -4 -19 -14 -4 6 9 -1 -3 15 -10
geologist trap.fondness 4 4 -2 0 -5 -10 1 3 13 -6 -6 22 -5 12 -2 -8 1 20 1 5 -5 -9 4
geologist trap.sureness 17 -4 11 -3 -10 0 -1 -1 12 -4 16 12 7 -4 -3 17 -3 6 4 -4 6 -12 8
geologist trap.suspicion 6 -33 9 21 -8 -10 5 4 25 -20 20 32 -1 3 -10 21 -6 33 3 -7 3 1 -20
geologist trap.decisive 7 42 -27 11 -11 20 2 6 12 2 15 -30 20 3 22 -23 -3 -38 9 3 2 10 30
geologist trap.decisiveFondness 19 13 -2 3 -10 6 5 3 -10 0 -5 -11 12 0 13 -8 -12 -5 -1 0 -4 -15 21
geologist trap.soonFondness 3 -13 -3 -8 -16 2 0 0 2 -8 -13 -2 2 -1 -5 3 -19 13 0 -1 -6 -2 -1
geologist trap.spentFondness 10 -4 9 12 -8 2 4 3 0 4 10 6 6 1 4 4 -6 -2 -13 2 0 -2 14
geologist trap.lastingFondness 14 17 -14 22 11 6 -3 -3 -2 -14 20 -5 3 -2 8 2 -18 16 -1 -8 -4 -2 17
geologist trap.idleFondness 11 4 12 14 -8 -8 -4 -2 1 2 -8 -6 6 3 13 -8 -11 -3 1 -1 9 6 -2
geologist trap.waitingFondness 5 -5 8 -1 -1 -5 -5 -1 3 -2 -15 4 9 -1 19 7 -8 0 -11 5 2 3 13
geologist trap.mate 65 26 21 -16 -28 31 30 9 -24 -22 -21 -7 21 22 -24 -10 -35 33 -3 -5 -5 7 67
geologist trap.rival -10 -13 26 1 -5 -3 2 -1 -18 -1 -14 1 0 -12 0 -10 -19 12 -23 11 -6 7 -4
geologist trap.geologist 46 5 17 -25 -22 32 25 1 -30 -23 -8 2 4 8 -15 4 -12 38 -9 1 1 6 52
geologist trap.thief 5 -33 2 4 13 1 14 19 -13 26 -11 -22 -19 13 -4 -4 -9 -3 -5 -6 -1 1 -29
geologist repair.fondness -20 5 -3 1 5 10 -3 3 10 1 20 7 8 0 0 -4 7 -6 5 3 -3 9 4
geologist repair.sureness 1 -3 13 -5 1 -3 0 -5 -4 1 -6 6 -3 5 7 14 -1 -5 -2 -1 -2 3 0
geologist repair.suspicion -18 13 -4 -9 6 -5 6 7 -2 15 32 19 22 19 1 -3 -15 -6 11 1 7 8 14
geologist repair.decisive 33 -1 2 -12 -13 -3 1 2 -4 14 12 -2 -12 -19 -22 21 -36 3 4 -2 0 1 -27
geologist repair.decisiveFondness -16 -1 -6 -4 13 16 -3 -5 17 -7 14 5 2 -6 -2 -2 4 -13 3 2 -3 5 18
geologist repair.soonFondness 2 3 2 -4 -8 -2 -3 -6 1 7 15 20 9 -11 -10 -6 22 -19 4 4 -2 5 5
geologist repair.spentFondness 10 0 10 0 15 -7 17 25 -4 2 6 -4 0 -6 11 4 -14 9 8 0 2 -6 16
geologist repair.lastingFondness -6 -3 5 -3 11 10 -15 -13 10 7 3 -2 3 10 3 -20 11 -6 9 0 3 -5 -3
geologist repair.idleFondness 1 -11 1 -8 -2 -7 5 4 0 -8 10 3 8 9 4 -8 5 4 -13 3 0 5 10
geologist repair.waitingFondness 9 -2 -25 -7 13 2 11 10 6 2 6 5 2 10 6 8 -2 -1 0 3 4 -12 -7
geologist repair.mate -5 12 -24 -3 -10 3 -14 -6 -2 10 14 -6 7 1 -14 -14 34 -12 -7 0 -1 0 -13
geologist repair.rival 0 -6 -4 4 3 8 0 -1 4 -6 -5 4 -4 -14 -5 -4 3 7 -3 -5 0 5 5
geologist repair.geologist 3 -6 18 -19 7 -9 6 12 -20 -10 21 -4 -4 6 6 -6 25 -9 -15 0 2 -12 -11
geologist repair.thief -12 22 -12 0 -27 -10 31 46 33 -7 17 -23 -5 3 -13 14 14 0 13 -3 1 8 12
geologist free.fondness -12 1 -8 -7 6 10 0 -1 9 -5 5 0 -5 5 -5 8 8 2 2 -1 2 6 12
geologist free.sureness -2 3 -5 2 10 2 3 0 7 -2 7 -6 -2 -3 1 8 0 5 4 -2 4 4 0
geologist free.suspicion 6 -9 7 -9 11 13 -20 -16 -13 12 16 -18 -40 13 0 29 -10 1 4 0 1 -17 -8
geologist free.decisive 22 -40 6 -19 -9 -21 -4 3 0 39 24 7 17 -9 17 1 -24 -1 -15 5 3 -11 -51
geologist free.decisiveFondness -9 3 -1 -4 11 10 1 1 5 -6 13 1 -5 8 -3 4 9 -5 -6 -1 3 1 13
geologist free.soonFondness -2 0 4 -2 10 7 0 1 2 0 8 -3 -5 13 -3 -4 8 -3 5 -2 -3 4 -2
geologist free.spentFondness 2 1 4 -2 4 2 -5 -7 -1 2 2 1 0 -2 -8 -4 3 3 -3 0 0 0 -2
geologist free.lastingFondness -13 2 -3 -11 7 6 -2 -7 9 -8 -10 2 -2 -1 -6 13 7 6 2 2 1 5 8
geologist free.idleFondness -18 1 -2 4 6 8 6 6 15 -7 7 0 4 -18 -4 -3 10 8 -7 -6 -2 5 0
geologist free.waitingFondness 5 4 0 -8 10 -4 -3 -6 -2 2 4 2 -2 -1 2 1 8 10 2 5 3 5 -1
geologist free.mate -28 0 -15 -20 9 -2 -21 -19 14 8 -9 14 7 -5 -8 19 4 12 -7 -3 5 3 -20
geologist free.rival 5 3 -3 4 -3 -4 3 2 -5 -5 -5 4 2 6 -3 -9 3 -1 1 9 -5 2 7
geologist free.geologist -25 -12 5 -19 5 -5 -14 -14 0 13 -4 22 10 -6 2 4 11 -5 -17 -1 1 1 -9
geologist free.thief 3 -17 4 23 -8 -1 20 25 -22 -11 32 -6 12 8 -11 -26 21 -6 -22 -5 4 6 -8
geologist hats.fondness 16 -26 15 -7 -5 0 -2 0 -6 -5 3 -9 4 1 -4 1 5 -35 -15 0 3 -21 -16
geologist hats.sureness -1 5 14 11 25 13 12 12 -5 0 3 -24 6 -8 -10 -8 19 -15 -11 -1 2 -7 16
geologist hats.suspicion -95 44 -50 -25 21 37 6 21 1 -53 36 19 71 -46 26 2 2 -67 5 4 -6 8 -76
geologist hats.decisive 35 -46 22 19 -20 51 -14 -23 21 28 30 -82 -33 5 -30 20 -2 36 11 1 -8 13 55
geologist hats.decisiveFondness 0 -31 17 2 -10 -3 2 -3 -9 -7 4 10 11 -12 -16 4 -42 -26 -14 -4 3 -20 10
geologist hats.soonFondness -14 23 -21 -19 24 10 1 18 5 -13 -29 -5 5 26 18 -13 2 16 6 4 4 10 -4
geologist hats.spentFondness 40 18 -11 -6 30 -19 34 47 1 -5 60 -8 -10 -26 -4 -1 -4 2 2 0 -7 0 11
geologist hats.idleFondness -10 3 0 16 -14 11 -12 -20 -9 17 -42 -41 7 9 14 -2 -18 9 5 2 12 41 26
geologist hats.waitingFondness 43 3 7 27 8 -16 30 37 0 35 26 -13 1 -31 9 -19 -5 -23 -20 -1 -3 -25 24
geologist hats.mate 436 11 28 17 -60 -35 30 46 -83 -32 -125 -10 -71 71 -24 29 -110 90 85 -11 -22 -24 79
geologist hats.rival -24 1 -12 0 -13 16 -10 -10 7 -7 31 41 16 3 3 2 21 -23 -7 -8 0 -20 -13
geologist hats.geologist 343 -33 46 -54 -64 20 6 -5 -89 -73 -152 38 42 84 -31 12 -134 25 27 -13 -18 -15 134
geologist hats.thief -38 -34 15 40 17 26 13 11 22 -5 28 -45 -46 15 -20 -5 -32 33 57 3 5 20 37
forecast digger -21 61 65 62 -32 11 -8 43 -5 95 -22 83 -72 45 10 -104 27 -17 9 29 -63 -76 -76 63 10 16 95 97 -40 -68 38 -32
forecast saboteur -29 -4 -81 -5 21 30 38 -115 9 -109 -50 41 80 24 -83 -11 63 42 97 -60 2 51 64 -78 29 21 -137 -51 66 -24 14 6
forecast boss -21 24 45 84 -41 95 -22 96 53 63 -5 -162 -54 -24 38 130 -20 38 3 26 134 -8 22 3 54 33 46 22 -10 -119 -30 -137
forecast profiteer -78 50 -20 -29 8 50 34 53 -47 -23 -9 -10 16 105 50 5 -8 48 136 28 -50 33 48 33 99 37 80 -6 84 -50 -56 18
forecast geologist -45 -33 91 -41 -47 20 14 -67 11 148 16 -84 -42 51 49 -40 23 -72 36 33 -20 -11 -52 52 -8 69 -27 36 -56 26 44 -31
forecast distance 32 32 53 17 79 92 -37 32 12 57 29 -2 -4 101 -10 30 70 51 64 26 -27 4 -48 18 -75 9 67 -12 -35 0 -25 -3
forecast near -26 6 -50 90 -70 -4 13 18 -12 7 -4 28 2 -16 20 -33 -23 -48 -37 -9 47 -56 -27 0 15 15 -38 13 44 -21 59 -24
forecast nearest -51 -71 -89 7 -31 -37 -22 -84 29 -59 13 -6 31 -68 -7 36 -56 48 -76 -106 140 22 -25 -85 132 4 -124 -13 145 -36 39 -59
forecast secondEnd 10 12 26 7 33 -9 30 -18 -8 6 14 -41 3 9 -5 2 -9 20 11 -1 19 -9 16 -41 -32 -11 -24 -18 1 11 1 -11
forecast thirdEnd -13 36 -32 39 -8 79 -21 -19 11 1 -7 42 5 23 -11 -45 -6 15 12 -18 6 -22 -44 12 -20 29 30 41 -2 -62 -21 -45
forecast walledIn -38 22 -17 -2 20 -12 56 47 -33 -55 -23 -5 -38 21 31 -30 23 -86 -30 -4 -32 -41 1 7 -49 14 10 3 21 -38 42 -4
forecast heldDistance 11 53 7 46 -26 75 28 73 5 53 -32 -14 -15 18 25 -20 96 1 37 -9 15 -36 -45 16 -22 21 48 31 -36 -57 13 5
forecast heldNear 95 -82 -67 24 -28 -52 24 -63 -33 -91 40 50 -14 -71 18 -38 -79 -75 -71 -39 49 -62 -10 9 45 -60 -59 4 20 -14 31 -57
forecast heldEnd -8 43 33 30 41 83 3 29 17 18 -53 5 -4 68 13 -31 100 17 46 6 -8 -28 -49 -9 -25 17 12 28 -3 10 -17 37
forecast wrongGoal 6 0 -34 23 45 4 33 49 -29 -10 -16 34 -22 -36 -30 5 -32 32 -11 20 26 -22 -43 -17 -8 3 32 16 -12 -27 -30 5
forecast goldSeen -28 23 -32 10 31 19 24 2 -3 -9 4 1 -16 -4 -12 -12 10 -44 13 21 -3 -3 -7 -24 -13 20 33 29 16 -35 -50 -7
forecast goldBelieved 0 -3 -28 30 7 -16 62 -4 -44 6 10 44 -48 -21 1 2 -25 -5 -45 -20 1 17 -6 -29 -11 -26 -20 5 51 22 -26 -23
forecast pile -16 11 -3 -4 -1 -21 -26 -4 -26 20 24 42 -7 -2 -39 22 -15 23 3 7 45 -4 35 20 -25 -4 0 15 37 -22 -19 -25
forecast cards 4 25 -10 49 -16 20 -9 43 34 37 27 -19 -48 3 -8 -14 44 20 53 35 -39 -25 -33 50 -1 -10 10 42 -50 7 0 -12
forecast seats -20 39 -10 -33 -21 -63 5 -37 -4 -23 -36 14 39 18 8 -4 7 7 -36 23 12 32 -29 -54 18 13 -45 -27 18 53 57 37
forecast diggers -39 34 -25 4 -47 8 37 37 -4 7 -29 -2 -9 -23 66 -29 50 -10 -22 37 -17 -30 -51 0 40 7 8 25 -47 -38 22 40
forecast freeDiggers -43 15 -49 12 -42 4 40 4 26 2 -23 32 -48 35 7 -40 -28 -23 -4 34 -12 -20 -42 -54 32 32 58 -9 -62 -6 -7 49
forecast diggersTurns 46 -26 -2 54 -22 -4 -32 16 10 -63 -15 -20 -16 -61 -1 -3 -1 -21 -87 -14 14 13 -35 26 -19 -40 35 -9 31 24 17 12
forecast saboteurs 51 -17 41 36 -49 46 -20 10 29 68 22 33 -72 95 107 -3 63 -33 87 35 33 -39 -65 3 6 25 36 35 -17 -43 22 -43
forecast freeSaboteurs 35 46 35 8 -4 37 -27 3 27 -22 -6 66 17 81 67 -50 68 -4 69 5 30 -27 -54 -3 -39 34 0 10 -24 -35 45 -22
forecast diggersSuspected -3 40 -4 -18 -20 68 15 6 -6 -33 26 44 5 48 35 26 34 16 43 37 -28 10 42 -30 17 17 48 11 -47 -3 -33 12
forecast saboteursSuspected 16 29 7 19 -33 67 20 21 -2 9 15 7 13 63 24 -56 43 -52 -4 8 88 -28 -103 -9 -18 -34 5 11 47 -54 18 -12
forecast diggersMisread -3 35 -18 40 -34 -26 10 73 62 17 -14 -25 -37 -11 -21 40 8 -14 -46 25 1 10 -19 1 -24 -21 26 -36 -60 -6 -34 -8
forecast saboteursRead 36 3 22 1 -15 43 -39 -3 -50 -9 62 -1 -35 27 14 -16 49 28 11 20 25 -34 -58 10 -52 -18 -60 53 34 -53 25 -38
forecast freeSaboteursHidden 27 -23 5 26 -3 33 -45 -11 -52 33 51 56 -23 43 15 -30 43 -4 39 21 27 -28 9 -12 -17 4 -13 -9 13 33 15 -3
forecast extenders 34 4 -17 25 -35 -30 20 -26 32 -11 -1 23 22 -10 2 10 -53 -33 -36 -2 0 -26 -10 24 23 -14 -28 18 -11 -2 -18 -11
forecast extenderNext -22 -5 -21 24 -29 38 -18 -31 -3 -21 7 40 -30 -21 -1 11 17 1 -26 -20 -1 -9 18 2 70 24 -42 -3 31 -51 19 4
forecast blockers -7 36 14 -5 -20 9 22 -6 -20 24 26 24 20 33 -2 19 -5 -2 7 8 -27 -18 -21 -26 -15 12 -28 20 -21 -15 -15 21
forecast blockerNext 16 44 27 5 -6 33 25 7 -13 25 -8 17 31 -1 -11 2 58 41 16 -21 -13 0 23 -13 24 -13 -24 -13 43 24 12 14
forecast curableDiggers -2 6 2 39 2 12 17 33 -6 -37 12 -18 -12 -29 -9 33 -20 -27 -4 10 -32 -5 0 -17 1 9 26 16 9 10 6 -25
forecast curableSaboteurs 16 -18 23 45 -10 24 -19 13 18 -14 18 -15 -20 16 29 15 38 2 17 6 14 -11 25 26 22 7 15 -10 24 -3 4 26
forecast hindered 31 19 -17 56 -10 18 8 37 -2 -20 -2 24 -4 -9 39 -56 5 3 23 94 18 -54 44 54 2 42 135 21 21 -43 -61 11
forecast suspected -2 26 -16 18 -9 10 32 6 -22 -26 -56 16 -36 83 51 -85 28 35 41 86 -35 10 32 -38 -30 33 28 61 52 -44 15 25
forecast hand 28 -24 -39 -93 129 -17 -93 -82 -66 -94 167 -7 123 -76 -77 49 -96 43 -119 -111 67 94 83 -8 -35 -94 -119 -116 94 47 -32 35
forecast canExtend -64 -79 61 59 -45 39 35 -70 -20 7 13 41 -11 -7 15 32 17 132 12 -66 -48 -37 -40 -39 45 -15 -69 68 38 -7 21 -53
forecast mates -25 -63 161 4 -3 86 -72 -119 -73 28 51 60 -93 -67 -85 -171 -33 88 -22 22 46 -70 83 82 -70 40 -15 103 95 -10 -23 -17
forecast rivals -10 11 5 65 -18 8 0 25 9 19 -11 60 -4 6 93 -26 -37 9 -23 16 -24 -2 -118 -16 0 -37 -8 19 -56 -41 62 23
forecast prizeIfFound -50 -69 76 -4 -4 96 -51 -102 -84 -29 118 19 -12 37 -2 -45 4 102 64 -8 -21 23 -34 5 8 -31 -66 18 72 -3 -61 27
forecast prizeIfNot -115 64 -21 18 20 -21 20 36 -45 0 11 4 -58 -23 -1 -59 23 94 35 65 -93 -28 -2 4 89 34 28 46 -32 -3 -52 70
forecast shutOut 114 232 -95 76 34 -11 31 241 174 -11 -136 96 -63 26 62 23 -11 -94 -11 203 -40 -83 24 169 -85 33 256 57 -230 -130 -5 63
forecast rivalsShutOut -49 5 35 3 65 90 -44 -16 -27 74 36 45 -24 63 -57 33 34 95 65 -52 56 -28 13 60 -32 -2 -10 5 6 -25 -32 45
forecast crystalShare 154 128 -110 -124 130 145 -75 180 203 -103 166 98 174 100 -133 163 -41 13 126 -159 93 148 -112 -108 -78 -110 -161 -186 -84 131 -155 125
forecast crystalsToCome 23 45 -131 -119 50 33 -49 59 94 -58 69 81 51 75 -19 151 -103 -2 100 -58 69 107 -138 -35 -54 -98 -85 -118 -73 49 -105 53
forecast crystalsHeld 50 86 10 -6 -11 29 -42 5 18 -3 -6 45 -6 -21 0 124 -6 7 7 -75 2 32 -16 1 18 18 5 -73 -21 -56 -36 15
forecast trapped 42 -21 -7 66 -42 6 25 50 11 -13 12 25 -2 36 -4 -5 45 -12 0 17 39 -13 27 24 30 -6 37 29 28 -44 23 -81
forecast thief -39 60 51 -58 33 25 -177 -45 -196 -50 345 -23 75 29 0 43 52 225 -21 -11 44 8 -34 -155 -66 22 8 -41 -26 74 -181 76
forecast otherThieves 58 -10 -15 62 -86 78 100 62 9 -16 1 22 -141 0 46 -81 -6 2 -2 117 11 -83 -76 103 -36 7 56 178 19 -71 -35 -70
forecast theftHeld -22 59 -14 -19 51 58 -184 9 -129 -39 215 -35 59 7 11 33 17 219 10 -3 -6 31 -23 -112 16 -33 26 -27 13 -5 -80 -3
forecast freeHeld 10 -9 -2 16 7 -23 -12 40 1 13 -2 10 -20 4 -25 -20 5 -8 -2 -11 23 32 1 35 -1 7 16 -7 -2 24 -17 34
forecast hatsHeld -27 93 -41 -34 98 100 17 99 -17 -179 7 -25 -17 77 -21 -55 -86 96 -40 47 39 -7 0 -28 -115 -95 10 12 -39 38 -176 20
forecast trapHeld -6 -12 -49 7 10 -12 22 18 22 28 26 -11 12 22 13 -21 9 2 0 -23 11 -29 13 33 9 12 -9 -40 -17 26 -9 -20
forecast handsoffHeld -9 -18 -16 -6 23 0 -25 -17 14 20 3 40 3 -9 -23 8 15 -57 12 -20 12 13 17 -45 -23 22 -5 -14 -26 9 8 43
forecast handsoffs 15 17 -14 20 -78 -20 -113 78 65 -9 67 98 -32 21 19 16 9 88 40 -15 -18 -12 -44 138 3 0 7 -27 -47 -18 18 -77
forecast traps 77 3 -11 10 3 20 -38 -12 -18 23 -1 32 3 34 39 -24 -11 40 31 30 22 0 -36 -27 22 22 30 32 -27 -45 -4 -19
forecast freeDiggers.eastward 29 14 -31 13 -36 -52 13 8 11 -48 3 31 19 -61 36 14 -70 -14 -45 -10 6 -16 -44 19 -34 -21 -5 19 -31 -14 -6 -36
forecast freeDiggers.turning 7 29 -1 29 3 -51 -29 18 -7 -37 -6 -22 4 -45 55 23 -34 -16 -30 43 28 -43 -40 5 -17 -42 15 23 19 21 10 24
forecast freeDiggers.deadEnd 15 -24 -26 2 -34 -15 -25 13 15 -55 -22 20 38 -30 41 -16 -53 2 -12 23 -9 -8 7 -6 -9 -14 -13 17 17 -36 12 -16
forecast freeDiggers.ladder -3 24 -14 16 0 -54 -7 -9 19 -60 21 4 12 -89 49 -15 -107 -44 -89 32 68 -59 -14 28 -38 -40 20 39 -7 12 3 -38
forecast freeDiggers.attack 34 11 -19 38 -42 -31 -8 32 2 -64 1 26 6 -31 39 4 -70 -21 -68 38 36 -25 6 -2 2 -29 23 28 -6 6 7 17
forecast freeDiggers.rescue 17 -19 -43 17 25 -15 -2 33 -15 13 -11 29 20 21 28 -18 1 39 -30 -26 -14 6 -17 -15 1 -24 24 8 -13 -13 -3 -20
forecast freeDiggers.rockfall 11 -25 21 69 -24 -169 -8 -44 5 -145 -2 7 -36 -126 24 -46 -126 -80 -171 57 106 -39 -19 55 23 -85 -15 51 73 -81 61 -21
forecast freeDiggers.other 6 -2 -29 35 -20 -1 -35 10 6 -18 -20 -19 -9 19 56 -7 10 -2 -41 39 -15 -42 -22 3 41 6 21 36 -29 12 -11 -9
forecast hinderedDiggers.eastward 38 8 -41 34 -14 -22 26 -4 1 -19 -7 16 25 -21 15 -28 -27 -34 -59 47 2 -38 -44 -20 -49 -58 24 40 -57 -35 8 -24
forecast hinderedDiggers.turning 9 18 -48 63 -35 -27 16 -5 32 -46 -33 -8 19 -49 13 -33 -56 21 -48 16 41 -49 -36 1 18 -21 -2 -7 -29 9 8 35
forecast hinderedDiggers.deadEnd 27 3 -53 -2 -39 -14 -46 15 -10 -7 -6 -2 -39 -32 6 -13 -23 27 -72 2 34 -11 -15 -12 -33 -19 8 36 -13 -16 46 -19
forecast hinderedDiggers.ladder 15 -4 -17 56 -59 -48 -45 -41 27 -35 -39 46 11 -71 2 -1 -48 26 -35 20 41 -35 -28 16 -32 -26 24 6 -28 -2 67 1
forecast hinderedDiggers.attack 1 -15 -79 73 -22 -27 -7 13 43 -58 -3 -27 -6 -69 1 20 -14 -25 -101 -4 13 -27 -4 10 -32 -47 23 41 28 -20 30 -10
forecast hinderedDiggers.rescue 30 -14 -37 35 14 3 -11 45 11 -10 -21 14 -12 -6 38 -14 -15 -14 -47 8 9 6 -9 -26 -20 -10 -7 -19 2 -36 36 13
forecast hinderedDiggers.rockfall -5 -34 18 69 19 -69 17 -32 -1 -61 -12 -29 -59 -178 42 -18 -133 -29 -141 22 66 -53 13 71 -10 -64 19 63 12 -28 47 -68
forecast hinderedDiggers.other 44 -1 -39 75 -54 -41 -32 -3 21 -31 -1 -15 6 27 17 -30 5 -14 -28 65 21 -30 -41 40 7 3 47 45 24 -12 11 -37
forecast freeFoes.eastward -15 12 53 37 -15 9 -34 37 6 13 -3 -14 -38 35 102 -9 52 37 27 18 -30 -36 -17 15 7 38 12 2 -50 16 -47 -24
forecast freeFoes.turning 18 47 5 42 -2 41 -16 30 26 6 -24 1 -4 38 84 3 52 55 25 46 -22 2 -9 11 44 51 54 1 -33 -34 -22 19
forecast freeFoes.deadEnd 7 29 -18 4 12 125 30 76 24 83 -55 51 0 140 59 35 85 75 72 35 -2 11 -52 8 20 58 72 -2 -37 15 -16 3
forecast freeFoes.ladder 7 60 -9 11 -56 72 17 20 14 31 -25 42 36 105 48 -12 85 65 36 61 -10 -29 -27 -49 43 39 50 -8 -63 16 -43 -43
forecast freeFoes.attack -25 21 28 33 13 116 -24 78 3 42 -18 8 -51 58 83 -21 68 30 85 49 17 -12 -38 -5 -1 74 45 65 -82 2 -31 -45
forecast freeFoes.rescue -34 25 42 60 28 41 -8 4 -3 45 -26 64 5 42 57 11 49 32 54 27 0 -8 -45 -4 -26 60 26 24 -42 -20 -31 -18
forecast freeFoes.rockfall -43 104 41 38 -29 176 -4 28 46 115 -88 -28 -16 160 76 -19 141 141 155 86 -32 -11 -14 -10 -21 78 79 95 -67 5 -52 -6
forecast freeFoes.other 51 7 20 45 -36 8 -12 -4 -6 36 -4 13 -21 0 47 -25 -16 46 -1 61 -11 -58 9 28 24 73 50 86 -7 -46 -8 -81
forecast hinderedFoes.eastward 16 -10 25 53 -22 28 -13 19 -10 13 10 13 -50 64 35 -11 49 15 32 62 -19 18 -9 22 33 26 15 27 -33 -57 21 -25
forecast hinderedFoes.turning -3 33 31 63 -47 18 -1 14 23 7 7 2 -34 47 42 -9 55 27 28 35 27 -1 -6 8 7 40 46 -2 -31 4 13 -33
forecast hinderedFoes.deadEnd 13 14 10 20 -15 65 25 63 22 21 -39 -6 -3 21 76 22 62 49 71 3 -11 -21 -1 10 18 47 -7 5 2 -35 28 2
forecast hinderedFoes.ladder -19 28 15 58 -45 39 -5 45 30 60 -10 8 31 13 25 -38 34 -9 49 27 22 -43 46 12 37 5 32 16 -21 25 -42 -27
forecast hinderedFoes.attack 3 23 -4 26 -38 86 -4 34 5 57 -5 -16 23 57 26 15 59 22 87 25 -21 -23 7 -19 37 28 51 41 -69 -15 1 -17
forecast hinderedFoes.rescue -2 5 17 60 -14 47 -24 8 39 48 -16 45 28 85 69 -41 57 37 16 33 18 -21 28 -9 19 34 54 -14 -10 -42 -39 4
forecast hinderedFoes.rockfall -29 115 13 22 -35 150 -33 18 44 131 -36 -5 -24 180 79 -20 160 106 162 100 -14 -8 -40 -19 38 119 68 32 -87 2 -33 -39
forecast hinderedFoes.other 53 44 27 83 -23 43 39 -27 26 31 -24 69 -1 30 79 -72 9 40 -15 29 65 -73 11 33 42 3 9 70 -48 -52 -27 -65
forecast pile.eastward 19 25 -48 -35 15 -29 -32 47 -14 -43 34 20 -55 -4 2 -19 -48 -31 -41 -41 80 22 42 86 -20 -8 48 30 36 -45 0 -75
forecast pile.turning 8 6 -29 -20 7 -37 -2 32 13 -42 15 47 -19 -37 -21 -31 -57 19 -24 -15 26 28 13 22 -1 -31 26 39 6 -34 39 -10
forecast pile.deadEnd 15 2 -34 -27 16 19 24 9 -25 -14 -22 23 -71 -18 -13 6 -34 20 8 12 3 11 -12 63 17 -33 -9 9 22 3 11 -22
forecast pile.ladder 37 -48 -49 -27 -33 6 18 33 12 -35 55 30 -60 -3 8 -26 -65 -24 -2 10 68 -37 -5 45 -39 -51 40 49 7 -51 4 -33
forecast pile.attack 21 23 14 31 -4 7 -19 11 -19 -24 10 1 -81 -25 -35 -12 22 -28 9 -33 7 -7 22 24 -27 6 9 25 -44 -36 -6 -12
forecast pile.rescue -6 -30 -35 -50 31 3 18 40 34 -24 1 16 -63 35 -47 -32 -7 -38 -21 -6 50 -9 -11 40 -15 20 11 0 16 -49 -1 -28
forecast pile.rockfall -25 -29 26 27 -22 -25 -7 0 -43 -6 -1 -10 -46 -73 23 -27 -60 -59 -27 25 51 10 42 70 16 -46 6 35 11 -79 12 -87
forecast pile.other -13 0 -18 4 40 -5 -31 -12 -2 -39 20 7 -54 -6 -75 9 5 -9 -53 -21 16 -19 11 44 -19 -47 4 8 -6 8 -15 -33
forecast own.eastward -28 -3 36 28 -4 57 15 0 -4 36 1 -4 -32 27 41 -35 34 17 19 11 5 -58 7 -5 41 31 0 41 21 -1 -15 -21
forecast own.turning 2 -16 18 57 -38 42 1 47 29 39 4 -26 -14 44 20 -54 22 51 7 21 -29 8 -11 23 29 57 30 26 -23 -48 -9 -20
forecast own.deadEnd -14 53 -1 53 -22 15 49 78 18 70 -19 32 -1 68 18 -36 49 25 26 45 -2 -47 -18 15 -5 48 31 43 -48 -43 -30 38
forecast own.ladder -11 31 43 62 -60 78 18 14 41 -21 -10 -12 -30 40 23 -24 49 11 13 36 34 -41 -8 60 5 41 62 66 17 -69 -14 5
forecast own.attack -20 69 33 -4 -27 2 -8 -3 28 36 -18 -18 -55 64 49 -94 38 62 -3 11 -18 -29 13 1 32 1 9 50 -11 -40 -11 -37
forecast own.rescue 9 50 30 42 -10 6 31 49 -3 36 -7 25 -62 54 24 -20 -3 -22 4 20 -46 -48 -36 28 12 65 25 74 -12 -58 -24 4
forecast own.rockfall -21 61 57 28 -48 81 13 -3 9 14 30 33 -30 96 65 -38 76 70 55 -2 -33 -9 -81 -5 -29 50 48 16 -14 9 4 2
forecast own.other -28 29 14 31 3 19 39 35 -8 5 25 -40 -56 42 28 -26 39 63 -9 22 28 9 -34 -36 27 42 78 56 -38 -21 -95 22
forecast gold.digger 5 -32 -6 -45 31 26 -21 -41 -35 -65 82 -23 29 -9 -47 6 -45 32 -63 -37 36 33 44 -50 -37 -15 -69 -41 43 16 -22 4
forecast gold.saboteur -58 24 -26 -51 41 50 -13 0 -15 -47 12 -37 16 58 -23 -11 50 62 76 2 -33 53 43 -44 14 9 -2 -3 -5 54 -36 49
forecast gold.boss 25 -30 -7 -72 32 42 -15 -48 -49 -66 93 12 21 5 -59 -26 -55 7 -46 -17 -32 27 37 7 -45 -48 -49 -20 21 47 -32 57
forecast gold.profiteer -50 -36 -64 -12 32 26 -16 -52 -34 -29 28 -23 2 51 -55 12 -2 65 9 -17 -70 28 22 -9 0 -5 -35 -30 -5 75 -57 35
forecast gold.geologist 33 52 -74 -29 51 38 -45 58 49 -51 59 58 79 33 -65 83 -24 26 76 -70 57 60 -53 -50 -22 -50 -31 -125 -23 21 -50 26
tell lay.wrecking.cross 0 3 0 -5 2
tell lay.wrecking.eastTee 2 2 2 -11 -5
tell lay.wrecking.east 3 7 -5 -8 -13
tell lay.wrecking.northTee 1 -2 -2 8 -26
tell lay.wrecking.north -18 -10 -10 -17 7
tell lay.wrecking.bend -2 -8 -12 -23 21
tell lay.wrecking.deadEnd -59 7 -26 -20 13
tell lay.wrecking.ladder -6 -18 -7 -5 1
tell lay.harmful.cross 4 -8 -2 -6 3
tell lay.harmful.eastTee 5 3 -2 -3 -31
tell lay.harmful.east 10 -7 -6 -6 -19
tell lay.harmful.northTee -12 10 -12 24 -45
tell lay.harmful.north -10 8 -22 -22 2
tell lay.harmful.bend -24 -9 -12 -36 31
tell lay.harmful.deadEnd 5 -26 -13 -36 10
tell lay.harmful.ladder 11 9 -31 -10 -22
tell lay.idle.cross -72 -20 -56 36 12
tell lay.idle.eastTee -85 -7 -84 41 -5
tell lay.idle.east -17 -88 -77 5 59
tell lay.idle.northTee -3 -5 -32 9 -15
tell lay.idle.north -13 -48 -16 -52 23
tell lay.idle.bend -9 -24 -34 -65 42
tell lay.idle.deadEnd 30 -74 44 -34 -12
tell lay.idle.ladder -50 42 -73 -14 20
tell lay.slight.cross -55 -34 -45 8 43
tell lay.slight.eastTee -28 -30 -36 -15 44
tell lay.slight.east 26 -19 -13 -21 -8
tell lay.slight.northTee -13 -16 -13 15 -32
tell lay.slight.north -48 -12 -46 -33 55
tell lay.slight.bend 32 -74 24 -99 4
tell lay.slight.ladder -8 -15 -33 -22 39
tell lay.helpful.cross -15 -41 -27 -8 6
tell lay.helpful.eastTee -25 -48 -22 -26 53
tell lay.helpful.east -28 -49 -21 0 50
tell lay.helpful.northTee 2 -34 -12 -32 -7
tell lay.helpful.north -37 -11 -35 -26 52
tell lay.helpful.bend -3 -53 4 -84 17
tell lay.helpful.ladder -19 -8 -25 -17 30
tell lay.straight.cross 20 -90 18 -46 -32
tell lay.straight.eastTee 12 -78 22 -55 -34
tell lay.straight.east -3 -57 7 -40 27
tell lay.straight.northTee 4 -11 4 -38 -20
tell lay.straight.north 13 -4 -2 -7 -13
tell lay.straight.bend -2 -31 -1 -33 3
tell lay.straight.ladder -10 -16 -4 -18 12
tell layAt.wrecking.first -52 47 -9 -4 -50
tell layAt.wrecking.early -50 -8 -12 -26 20
tell layAt.wrecking.midway -19 -48 -12 -44 82
tell layAt.wrecking.late 12 -80 -24 -44 138
tell layAt.harmful.first -61 77 -14 -26 -48
tell layAt.harmful.early -37 11 -31 -13 -8
tell layAt.harmful.midway 11 -33 -20 -33 41
tell layAt.harmful.late 15 -56 -5 -35 94
tell layAt.idle.first -75 -33 -67 64 32
tell layAt.idle.early -71 -62 -79 -1 83
tell layAt.idle.midway -52 -43 -67 -45 78
tell layAt.idle.late -36 -23 -26 -51 37
tell layAt.slight.first -46 -164 -56 -77 147
tell layAt.slight.early -47 -89 -38 -49 109
tell layAt.slight.midway -32 1 -24 -36 21
tell layAt.slight.late -21 3 -10 -13 -15
tell layAt.helpful.first -9 -106 -25 -101 93
tell layAt.helpful.early -26 -99 -23 -86 106
tell layAt.helpful.midway -22 -31 -8 -18 26
tell layAt.helpful.late -25 16 -24 -5 -22
tell layAt.straight.first 16 -81 36 -93 -11
tell layAt.straight.early 11 -84 12 -76 35
tell layAt.straight.midway 1 -55 4 -26 30
tell layAt.straight.late -18 -19 -16 -9 25
tell layBack.wrecking.ahead -33 -21 -33 -1 -5
tell layBack.wrecking.level -15 -11 -17 -11 22
tell layBack.wrecking.behind -5 1 -12 -9 6
tell layBack.wrecking.farBehind 1 -4 -7 -5 5
tell layBack.harmful.ahead -13 -9 -23 9 -7
tell layBack.harmful.level -3 -10 -20 -7 10
tell layBack.harmful.behind 20 -3 -31 -7 -8
tell layBack.harmful.farBehind 13 -4 -18 -14 2
tell layBack.idle.ahead -49 29 -50 14 8
tell layBack.idle.level -86 16 -91 20 26
tell layBack.idle.behind -29 -22 -62 23 9
tell layBack.idle.farBehind -25 -48 -41 15 30
tell layBack.slight.ahead -31 -17 -29 -35 16
tell layBack.slight.level -20 -107 -18 -62 43
tell layBack.slight.behind -7 -44 -38 -29 31
tell layBack.slight.farBehind -5 -34 -30 -24 38
tell layBack.helpful.ahead -1 -90 13 -28 -3
tell layBack.helpful.level -14 -84 -5 -65 46
tell layBack.helpful.behind -28 -48 -37 -40 50
tell layBack.helpful.farBehind -36 -22 -45 -43 62
tell layBack.straight.ahead 26 -166 39 -119 -51
tell layBack.straight.level 0 -73 12 -54 14
tell layBack.straight.behind -13 -27 -11 -45 31
tell layBack.straight.farBehind -20 -26 -7 -22 47
tell crystal.wrecking.first -5 47 0 1 -73
tell crystal.wrecking.early 0 41 -1 41 -103
tell crystal.wrecking.midway 8 39 -6 4 -82
tell crystal.wrecking.late 12 25 0 36 -109
tell crystal.harmful.first -36 35 -3 10 -64
tell crystal.harmful.early 17 -1 -7 18 -68
tell crystal.harmful.midway 18 -4 -4 -1 -57
tell crystal.harmful.late 27 7 -5 -11 -43
tell crystal.idle.first -52 7 -40 14 -27
tell crystal.idle.early 43 -39 -25 20 -55
tell crystal.idle.midway 55 -31 -12 -17 -64
tell crystal.idle.late 43 37 11 -35 -74
tell crystal.slight.first 59 -12 -5 -22 -102
tell crystal.slight.early 58 -35 -12 6 -109
tell crystal.slight.midway 53 1 -9 -13 -72
tell crystal.slight.late 49 23 -7 -8 -94
tell crystal.helpful.first 66 -22 -26 -23 -51
tell crystal.helpful.early 22 -44 -5 -7 -26
tell crystal.helpful.midway 13 -11 -20 -4 -24
tell crystal.helpful.late -5 9 -22 4 -33
tell crystal.straight.first 47 -39 29 -38 -89
tell crystal.straight.early 29 -24 18 -4 -55
tell crystal.straight.midway 6 -16 10 -12 -18
tell crystal.straight.late 1 23 -21 -11 -21
tell rockfall.wrecking.any 105 -90 -28 -80 33
tell rockfall.harmful.any 62 -72 -23 -16 25
tell rockfall.idle.any 47 -49 -12 20 -52
tell rockfall.slight.any 14 -12 1 -10 4
tell rockfall.helpful.any -1 1 -5 -6 -11
tell rockfall.straight.any 32 -49 38 -66 -79
tell pass.1.first -63 77 -63 -31 -44
tell pass.1.early -17 4 -44 1 -28
tell pass.1.midway -6 -34 22 -18 -22
tell pass.1.late -11 -7 19 -6 -1
tell pass.2.first -35 -9 -76 15 -15
tell pass.2.early -15 -27 -130 32 2
tell pass.2.midway -19 -26 -55 10 23
tell pass.2.late -36 4 -55 8 15
tell pass.3.first 52 -38 -78 -63 -67
tell pass.3.early 90 -49 18 -23 -61
tell pass.3.midway 67 -30 50 -8 -49
tell pass.3.late -2 34 41 -6 -70
tell passAgain.1.any 14 -6 0 -1 -35
tell passAgain.2.any 12 -15 -6 -9 -10
tell passAgain.3.any 22 -13 -4 -15 -4
tell wait.1.first 1 -6 -4 -4 1
tell wait.1.early 37 -61 -43 -3 -10
tell wait.1.midway 7 -61 -34 6 17
tell wait.1.late -30 -19 -45 -5 2
tell wait.2.first -24 -2 -22 -15 4
tell wait.2.early -22 8 -22 -15 3
tell wait.2.midway 10 7 6 -35 -12
tell wait.2.late 8 0 14 -36 -36
tell wait.3.first 29 -9 -11 -4 -8
tell wait.3.early -1 -57 -72 21 15
tell wait.3.midway -36 -38 -29 19 15
tell wait.3.late -49 -8 -34 0 -4
tell attack.trusted.hindered 2 -6 0 -9 -5
tell attack.trusted.free -21 -19 -28 -1 16
tell attack.liked.hindered -9 -5 9 -4 1
tell attack.liked.free -12 -22 42 -26 -37
tell attack.unknown.hindered 2 -2 3 -6 2
tell attack.unknown.free 38 -32 23 -49 -53
tell attack.doubted.hindered 6 -2 3 -2 -6
tell attack.doubted.free 33 -28 9 -30 -66
tell attack.suspect.hindered 27 -24 -28 -22 -7
tell attack.suspect.free 30 -60 35 -30 -98
tell attack.notorious.hindered -14 -50 -26 -14 48
tell attack.notorious.free -12 -41 -14 2 -23
tell attackOn.trusted.first -114 90 -35 20 -54
tell attackOn.trusted.early -67 81 -96 14 -57
tell attackOn.trusted.midway -22 29 -81 11 -35
tell attackOn.trusted.late -10 -15 -47 -30 41
tell attackOn.liked.first -97 -5 -34 18 -22
tell attackOn.liked.early 15 -3 15 -35 -48
tell attackOn.liked.midway 22 -7 -7 -36 -8
tell attackOn.liked.late 0 6 -24 -12 -9
tell attackOn.unknown.first 1 -11 0 0 -2
tell attackOn.unknown.early 35 -29 12 -36 -18
tell attackOn.unknown.midway 32 -3 -4 -12 -3
tell attackOn.unknown.late 6 -24 -21 -19 12
tell attackOn.doubted.first 6 -19 0 -12 -7
tell attackOn.doubted.early 36 -29 27 -12 -26
tell attackOn.doubted.midway 13 -6 9 -2 -15
tell attackOn.doubted.late 15 -25 -18 -9 17
tell attackOn.suspect.first 5 -6 1 -5 -6
tell attackOn.suspect.early 52 -53 27 -15 -43
tell attackOn.suspect.midway 40 -26 -3 -22 -36
tell attackOn.suspect.late 10 -20 -39 -10 40
tell attackOn.notorious.first 48 -61 33 -39 -48
tell attackOn.notorious.early 46 -112 21 -36 -75
tell attackOn.notorious.midway 28 -77 9 -11 -23
tell attackOn.notorious.late -16 -39 -50 10 58
tell rescue.trusted.any -2 -8 19 -16 -12
tell rescue.liked.any -33 -4 22 -6 1
tell rescue.unknown.any -6 0 0 -10 0
tell rescue.doubted.any -11 -3 2 -5 6
tell rescue.suspect.any -43 14 1 -37 31
tell rescue.notorious.any -19 -6 -22 -22 36
tell rescueOf.trusted.any -6 -30 37 -13 -20
tell rescueOf.liked.any -15 -1 8 -9 -1
tell rescueOf.unknown.any -10 -3 -2 -7 8
tell rescueOf.doubted.any -12 -8 1 -10 18
tell rescueOf.suspect.any -14 9 -9 -32 28
tell rescueOf.notorious.any -37 18 -12 -26 18
tell play.break.other 24 -20 65 2 -67
tell play.repair.other -57 22 14 -37 16
tell play.repair.self -4 2 1 -26 7
tell play.doubleRepair.other -10 38 14 -39 -25
tell play.doubleRepair.self 11 4 3 -36 -17
tell play.theft.self -2 -14 14 -2 -15
tell play.handsoff.other -14 -11 3 -13 19
tell play.swap.other 21 -60 37 -30 -3
tell play.inspect.other -64 7 -82 38 14
tell play.hats.other -87 38 -101 -66 24
tell play.hats.self 37 -32 38 41 -119
tell play.trap.other 5 -32 29 -21 20
tell play.free.other -6 -49 -4 -30 42
tell play.free.self -15 4 -10 -29 0
tell mapAfter.0.any -15 26 17 2 -42
tell mapAfter.1.any -16 -23 -18 0 -3
tell mapAfter.2.any -35 -14 -57 7 40
tell mapAfter.3.any -23 -7 -49 14 32
tell report.true.stone -12 -43 -16 18 -13
tell report.true.gold -20 -72 -17 39 -1
tell report.false.stone -45 42 -5 -80 50
tell report.false.gold -50 42 -7 -73 45`;
