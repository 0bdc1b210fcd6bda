# The words that the studio's sentences have in every game. A game adds its own in the same form, under `sentences`.
# docs/reference/sentences.md is the manual. A word that means nothing in a game is not offered there.

rules:
  score:
    "{SCORE}":
      writes:
        scoring: {NAME: {says: SAYS, total: SCORE}}
        labels: {NAME: TITLE}
  tie_break:
    You win if you have the most {many THINGS}:
      writes: {result: {tie_breaks: {NAME: count(THINGS)}, says: {NAME: SAYS}}}
    You win if you have the fewest {many THINGS}:
      writes: {result: {tie_breaks: {NAME: -count(THINGS)}, says: {NAME: SAYS}}}
    You win if {AMOUNT} is the highest:
      writes: {result: {tie_breaks: {NAME: AMOUNT}, says: {NAME: SAYS}}}

lists:
  SCORE:
    Score {N=2} for each {one THINGS}: N * count(THINGS)
    Lose {N} for each {one THINGS}: -N * count(THINGS)
    Score {N=5} if {FACT}: N if FACT else 0
    Lose {N=5} if {FACT}: -N if FACT else 0
    Score {N=5} if you have the most {many THINGS}, even in a tie:
      formula: &most N if NAME_tally(player) == max(NAME_tally(p) for p in players) and NAME_tally(player) > 0 else 0
      writes: &counted {define: {NAME_tally(player): count(THINGS)}}
    Score {N=5} if you have more {many THINGS} than any other player:
      formula: N if all(NAME_tally(player) > NAME_tally(p) for p in players - player) else 0
      writes: *counted
    Lose {N=5} if you have the most {many THINGS}, even in a tie:
      formula: -N if NAME_tally(player) == max(NAME_tally(p) for p in players) and NAME_tally(player) > 0 else 0
      writes: *counted
    Score {N=5} if you have the fewest {many THINGS}, even in a tie:
      formula: &fewest N if NAME_tally(player) == min(NAME_tally(p) for p in players) else 0
      writes: *counted
    Lose {N=5} if you have the fewest {many THINGS}, even in a tie:
      formula: -N if NAME_tally(player) == min(NAME_tally(p) for p in players) else 0
      writes: *counted
    Score {N=5} if {AMOUNT} is the highest of any player's, even in a tie:
      formula: *most
      writes: &measured {define: {NAME_tally(player): AMOUNT}}
    Score {N=5} if {AMOUNT} is the lowest of any player's, even in a tie: {formula: *fewest, writes: *measured}
    Score {N} times {AMOUNT}: N * AMOUNT
    Lose {N} times {AMOUNT}: -N * AMOUNT
    Score {N} for every {M=3} {many THINGS}: N * (count(THINGS) / M)
    Lose {N} for every {M=3} {many THINGS}: -N * (count(THINGS) / M)
    Score {N} for every {M=3} in {AMOUNT}: N * (AMOUNT / M)
    Score {N=2} for each {one THINGS}, counting at most {M=5}: N * min(count(THINGS), M)
    Score {N=2} for each {one THINGS}, after the first {M=3}: N * max(count(THINGS) - M, 0)
    Lose {N} for each {one THINGS}, after the first {M=3}: -N * max(count(THINGS) - M, 0)
    Score {AMOUNT} multiplied by {AMOUNT2}: AMOUNT * AMOUNT2
    Score {N=5}: N
    Lose {N=5}: -N
  BAN:
    may not {be IS}: not IS(it)
    must {be IS}: IS(it)
  TEST:
    at least {N=2}: it >= N
    at most {N=2}: it <= N
    exactly {N=2}: it == N
    more than {N=2}: it > N
  WHETHER:
    is: true
    is not: false

endings:
  SCORE:
    ", but only if {FACT}": SELF if FACT else 0
  THINGS:
    that {IS}: set(x for x in SELF if IS(x))
  IS:
    and {IS}: SELF and IS(it)
    or {IS}: SELF or IS(it)
  FACT:
    and {FACT}: SELF and FACT
    or {FACT}: SELF or FACT
  BAN:
    unless {FACT}: SELF or FACT
    if {FACT}: SELF or not FACT
  EFFECT:
    and {EFFECT}: SELF(); EFFECT()
  FREEDOM:
    ", as long as {FACT}":
      writes: {actions: {NAME: {require: {NAME_limit: {says: It is open only as long as FACT., rule: FACT, else: “TITLE” can be used only as long as FACT.}}}}}

facts:
  there [are|is] {TEST} {many THINGS}: TEST(count(THINGS))
  there is no {one THINGS}: THINGS is empty
  some {one THINGS} {IS}: any(IS(x) for x in THINGS)
  every {one THINGS} {IS}: all(IS(x) for x in THINGS)
  no {one THINGS} {IS}: not any(IS(x) for x in THINGS)
  "{AMOUNT} is {TEST}": TEST(AMOUNT)
  "{AMOUNT} is more than {AMOUNT2}": AMOUNT > AMOUNT2
  "{AMOUNT} equals {AMOUNT2}": AMOUNT == AMOUNT2
  "{AMOUNT} is even": {formula: AMOUNT % 2 == 0, not: "{AMOUNT} is odd"}
  you are the first player: {formula: player.number == 1, not: you are not the first player}
  you are the last player: {formula: player.number == count(players), not: you are not the last player}

amounts:
  the number of {many THINGS}: count(THINGS)
  the total length of the {many LINKS}: sum(x.length for x in LINKS)
  the length of the longest {one LINKS}: max(x.length for x in LINKS)
  the number of separate networks made by the {many LINKS}: networks(LINKS)
  the most {many LINKS} in one unbroken run: longest_trail(LINKS)
  the number of different symbols among the {many POINTS}: count(POINTS.symbol)
  the number of full sets of symbols among the {many POINTS}: min(count(s.points & POINTS) for s in symbols)
  the number of players: count(players)

effects:
  score {N}:
    formula: player.NAME_points += N
    writes: &kept
      state: {players: {NAME_points: 0}}
      scoring: {NAME: {says: SAYS, total: player.NAME_points}}
      labels: {NAME: TITLE}
  lose {N}: {formula: player.NAME_points -= N, writes: *kept}
  score {N} for each {one THINGS}: {formula: player.NAME_points += N * count(THINGS), writes: *kept}
  every other player scores {N}: {formula: for p in players - player do p.NAME_points += N, writes: *kept}
  every other player loses {N}: {formula: for p in players - player do p.NAME_points -= N, writes: *kept}

qualities:
  points:
    is {named SYMBOLS}-shaped: it.symbol == SYMBOLS
    is next to {a POINTS}: it.neighbours overlaps POINTS
    is next to {TEST} {many POINTS}: {formula: TEST(count(it.neighbours & POINTS)), not: ""}
    is at an end of {TEST} {many LINKS}: {formula: TEST(count(it.links & LINKS.both_ways)), not: ""}
    is beside {a CELLS}: it.cells overlaps CELLS
    is beside {TEST} {many CELLS}: {formula: TEST(count(it.cells & CELLS)), not: ""}
    is joined to {a POINTS} by {many LINKS}: it in reach(POINTS, LINKS.both_ways)
    is enclosed by a loop of {many LINKS}: it in inside(LINKS)
    is on the edge of the board: edges_touched(it) > 0
    is in a corner of the board: edges_touched(it) > 1
    is on the top edge: it.y == min(p.y for p in points)
    is on the bottom edge: it.y == max(p.y for p in points)
    is on the left edge: it.x == min(p.x for p in points)
    is on the right edge: it.x == max(p.x for p in points)
    is in the northern half: it.y + it.y < min(p.y for p in points) + max(p.y for p in points)
    is in the southern half: it.y + it.y > min(p.y for p in points) + max(p.y for p in points)
    is in the western half: it.x + it.x < min(p.x for p in points) + max(p.x for p in points)
    is in the eastern half: it.x + it.x > min(p.x for p in points) + max(p.x for p in points)
  links:
    is diagonal: it.diagonal
    is horizontal: it.from.y == it.to.y
    is vertical: it.from.x == it.to.x
    has a length of {TEST}: {formula: TEST(it.length), not: ""}
    ends at {a POINTS}: {formula: it.to in POINTS, only: moves}
    starts at {a POINTS}: {formula: it.from in POINTS, only: moves}
    touches {a POINTS}: it.points overlaps POINTS
    joins two {many POINTS}: it.points within POINTS
    joins two of the same symbol: it.from.symbol != none and it.from.symbol == it.to.symbol
    is {a LINKS}: it.both_ways overlaps LINKS
    crosses {TEST} {many LINKS}: {formula: TEST(count(it.crossing & LINKS)), not: ""}
  cells:
    is next to {a CELLS}: it.neighbours overlaps CELLS
    is next to {TEST} {many CELLS}: {formula: TEST(count(it.neighbours & CELLS)), not: ""}
    is on the edge of the board: it.corners overlaps map.rim
  flanks:
    ends at {a POINTS}: it.to in POINTS
    starts at {a POINTS}: it.from in POINTS
    goes in {a CELLS}: it.cell in CELLS
    runs along {a LINKS}: it.link.both_ways overlaps LINKS
  any:
    is {a SAME}: it in SAME
    is {named SAME}: it == SAME
