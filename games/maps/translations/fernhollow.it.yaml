format: 2
about: Una valle di sette caselle per sette, con dodici uscite e otto villaggi.
credits: Il progetto Linework
