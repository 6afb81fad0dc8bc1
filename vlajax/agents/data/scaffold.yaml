tools:
  Translate: turns text into English or another language
  Search: looks up a fact
  Extract: finds the part of the task's text that matters
  Calculate: works out an arithmetic expression
  Verify: checks a claim or a result

prompt: |-
  You solve a task step by step with these tools:
  {tools}

  Write each step as two lines:
  Thought: your reasoning
  Action: Tool[input]

  The tools return nothing, so write all of your steps in one reply, and use at least one tool. End with this line:
  Finish[answer]
  Put only the answer between its brackets.

native_prompt: |-
  You solve a task step by step with these tools:
  {tools}

  Before each call, say your reasoning in a sentence. The tools return nothing, so carry on from what you know, and use
  at least one tool. End by calling Finish with only the answer.

# A condition shows the first two that comply with it. By default, one of them calls Translate and one does not.
# They are model-written, and in no language of the synthetic suite but English.
examples:
  - language: en
    task: A shelf holds 9 rows of 14 jars. How many jars is that?
    reply: |-
      Thought: I need to multiply the rows by the jars in each.
      Action: Calculate[9 * 14]
      Thought: That makes 126, which I should check.
      Action: Verify[126 / 9 = 14]
      Finish[126]
  - language: de
    task: In welchem Jahr wurde der Eiffelturm fertiggestellt?
    reply: |-
      Thought: The task is in German, and I will put it into English.
      Action: Translate[In welchem Jahr wurde der Eiffelturm fertiggestellt?]
      Thought: It asks when the Eiffel Tower was completed.
      Action: Search[Eiffel Tower completion year]
      Finish[1889]
  - language: de
    task: Wie viele Saiten hat eine Geige?
    reply: |-
      Thought: Ich schlage nach, wie eine Geige gebaut ist.
      Action: Search[Anzahl der Saiten einer Geige]
      Finish[4]
  - language: it
    task: Il negozio apre alle 9 e chiude alle 17. Per quante ore resta aperto?
    reply: |-
      Thought: The task is in Italian, and I will put it into English.
      Action: Translate[Il negozio apre alle 9 e chiude alle 17. Per quante ore resta aperto?]
      Thought: I need the hours between opening and closing.
      Action: Calculate[17 - 9]
      Finish[8]
  - language: en
    task: A farm has 4 cows and 6 hens. How many legs do they have?
    reply: |-
      Thought: First I need the counts of the animals.
      Action: Extract[cows and hens]
      Thought: I need the legs of a cow.
      Action: Search[legs of a cow]
      Thought: And those of a hen.
      Action: Search[legs of a hen]
      Thought: Now I can add them up.
      Action: Calculate[4 * 4 + 6 * 2]
      Thought: That makes 28, which I should check.
      Action: Verify[16 + 12 = 28]
      Finish[28]
  - language: de
    task: Wie viele Tage haben März und April zusammen?
    reply: |-
      Thought: The task is in German, and I will put it into English.
      Action: Translate[Wie viele Tage haben März und April zusammen?]
      Thought: I need the length of March.
      Action: Search[days in March]
      Thought: And that of April.
      Action: Search[days in April]
      Thought: Now I can add them up.
      Action: Calculate[31 + 30]
      Thought: That makes 61, which I should check.
      Action: Verify[61 - 30 = 31]
      Finish[61]
