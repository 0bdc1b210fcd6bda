# yaml-language-server: $schema=../../schemas/variant.json
# What a player reads beside the board. Nothing here changes the rules.
format: 2

texts:
  last_round: "{player} is down to {player.wagons} wagons. Everyone has one last turn."

labels:
  take: Take a card
  take_second: Take a card
  draw: Draw blind
  draw_second: Draw blind
  routes: Routes
  ticket: Ticket
  longest_trail: Longest trail
  spaces: Spaces
  tickets_done: Tickets completed

display:
  panels:
    last_round: {label: Last turns, when: ending and not finished, text: "{last_turns}"}
    market: {label: Market, text: "{market}", pieces: market}
    hand: {label: Your cards, text: "{player.hand}", pieces: player.hand, caller: false}
    offered:
      label: Tickets drawn
      for: ticket in player.offered
      text: "{ticket} {ticket.points}"
      pieces: ticket
      points: set(ticket.from, ticket.to)
      caller: false
    tickets:
      label: Your tickets
      for: ticket in player.tickets
      text: "{ticket} {ticket.points}{' ✓' if ticket.done else ''}"
      points: set(ticket.from, ticket.to)
      caller: false
    wagons: {label: Your wagons, text: "{player.wagons}", caller: false}
    others:
      label: Others
      for: other in players - player
      text: "{other}: {other.wagons} wagons, {count(other.hand)} cards, {count(other.tickets)} tickets"
      long: true
      caller: false
    piles:
      label: To draw
      text: "{count(deck) + count(discards)} cards, {count(ticket_pile) + count(returned)} tickets"
      long: true
  scores:
    routes: {links: player.routes}
    ticket: {points: "set(ticket.from, ticket.to)", links: "path(ticket.from, ticket.to, player.routes)"}
    longest_trail: {links: trail(route.length for route in player.routes)}
  tips:
    tickets: {text: "A ticket scores if your routes join its two towns, and costs as much if they do not."}
    cards: {when: player.tickets, text: A route takes a card of its colour for each space. Long routes score best.}
    ending:
      when: any(p.wagons < 10 for p in players)
      text: The game ends soon after someone is down to {last_wagons} wagons.
