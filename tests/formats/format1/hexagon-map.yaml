format: 1
name: Threepenny
for: metromania
legend: {E: entrances, X: exits, h: home, w: work, l: leisure, "~": lake, p: park}
hexagon: 4
drawing: |
  A          +   E   X   E   +
             . . h . . . l . .
  B        X   +   +   +   +   X
           . . . . . w . . . . .
  C      E   +   +   +   +   +   E
         . . l . . . . . ~ . h . .
  D    X   +   +   +   +   +   +   X
       . . . w . . h . . . . . w . .
  E  +   +   +   +   +   +   +   +   +
       . . h . . . . . l . . w . . .
  F    E   +   +   +   +   +   +   E
         . . . p . . . . . . l . .
  G      X   +   +   +   +   +   X
           . . . . w . . h . . .
  H        E   +   +   +   +   E
             . . l . . . . . .
  I          +   X   E   X   +
