format: 1
name: Two Banks
for: london
grid: |
  +  A  B  C  D  E
  1  C  .  T  .  S
  2  .  P  S  C  .
  3  S  .  ?  .  T
  4  .  T  C  S  .
  5  P  .  C  .  P
labels: {C3: The Green}
regions:
  districts: {North: "A1:E2", Middle: "A3:E3", South: "A4:E5"}
marks:
  tourist_sites: A1 E5
pieces:
  pencils:
    red: {departure: B2, colour: "#e5484d", glyph: r}
    blue: {departure: D4, colour: "#3e8ef7", glyph: b}
