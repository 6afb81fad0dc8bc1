# The English words that drafting/meaning.py knows. The lists are model-written, and none is complete.

# Words that say nothing of which task is meant.
ignored: >-
  a an the this that these those it its them their they is are was were be been being am do does did has have had of and
  or then please you your i me my we us s there which who so as also all any some one can could would will shall should
# Words of which a text in another language has few.
common: >-
  the this that these those it its them they is are be does has have of and or then please you your i my with on onto in
  into to from for what which how many much sorry cannot can t not put place pick up here
asking: what which who whom whose where when why how whether find give calculate compute tell name state determine
negations: not no never nothing none nobody nowhere neither nor without cannot non avoid refrain except
# The words of a line count as its first.
synonyms:
  - put place set lay position move deposit leave drop insert transfer
  - take pick grab grasp lift fetch
  - on onto upon atop
  - in into inside within
  - turn switch
  - push slide shove
  - close shut
  - top upper topmost uppermost
  - bottom lower lowest
  - middle center centre central
  - next beside near adjacent
  - under beneath below underneath
  - back rear
  - block cube brick
  - ball sphere
  - mug cup
  - stove cooker hob burner stovetop cooktop
  - cabinet cupboard
  - rack shelf
  - big large
  - small little
  - largest biggest greatest highest maximum
  - smallest minimum
# A translation that trades one side for the other says the opposite.
opposites:
  - [open, close]
  - ["on", "off"]
  - [left, right]
  - [top, bottom]
  - [front, behind]
  - [front, back]
  - ["on", under]
  - [put, out]
  - [put, remove]
  - [push, pull]
  - [before, after]
  - [first, last]
  - [more, less]
  - [more, fewer]
  - [big, small]
  - [largest, smallest]
  - [plus, minus]
numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty
