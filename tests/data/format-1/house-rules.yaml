title: Thursday table
odds:
  long-shot: {name: Long Shot, aliases: [ls], below: unlikely}
  impossible: null
chart:
  likely: {5: 70, 6: 10/80/99}
  long-shot: [3, 8, 12, 20, 30, 42, 58, 70, 80]
chaos: {start: 4}
hand: {size: 5}
chips:
  limit: 5
  types:
    white:
      effects:
        shift: {do: {shift: 2}}
        speed: null
    green:
      name: Green
      rank: 4
      per_player: 1
      effects:
        surge: {text: "Everything goes your way.", do: {flip: 1, shift: 3}}
        cameo: {text: "An old friend turns up."}
tables:
  weather:
    name: Weather
    roll: 1d6
    rows: {1-3: Clear, 4-5: Rain, 6: Storm}
