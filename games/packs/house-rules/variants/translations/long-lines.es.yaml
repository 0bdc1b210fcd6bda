format: 2
name: Premio a las líneas largas
about: Cada línea con bastantes tramos gana un premio.
options:
  long_line:
    about: Cuántos tramos hacen larga una línea.
  long_line_prize:
    about: Lo que da una línea larga.
scoring:
  long_lines:
    says: Anota {options.long_line_prize} por cada línea de {options.long_line} tramos o más.
labels:
  long_lines: Líneas largas
  long_line: Tramos de una línea larga
  long_line_prize: Premio por línea larga
