format: 2
name: Interscambi più preziosi
about: Una stazione su due delle tue linee vale di più.
options:
  junction_points:
    about: Quanto vale una stazione su due linee.
scoring:
  interchanges:
    says:
      two_lines: Segna {options.junction_points} per ogni stazione su esattamente {2} delle tue linee.
labels:
  junction_points: Punti per interscambio
