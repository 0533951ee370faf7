# What the benchmark's child says of the work itself. A second voice says these, even with --clips.
# {a} and {b} are the open sum's numbers, {more} is one more than {a}, and {slip} is two more than that.
about_the_sum:
  - I know {a} plus one is {more}.
  - "{a} plus one makes {slip}."
  - So it's {a} plus {b}.
about_any_sum:
  - What does plus mean?
  - Can I use my fingers?
  - Is it more than ten?
  - Wait, I'm still thinking.
  - I'm no good at this.
  - How do I count on?
how:
  - I counted on my fingers.
  - I just knew it.
