# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:private-hand
checks:
  A private hand:
    players: 2
    steps:
      - deal: [street-square, street-pentagon, switch, street-circle, street-triangle, street-joker]
      - sees: {player.hand: [street_square, street_pentagon, switch]}
      - hidden: street_joker in player2.hand
      - refused: {D3-C4 street-square: matches_card, D3-C4 street-joker: play}
      - play: [D3-C4 street-pentagon, pass]
      - deal: underground-circle
      - expect: {player.hand: [underground_circle, street_square, switch], count(player2.hand): 3}
  With other numbers:
    options: {hand_size: 2, hand_turns: 4}
    steps:
      - play: pass
      - expect: {count(player.hand): 2}
      - play: [pass, pass, pass, pass]
      - expect: {round: 2}
