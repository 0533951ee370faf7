# What `edge-tutor bench` holds a device to. Copy this, change it and name it with --budgets.
# Whatever is left out is not checked. A share is between 0 and 1.
version: 1

# From the child's last sound, or their tap, to the tutor's first.
answers: {p50_ms: 500, p95_ms: 800, stock_share: 0.15, not_heard_share: 0.2, times_the_plain_loop: 3}
talk: {p50_ms: 850, p95_ms: 1000, stock_share: 0.15, not_heard_share: 0.2, times_the_plain_loop: 2}
taps: {p50_ms: 100, p95_ms: 200}

# Each stage's median. Stages overlap, so these add up to more than a turn.
stages_ms:
  end_of_turn: 700
  recognition: 250
  verdict: 100
  deeper_check: 500
  eager_line: 150
  first_action: 900 # written while the opening line plays
  synthesis: 150
  output: 30

gap_p95_ms: 500 # the longest silence inside a reply
branch_hit_rate: 0.8 # at least
cut_off_rate: 0.05
yield_ms: 50 # the longest that thinking ahead may take to give up the cores
peak_rss_mb: 3000
ready_s: 10
paused_core_share: 0.05
slowdown: 1.25 # the last third of ten minutes or more, against the first; a stored year, against none
