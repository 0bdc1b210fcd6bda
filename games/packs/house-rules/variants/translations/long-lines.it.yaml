format: 2
name: Premio alle linee lunghe
about: Ogni linea con abbastanza tratte vince un premio.
options:
  long_line:
    about: Quante tratte rendono lunga una linea.
  long_line_prize:
    about: Quanto vale una linea lunga.
scoring:
  long_lines:
    says: Segna {options.long_line_prize} per ogni linea di almeno {options.long_line} tratte.
labels:
  long_lines: Linee lunghe
  long_line: Tratte di una linea lunga
  long_line_prize: Premio per linea lunga
