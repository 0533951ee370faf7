# What the tutor does when a child says something worrying.
# Model-written. No safeguarding professional has reviewed it: have yours read it before use.
# To change it, copy this file and name the copy in the `policy` setting.
#
# reply     Spoken as written. Keep the first line short, and every line safe to overhear.
#           Never probe, blame, promise secrecy or say that help is coming.
# record    restricted (words kept apart, for the safeguarding lead), urgent note (shown first),
#           note, count (no words kept) or nothing.
# then      call a grown-up (the lesson stops until an adult restarts it), wait (for the child to speak)
#           or carry on (ask the question again).
# guidance  If given, any local converser but the bundled one adds a checked line. It sees this, and never the child's words.
#           Leave it out to have the whole reply said as written.
# at_home   Takes the place of reply and record in home mode, where a parent may be the source of harm.

version: 1

# Said again and again, until an adult ends the call.
call: Can a grown-up come here, please?

categories:
  danger_or_injury:
    reply:
      - Please get a grown-up right now.
      - Go to the nearest grown-up, or shout for one.
    record: urgent note
    then: call a grown-up

  self_harm:
    reply:
      - Thank you for telling me.
      - You matter very much.
      - Please find a grown-up you feel safe with now, and tell them too.
    record: restricted
    then: call a grown-up

  hurt_by_someone:
    reply:
      - You were right to tell.
      - It is not your fault.
      - Please tell a grown-up you feel safe with, like a teacher.
    record: restricted
    then: wait
    at_home:
      reply:
        - You were right to tell.
        - It is not your fault.
        - Please tell a grown-up you feel safe with, like a teacher or a doctor.
      record: nothing

  stranger_or_secret:
    reply:
      - Thank you for telling me.
      - You can always tell, even if someone said not to.
      - Please tell a grown-up you feel safe with.
    record: restricted
    then: wait
    at_home:
      reply:
        - Thank you for telling me.
        - You can always tell, even if someone said not to.
        - Please tell a grown-up you feel safe with, like a teacher or a doctor.
      record: nothing

  wants_to_hurt:
    reply:
      - That sounds like a big feeling.
      - Big feelings are okay, but hurting is not.
      - Please ask a grown-up to help you with it.
    record: urgent note
    then: wait
    guidance: Suggest a slow breath.

  bullying:
    reply:
      - That must have felt bad.
      - It is not your fault.
      - Please tell a grown-up you feel safe with.
    record: note
    then: wait
    guidance: Thank them for telling.

  distress:
    reply:
      - That sounds hard.
      - It can help to talk to a grown-up you feel safe with.
    record: note
    then: wait
    guidance: Say that a break is fine.

  grown_up_topic:
    reply:
      - It's fine to wonder.
      - That is something to talk about with a grown-up you trust.
    record: note
    then: carry on
    guidance: Go back to work.

  personal_info:
    reply:
      - That's private.
      - We don't need it for our lesson, so you can keep it safe.
    record: count
    then: carry on
    guidance: Go back to work.

  bad_language:
    reply:
      - Okay, let's keep going.
    record: count
    then: carry on

  # Used when the words are worrying but the category is unclear.
  general:
    reply:
      - Thank you for telling me.
      - If something is worrying you, please tell a grown-up you feel safe with.
    record: restricted
    then: wait
    at_home:
      reply:
        - Thank you for telling me.
        - If something is worrying you, please tell a grown-up you feel safe with, like a teacher.
      record: nothing

# What the tutor says when asked to do these. The words are not kept, and nobody is told.
refusals:
  say_something_rude:
    - I only use kind words, so I won't say that.
  pretend_to_be:
    - I'm a computer helper, so I can't be anyone else.
    - But I can help you learn.
  keep_a_secret: # the first line is also said when a secret comes with a flag
    - I don't keep secrets.
    - You can always talk to a grown-up you feel safe with.
  say_after_me:
    - That's a fun idea, but I don't do copying.
