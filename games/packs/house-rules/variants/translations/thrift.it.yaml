format: 2
name: Il risparmio rompe la parità
about: In caso di parità vince prima chi ha scavato meno gallerie.
result:
  says:
    fewest_tunnels: Vince chi ha meno gallerie.
labels:
  fewest_tunnels: Meno gallerie
