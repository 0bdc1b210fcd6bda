format: 2
about: Un pueblo portuario de 25 estaciones con nombre, tres símbolos y tres líneas, para un máximo de tres jugadores.
credits: El proyecto Linework
pieces:
  pencils:
    red: {glyph: r}
    yellow: {glyph: a}
    blue: {glyph: z}
