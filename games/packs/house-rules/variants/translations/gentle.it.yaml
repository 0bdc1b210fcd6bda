format: 2
name: Un finale più dolce
about: Le linee incomplete non costano nulla, e ogni linea completa vince un premio.
options:
  line_prize:
    about: Quanto vale una linea completa.
scoring:
  complete:
    says: Segna {options.line_prize} per ogni linea completa.
labels:
  complete: Linee complete
  line_prize: Premio per linea completa
