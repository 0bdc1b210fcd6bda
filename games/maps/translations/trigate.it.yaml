format: 2
about: Una città fissa di cinque caselle per lato, uguale in ogni partita.
credits: Il progetto Linework
