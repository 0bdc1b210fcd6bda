format: 2
name: Più obiettivi
about: Si gioca con gli obiettivi comuni, e se ne scoprono di più.
options:
  more_objectives:
    about: Quanti se ne scoprono in più.
flow:
  deal_more:
    says: Scopri [altri {options.more_objectives} obiettivi|un altro obiettivo].
labels:
  more_objectives: Obiettivi in più
