format: 2
name: Pasar cuesta puntos
about: Pierdes puntos cada vez que pasas o renuncias a un poder.
options:
  pass_cost:
    about: Los puntos que pierdes al pasar.
triggers:
  count_passes:
    says: Lleva la cuenta de las veces que pasas.
scoring:
  passes:
    says: Pierdes {options.pass_cost} por cada vez que pasas.
labels:
  passes: Pases
  pass_cost: Coste de pasar
