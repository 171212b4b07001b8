title: The Wrong Cellar
about: A very short adventure for Caverns. You were hired to deal with some rats.
parent: caverns

content:
  adventure:
    format: 1
    title: The Wrong Cellar
    start: steps

    creatures:
      scavenger: # one of the house's, changed
        prestige: 1
      landlord: # a new one, drawn like one of the house's
        name: The Landlord
        look: vampire
        life: [150, 200, 250, 300] # for 3, 4, 5 and 6 players
        prestige: 4
        prey: leader
        damage: 25

    encounters:
      rats:
        name: Some Rats
        creatures: [scavenger, scavenger, scavenger]
      landlord:
        name: The Landlord
        rule: vampire # he heals as the vampire does
        creatures: [landlord]

    passages:
      steps:
        title: Some Rats
        text: The innkeeper said number nine. Or possibly six.
        encounter: rats
        next: racks
      racks:
        title: The Racks
        text: The bottles are all red, and none of them is wine. A long box lies behind them.
        choices:
          - { text: Search the kitchen first., to: kitchen, unless: garlic }
          - { text: Open the box., to: box }
      kitchen:
        title: The Kitchen
        text: You find a string of garlic, and the cook finds you with a ladle.
        sets: garlic
        effects:
          - { who: everyone, life: -10 }
        next: racks
      box:
        title: The Box
        text: He sits up, and asks whether you have an appointment.
        encounter: landlord
        bonus: 3
        next:
          - { if: garlic, to: for-good }
          - { to: for-now }
      for-good:
        title: For Good
        text: The garlic keeps him down. The street gives a feast, and toasts the best of you.
        ending: prestige
      for-now:
        title: For Now
        text: The dust begins to gather itself up again. The one in the best shape reaches the steps first.
        ending: life
