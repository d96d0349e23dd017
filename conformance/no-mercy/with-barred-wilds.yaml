# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-mercy+no-action-finish:barred=wilds
scenarios:
  - id: no-mercy-barred-wilds-discard-all
    title: Where only wilds are barred, a Discard All may empty the hand
    clauses: [no-action-finish.no-wild-last]
    given:
      hands:
        - [red-discard-all, red-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play red-discard-all
      - expect: {winner: 0}
