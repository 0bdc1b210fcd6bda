# yaml-language-server: $schema=../../schemas/variant.json
# What Wayleave needs of a map.
format: 2
board:
  data:
    links: {colour: one of cards}
  require:
    colours:
      rule: cards - wild
      else: "The map needs the cards of its colours under pieces, as in cards: {{red: {{copies: 12}}}}."
    tickets:
      rule: count(tickets) >= 3 * count(players)
      else: The map needs [{three} tickets|a ticket] for each player, and has {count(tickets)}.
    ticket_towns:
      for: ticket in tickets
      rule: ticket.from and ticket.to and ticket.from != ticket.to
      else: A ticket needs two towns, `from` and `to`, and {ticket} has not.
  warn:
    tickets_possible:
      for: ticket in tickets
      rule: ticket.to in reach(ticket.from, links)
      else: No routes join the towns of {ticket}.
