# yaml-language-server: $schema=../../schemas/variant.json
# What a player reads beside the board. Nothing here changes the rules.
format: 2

define:
  _barred: claimed | set(route for route in claimed.parallel if count(players) < players_for_doubles)
  _way(ticket): path(ticket.from, ticket.to, player.routes if ticket.done else player.routes | (links - _barred))

texts:
  last_round: "{player} is down to [{player.wagons} wagons|one wagon]. Everyone has one last turn."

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
    last_round: {label: Last turns, when: ending and not finished, text: "{last_turns}", stands_out: true}
    market: {label: Market, text: "{market}", pieces: market}
    hand: {label: Your cards, their_label: "{player}'s cards", text: "{player.hand}", pieces: player.hand, caller: false}
    offered:
      label: Tickets drawn
      for: ticket in player.offered
      text: "{ticket} {ticket.points}"
      pieces: ticket
      points: set(ticket.from, ticket.to)
      links: ticket._way
      caller: false
    tickets:
      label: Your tickets
      their_label: "{player}'s tickets"
      for: ticket in player.tickets
      text: "{ticket} ({'+' if score(player, ticket, ticket) > 0 else ''}{score(player, ticket, ticket)}){' ✓' if ticket.done else ''}"
      points: set(ticket.from, ticket.to)
      links: ticket._way
      caller: false
    wagons: {label: Your wagons, their_label: "{player}'s wagons", text: "{player.wagons}", caller: false}
    others:
      label: Others
      for: other in players - player
      text: "{other}: [{other.wagons} wagons|1 wagon], [{count(other.hand)} cards|1 card], [{count(other.tickets)} tickets|1 ticket]"
      long: true
      caller: false
    piles:
      label: To draw
      text: "[{count(deck) + count(discards)} cards|1 card], [{count(ticket_pile) + count(returned)} tickets|1 ticket]"
      long: true
  scores:
    routes: {links: player.routes}
    ticket: {points: "set(ticket.from, ticket.to)", links: "path(ticket.from, ticket.to, player.routes)"}
    longest_trail: {links: trail(route.length for route in player.routes)}
  moves:
    claim: {touch: {route: Touch the route to claim.}}
  tips:
    tickets: {speaks_of: scoring.ticket, text: "A ticket scores if your routes join its two towns, and costs as much if they do not."}
    cards:
      speaks_of: [actions.claim.require.enough_cards, actions.claim.require.right_colour, scoring.routes]
      when: player.tickets
      text: A route takes a card of its colour for each space. Long routes score best.
    ending:
      speaks_of: flow.turns.steps.look_for_the_end.when
      when: any(p.wagons < 10 for p in players)
      text: The game ends soon after someone is down to [{last_wagons} wagons|one wagon].
