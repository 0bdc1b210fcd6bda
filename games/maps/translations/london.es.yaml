format: 2
name: Londres
about: Cincuenta y tres estaciones en trece distritos, a ambas orillas del Támesis.
credits: "El plano de Next Station: London, de Matthew Dunstan (Blue Orange Games, 2022)."
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    purple: {glyph: m}
    blue: {glyph: a}
labels:
  districts.North-west: Noroeste
  districts.North: Norte
  districts.North-east: Noreste
  districts.West: Oeste
  districts.Centre: Centro
  districts.East: Este
  districts.South-west: Suroeste
  districts.South: Sur
  districts.South-east: Sureste
  districts.North-west corner: Esquina noroeste
  districts.North-east corner: Esquina noreste
  districts.South-west corner: Esquina suroeste
  districts.South-east corner: Esquina sureste
