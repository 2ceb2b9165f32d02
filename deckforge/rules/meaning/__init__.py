"""From a parse to the typed tree. Nouns, places and pronouns are settled here, or refused."""
