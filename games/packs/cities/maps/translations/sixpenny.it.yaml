format: 2
about: Una cittadina fitta di quattro caselle per lato, dove le linee si incontrano presto e le partite sono brevi.
credits: Il progetto Linework
