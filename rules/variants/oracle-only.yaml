# yaml-language-server: $schema=../schema/house.schema.json
format: 1

variants:
  oracle-only:
    name: Oracle Only
    text: Questions, scenes, events and tables alone, to use beside any other game.

deck: null
chips: null
credits: {99-towers: null}
