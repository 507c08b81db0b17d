# yaml-language-server: $schema=../../docs/spec.schema.json
#
# A spec fixes as much as you care to, and the seed fills in the rest. Only `domain` is required.
# `planforge kinds travel` lists every field, kind and trap.
domain: travel
seed: weekend
variations: 3 # three tasks, which always stay in one split
languages: [en, zh] # names below are in the first
difficulty: standard

skeleton:
  origin: Shanghai
  destination: Nanjing
  days: 3
  people: 2 # the date and the rooms are left to the seed

constraints:
  train_cheapest_direct:
    direction: outbound
  hotel_cheapest_star: 4 # short for {hotel_star: 4}
  attraction_type_highest_rated: Historical and Cultural
  restaurant_highest_rated: # near which place? The seed chooses
  nothing_before: "08:00" # a kind that DeepPlanning lacks

# Facts that only the tools reveal, and that must change the answer.
traps: [few_seats, closed_days]
