format: 2
name: Sotto il lago
about: Le gallerie possono passare nel lago, ma non nel parco.
actions:
  dig:
    require:
      no_lake_or_park:
        says: Nessuna galleria passa nel parco.
        else: Nessuna galleria passa nel parco.
