"""The optional narrator: a language model that judges and describes, and never rolls."""

NARRATOR_TOKENS = 4000  # for one answer, with room for a model that thinks first
