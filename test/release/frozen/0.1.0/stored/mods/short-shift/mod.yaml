title: Short Shift
about: A ten-minute cave. The goals are near, the dwarfs are quick, and there is gold on the way.
parent: dark-cave

content:
  gold: 2
  steps:
    dwarf: 4

  # A card is its shape or its name, with how many there are.
  levels:
    1:
      N-EW+vein-S: 2 # a new shape: gold on an island
      NESW+ladder: 1
      peek: 4
    2:
      NS+vein/EW: 2 # a seam that passes under another path

  deals:
    $all:
      goalDistance: 2
    2: # three or four players: two clans, where the box has one
      roles: [yellow, yellow, yellow-saboteur, blue, blue, blue-saboteur]
