"""The steps that the rules take by themselves."""
