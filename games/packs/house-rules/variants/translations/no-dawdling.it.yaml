format: 2
name: Passare costa punti
about: Perdi punti ogni volta che passi o rinunci a un potere.
options:
  pass_cost:
    about: I punti che perdi quando passi.
triggers:
  count_passes:
    says: Tieni il conto delle volte che passi.
scoring:
  passes:
    says: Perdi {options.pass_cost} per ogni volta che passi.
labels:
  passes: Turni passati
  pass_cost: Costo per passare
