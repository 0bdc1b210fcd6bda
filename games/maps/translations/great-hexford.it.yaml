format: 2
name: Grande Hexford
about: Una città fissa di sei caselle per lato, con otto luoghi di ogni tipo e tre uscite su ogni lato.
credits: Il progetto Linework
