format: 1
name: Spoilt London
extends: london

# Each symbol has a quarter of the map to itself.
grid: |
  +   A  B  C  D  E  F  G  H  I  J
  1   C  C  C  .  C  T  .  T  .  T
  2   .  C  .  C  .  .  T  .  T  T
  3   C  .  .  C  .  .  T  .  .  T
  4   C  .  C  .  C  ?  T  T  .  T
  5   .  C  C  .  S  T  .  .  T  .
  6   S  .  S  .  S  .  .  P  .  .
  7   .  .  .  S  S  .  P  P  .  P
  8   S  .  S  S  .  P  .  .  P  P
  9   .  S  .  .  .  .  P  .  P  .
  10  S  S  .  S  P  P  .  P  .  P

pieces:
  pencils:
    blue: {departure: J10} # in a corner
