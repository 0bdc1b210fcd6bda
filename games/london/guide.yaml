# yaml-language-server: $schema=../../schemas/variant.json
# The guided first game. Nothing here changes the rules.
format: 2

guide:
  seed: 7
  steps:
    departure:
      played: pass
      speaks_of: [flow.rounds.until, flow.rounds.steps.take_pencils]
      text: You will draw {count(pencils)} Underground lines, one in each round. The {line} line comes first, and starts at the lit station.
      points: line.ends
    first_section:
      speaks_of: actions.draw.require.matches_card
      text: Each turn a card is flipped. This one shows a {card.symbol}, so draw a section to the lit {card.symbol}.
      move: D3-E4
    ends:
      speaks_of: actions.draw.require.from_an_end
      text: A line grows from either of its ends. The card now shows a {card.symbol}. Go on from the station that you just reached.
      move: E4-F5
    river:
      speaks_of: scoring.line.river
      holds: F5.links & F8.links.reverse within map.river
      text: A section under the river earns [{2} points|a point]. Draw the long one that is lit.
      move: F5-F8
    switch:
      speaks_of: actions.draw.require.from_an_end
      holds: switched and F5 not in line.ends and F4.symbol == any of symbols
      text: The Switch has come up with this card, so for once you may branch from the middle of the line. The ? station matches any card.
      move: F5-F4
    joker:
      speaks_of: [actions.draw.require.matches_card, actions.draw.require.no_crossing]
      holds: card == underground_joker
      text: A joker matches any station. A section may never cross another, so head for open ground.
      move: F4-G4
    tourist_site:
      speaks_of: scoring.tourist_sites
      holds: card == street_joker and J7 in map.tourist_sites
      text: Here is another joker. Use it to reach a tourist site, since visits to those score too.
      move: G4-J7
    districts:
      speaks_of: [scoring.line.districts, scoring.line.busiest, scoring.line.total]
      text: >-
        A line scores its districts, now {score_part(player, line, districts)}, times its stations in the busiest
        one, now {score_part(player, line, busiest)}. Add a station to the busiest.
      move: F8-G7
    last_card:
      speaks_of: flow.rounds.steps.turns.until
      holds: round_over
      text: This is the last Underground card, so the round ends after it. Draw one more section. In your own games, you may pass whenever none suits you.
      move: G7-H6
    interchanges:
      speaks_of: scoring.interchanges.two_lines
      holds: round == 2
      text: >-
        You have {score(player)} points, and the {line} line starts here. Take it to stations of your first line: each
        such interchange scores {2}.
      points: line.ends
    farewell:
      text: The other rounds go the same way, on the same sheet. You are ready for a game of your own.
      links: player.drawn
