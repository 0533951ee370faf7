"""The models that write, and their prompts."""
