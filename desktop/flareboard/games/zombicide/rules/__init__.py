"""The steps that the rules take by themselves, and the queries that they use."""
