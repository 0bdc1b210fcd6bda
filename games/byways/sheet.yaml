# yaml-language-server: $schema=../../schemas/variant.json
# What is printed. Nothing here changes the rules.
format: 2

display:
  sheet:
    columns: {network: 6}
