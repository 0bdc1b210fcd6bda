# yaml-language-server: $schema=../../schemas/variant.json
# How `new map` makes a city for this game, and what `tune` aims for. None of it changes play.
format: 2

mapmaking:
  hexagon:
    size: 5
    gates: [entrances, exits]
    cells: {lake: 1, park: 1, home: 6, work: 6, leisure: 6}
    legend: {E: entrances, X: exits, h: home, w: work, l: leisure, "~": lake, p: park}
    # The rest is for a real city.
    border: water
    places: 16
    margin: 2 # spots beside the entrances favour whoever chooses an entrance first
    land:
      lake: {water: true, named: [lake, pond, reservoir, lago, lac], otherwise: open}
      park:
        tagged: [park, parks, garden, gardens, recreation ground, nature reserve, parc, parque, parco]
        named: [park, gardens, garden, common, heath, parc, parque, parco, jardin, koen, gyoen]
        otherwise: open
      home:
        tagged: [residential, housing, homes, apartments]
        otherwise: quiet
      work:
        tagged: [commercial, industrial, office, offices, business, work]
        named: [bank, exchange, wharf, wall, trade, business, industrial, university, hospital, bourse]
        otherwise: busy
      leisure:
        tagged: [retail, attraction, museum, theatre, stadium, zoo, theme park, sports centre, leisure]
        named: [museum, theatre, opera, stadium, arena, zoo, beach, market, circus, square, sq, plaza, piazza, palace, tower]
        otherwise: busy
    headers:
      home: [homes, residential, housing]
      work: [cbd, business district, offices, commercial]
      leisure: [tourist site, tourist, sight, attraction, landmark]
  tuning:
    bot: practised # what greedy finds fair, a good player often does not
    games: 50
    trials: 2 # several bots have to practise each version
    at_once: 6 # what one change does is lost in their luck
    free:
      spots: {marks: [home, work, leisure]}
      landmarks: {marks: [lake, park]}
      gates: {swap: [entrances, exits]}
    aims:
      seats: {says: Fair seats, measure: seats, at_most: 14}
      trips: {says: Possible trips, measure: paying, row: trip, at_least: 12}
