# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:no-dawdling
checks:
  Passing costs points:
    - play: [pass, pass, pass] # the first keeps the order of the pencils
    - score: -1 # 1 for the line
  With other numbers:
    options: {pass_cost: 4}
    steps:
      - play: [pass, pass, pass] # the first keeps the order of the pencils
      - score: -7 # 1 for the line
