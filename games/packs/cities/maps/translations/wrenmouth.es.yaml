format: 2
about: Una ciudad mediana de 37 estaciones, cuyos distritos irregulares siguen el río Wren.
credits: El proyecto Linework
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    purple: {glyph: m}
    blue: {glyph: a}
