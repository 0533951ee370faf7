"""Judges each thing that a child says, and holds the policy for each kind of flag."""
