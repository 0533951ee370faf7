"""A letter's sound by itself, such as /m/: cut from the voice, or recorded by a teacher."""
