format: 2
about: Una ciudad de 46 estaciones, con cinco monumentos y seis pasos elevados.
credits: El proyecto Linework
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    purple: {glyph: m}
    blue: {glyph: a}
