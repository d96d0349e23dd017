# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: free-lead
scenarios:
  - id: free-lead-any-card
    title: No card is turned, the first player leads any card, and the next must match it
    clauses: [free-lead.no-opening-card, free-lead.any-card]
    given:
      hands: [[blue-1, green-skip, wild-draw-four, wild], [red-3, green-4, blue-4], [yellow-5, yellow-6]]
      draw: [red-9, red-8]
    steps:
      - do: 2 deal
      - expect: {top: null}
      - do: 0 play blue-1
      - reject: 1 play red-3
      - do: 1 play blue-4
      - expect: {top: blue-4, discard_size: 2}

  - id: free-lead-action-card
    title: A Skip that is led has its effect
    clauses: [free-lead.any-card]
    given:
      hands: [[blue-1, green-skip, wild-draw-four, wild], [red-3, green-4, blue-4], [yellow-5, yellow-6]]
      draw: [red-9, red-8]
    steps:
      - do: 2 deal
      - reject: 1 play red-3
      - do: 0 play green-skip
      - expect: {color: green, turn: 2}

  - id: free-lead-wild
    title: A Wild that is led names the color
    clauses: [shedding.new-color]
    given:
      hands: [[blue-1, green-skip, wild-draw-four, wild], [red-3, green-4, blue-4], [yellow-5, yellow-6]]
      draw: [red-9, red-8]
    steps:
      - do: 2 deal
      - do: 0 play wild green
      - expect: {color: green, discard_size: 1, turn: 1}

  - id: free-lead-passed-on
    title: A first player who draws and passes leaves the lead to the next
    clauses: [free-lead.may-draw]
    given:
      hands: [[blue-1, green-skip, wild-draw-four, wild], [red-3, green-4, blue-4], [yellow-5, yellow-6]]
      draw: [red-9, red-8]
    steps:
      - do: 2 deal
      - do: 0 draw
      - do: 0 pass
      - do: 1 play green-4
      - expect: {hand_sizes: [5, 2, 2], top: green-4}

  - id: free-lead-draw-four
    title: A Wild Draw Four that is led is lawful, even beside another wild
    clauses: [free-lead.lawful-lead]
    given:
      hands: [[blue-1, green-skip, wild-draw-four, wild], [red-3, green-4, blue-4], [yellow-5, yellow-6]]
      draw: [red-9, red-8]
    steps:
      - do: 2 deal
      - do: 0 play wild-draw-four red
      - do: 1 challenge
      - expect: {hand_sizes: [3, 9, 2], turn: 2}

  - id: free-lead-later-bluff
    title: A later Wild Draw Four can be unlawful as usual
    clauses: [free-lead.lawful-lead, official.lawful]
    given:
      hands: [[blue-1, green-1, green-2], [wild-draw-four, blue-4, red-4], [yellow-5, yellow-6]]
    steps:
      - do: 2 deal
      - do: 0 play blue-1
      - do: 1 play wild-draw-four red
      - do: 2 challenge
      - expect: {hand_sizes: [2, 6, 2]}
