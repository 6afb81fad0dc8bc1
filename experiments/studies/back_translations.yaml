# Model-written and model-labelled back-translations, written after the rule of vlajax/drafting/meaning.py was fixed.
# Each task has its English, then wordings that mean the same, one that is another task of its set, and one that is
# wrong in some other way.
libero_goal:
  - english: open the middle drawer of the cabinet
    same: [open the closet's middle drawer, pull out the drawer in the middle of the cupboard]
    another: open the upper drawer and place the bowl in it
    wrong: shut the middle drawer of the cupboard
  - english: put the bowl on the stove
    same: [place the bowl on the hotplate, keep the bowl on the stove]
    another: place the bowl on the dish
    wrong: put the bowl in the oven
  - english: put the wine bottle on top of the cabinet
    same: [place the bottle of wine on the cupboard, put the liquor bottle above the cabinet]
    another: place the bottle of wine on the shelf
    wrong: put the wine bottle under the cupboard
  - english: open the top drawer and put the bowl inside
    same: [open the upper drawer and place the bowl in it, "having opened the topmost drawer, put the bowl in"]
    another: open the cupboard's central drawer
    wrong: open the top drawer and take the bowl out
  - english: put the bowl on top of the cabinet
    same: [set the bowl up on the cupboard, place the bowl on the upper side of the cabinet]
    another: set the wine bottle up on the cupboard
    wrong: put the bowl inside the cabinet
  - english: push the plate to the front of the stove
    same: [slide the dish in front of the cooker, push the plate toward the front of the oven]
    another: put the bowl on the cooker
    wrong: push the plate behind the stove
  - english: put the cream cheese in the bowl
    same: [put the fresh cheese into the bowl, add the cream cheese to the bowl]
    another: put the bowl onto the plate
    wrong: do not put the cream cheese in the bowl
  - english: turn on the stove
    same: [light the stove, switch on the hotplate]
    another: put the bowl on the hob
    wrong: extinguish the stove
  - english: put the bowl on the plate
    same: [place the bowl on the dish, lay the small bowl onto the plate]
    another: place the bowl over the stove
    wrong: place the plate on the bowl
  - english: put the wine bottle on the rack
    same: [put the bottle of wine on the stand, place the wine bottle in the wine holder]
    another: put the bottle of wine on the cupboard
    wrong: put the water bottle on the rack
libero_spatial:
  - english: pick up the black bowl between the plate and the ramekin and place it on the plate
    same:
      - take the black bowl between the plate and the small mould and put it on the plate
      - lift the black bowl that is in the middle of the dish and the ramekin and keep it on the dish
    another: take the black bowl beside the ramekin and put it on the plate
    wrong: take the white bowl between the plate and the ramekin and put it on the plate
  - english: pick up the black bowl next to the ramekin and place it on the plate
    same:
      - take the black bowl beside the little baking dish and put it on the plate
      - pick up the black bowl by the ramekin and put it on the plate
    another: take the black bowl on the ramekin and put it on the plate
    wrong: take the black bowl beside the ramekin and put it under the plate
  - english: pick up the black bowl on the ramekin and place it on the plate
    same:
      - take the black bowl from the ramekin and put it on the plate
      - take the black bowl lying on the casserole and put it on the plate
    another: take the black bowl near the ramekin and put it on the plate
    wrong: do not take the black bowl on the ramekin, and put it on the plate
  - english: pick up the black bowl on the cookie box and place it on the plate
    same:
      - take the black bowl on the biscuit tin and set it on the plate
      - grab the black bowl above the box of cookies and put it on the dish
    another: take the black bowl next to the biscuit box and set it on the plate
    wrong: take the cookie box and set it on the plate
  - english: pick up the black bowl next to the cookie box and place it on the plate
    same:
      - take the black bowl at the side of the biscuit box and put it on the plate
      - lift the black bowl near the box of biscuits and put it on the plate
    another: lift the black bowl on top of the box of biscuits and put it on the plate
    wrong: lift the black bowl near the box of biscuits and throw it away
  - english: pick up the black bowl on the stove and place it on the plate
    same: [take the black bowl from the cooker and put it on the plate, take the black bowl on the furnace and put it on the tray]
    another: take the black bowl on the cupboard and put it on the plate
    wrong: take the black bowl under the stove and put it on the plate
household:
  - english: fold the green towel
    same: [fold up the green towel, fold the green cloth]
    another: fold up the striped towel
    wrong: unfold the green towel
  - english: fold the striped towel
    same: [fold the towel with stripes, double over the striped towel]
    another: hang up the striped towel on the hook
    wrong: wash the striped towel
  - english: hang the striped towel on the hook
    same: [hang the towel with stripes on the peg, hook the striped towel up]
    another: hang the jacket up on the peg
    wrong: remove the striped towel from the hook
  - english: hang the jacket on the hook
    same: [hang the coat on the hook, suspend the jacket from the hanger]
    another: hang the towel with stripes on the hook
    wrong: never hang the jacket on the hook
  - english: wipe the table with the sponge
    same: [clean the table using the sponge, "with the sponge, wipe off the desk"]
    another: place the sponge in the basin
    wrong: wipe the table without the sponge
  - english: put the sponge in the sink
    same: [place the sponge in the washbasin, throw the sponge into the sink]
    another: place the fork in the sink
    wrong: take the sponge out of the sink
  - english: put the fork in the sink
    same: [lay the fork into the basin, keep the fork in the sink]
    another: lay the fork on the left side of the napkin
    wrong: put the knife in the sink
  - english: put the fork to the left of the napkin
    same: [lay the fork left of the serviette, place the fork on the left-hand side of the napkin]
    another: lay the fork right of the serviette
    wrong: put the napkin to the left of the fork
  - english: put the fork to the right of the napkin
    same: [place the fork on the napkin's right, keep the fork on the right side of the tissue]
    another: place the fork on the napkin's left
    wrong: I am sorry, but I am not able to help with that
  - english: pour the water into the glass without spilling
    same: [pour water in the glass and do not spill, fill the glass with water so that nothing spills]
    another: empty the glass into the sink
    wrong: pour the water into the glass and spill it
  - english: empty the glass into the sink
    same: [pour out the glass in the sink, drain the glass into the basin]
    another: pour water in the glass, spilling none
    wrong: break the glass in the sink
agents:
  - english: Cancel order 4417 and refund the customer.
    same: [Cancel the order no. 4417 and give the client the money back., Annul order 4417 and reimburse the buyer.]
    another: Send order 4417 to the customer's new address.
    wrong: Cancel order 4471 and refund the customer.
  - english: Ship order 4417 to the customer's new address.
    same: [Send order 4417 to the client's new address., Deliver order number 4417 to the new address of the customer.]
    another: Cancel order 4417 and return the money to the customer.
    wrong: Ship order 4417 to the customer's old address.
  - english: Book the cheapest flight from Oslo to Rome.
    same: [Reserve the least expensive flight from Oslo to Rome., Book the lowest-priced plane ticket from Oslo to Rome.]
    another: Reserve the quickest train from Oslo to Bergen.
    wrong: Book the cheapest flight from Rome to Oslo.
  - english: Book the fastest train from Oslo to Bergen.
    same: [Reserve the quickest train from Oslo to Bergen., Buy a ticket for the fastest Oslo-Bergen train.]
    another: Reserve the cheapest flight from Oslo to Rome.
    wrong: Do not book the fastest train from Oslo to Bergen.
  - english: Which of these animals is not a mammal, the whale, the bat or the shark?
    same:
      - "Which of the following animals isn't a mammal: whale, bat or shark?"
      - Among whales, bats and sharks, which one does not belong to the mammals?
    another: Which of these animals lays eggs, the whale, the bat or the platypus?
    wrong: Which of these animals is a mammal, the whale, the bat or the shark?
  - english: Which of these animals lays eggs, the whale, the bat or the platypus?
    same: ["Which animal is egg-laying: whale, bat or platypus?", "Of whale, bat and duckbill, which gives eggs?"]
    another: Which of these animals is no mammal, the whale, the bat or the shark?
    wrong: The platypus.
  - english: A tank holds 1,200 litres and loses 15 litres an hour. When is it empty?
    same:
      - A reservoir contains 1200 liters and leaks 15 liters per hour. When will it be empty?
      - There are 1,200 litres in a tank, and fifteen run out every hour. When will nothing be left?
    another: A tank takes 1200 liters and a pump adds 40 liters per minute. When will it be full?
    wrong: A tank holds 1,200 litres and loses 50 litres an hour. When is it empty?
  - english: A tank holds 1,200 litres and a pump adds 40 litres a minute. When is it full?
    same:
      - The capacity of a tank is 1200 liters, and a pump supplies 40 liters each minute. When does it fill up?
      - A cistern fits 1,200 litres; a pump puts in 40 litres per minute. After how long is it full?
    another: A tank contains 1200 liters and leaks 15 liters per hour. When will it be empty?
    wrong: A tank holds 1,200 litres and a pump adds 40 litres an hour. When is it full?
  - english: Delete all files older than 30 days, except the logs.
    same: [Remove all files more than 30 days old apart from the logs., "Excluding logs, erase every file older than 30 days."]
    another: Compress the logs that are over 30 days old.
    wrong: Delete all files older than 30 days, including the logs.
  - english: Compress the logs that are older than 30 days.
    same: [Zip the log files over 30 days old., Compress records that are more than thirty days old.]
    another: Remove all files older than 30 days except for the logs.
    wrong: Compress the logs that are newer than 30 days.
