format: 2
name: Un final más suave
about: Las líneas sin terminar no cuestan nada, y cada línea completa gana un premio.
options:
  line_prize:
    about: Lo que da una línea completa.
scoring:
  complete:
    says: Anota {options.line_prize} por cada línea completa.
labels:
  complete: Líneas completas
  line_prize: Premio por línea completa
