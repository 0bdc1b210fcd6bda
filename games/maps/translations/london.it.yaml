format: 2
name: Londra
about: Cinquantatré stazioni in tredici distretti, sulle due rive del Tamigi.
credits: "La mappa di Next Station: London, di Matthew Dunstan (Blue Orange Games, 2022)."
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    purple: {glyph: l}
    blue: {glyph: b}
labels:
  districts.North-west: Nord-ovest
  districts.North: Nord
  districts.North-east: Nord-est
  districts.West: Ovest
  districts.Centre: Centro
  districts.East: Est
  districts.South-west: Sud-ovest
  districts.South: Sud
  districts.South-east: Sud-est
  districts.North-west corner: Angolo nord-ovest
  districts.North-east corner: Angolo nord-est
  districts.South-west corner: Angolo sud-ovest
  districts.South-east corner: Angolo sud-est
